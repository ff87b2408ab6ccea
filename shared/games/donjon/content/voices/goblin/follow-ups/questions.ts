import type { FollowUps } from "../../../voice.ts";

export const questions: FollowUps = {
  "Wot's da password?": {
    asked: [
      ["hint, clue", "It's a vegetable. I've said too much."],
      [
        "know it, you know, is there",
        "I'm fairly sure dere is one. Have a guess, and I'll see if it rings a bell.",
      ],
      "I'm meant to ask everyone. Just say somefing, and I'll see how it feels.",
    ],
  },
  "Dat's probably it. I wasn't told eiver.": {
    asked: ["Dey don't trust me wiv it. I go by tone of voice."],
  },
  "It's ‘turnip’. Oh, bum.": {
    asked: ["It was da only word we could all spell. Forget I said it."],
    told: ["You never heard dat. Now I got to get it changed, and I only just learnt it."],
  },
  "Good. Dat means it's working.": {
    asked: ["If people knew it, dey'd get in. Dat's security, dat is."],
  },
  "Be honest. Could I take a bear?": {
    asked: [
      ["what kind, how big, size, which, what sort", "Ordinary size. Brown. Not expecting it."],
      "I told everyone I could, and now dey've gone to find one. So I'd like to know.",
    ],
  },
  "Dat's wot I said! Da bear wouldn't come out.": {
    asked: ["I shouted into its cave for an hour. It might've been out."],
  },
  "Dat's da one I had in mind.": { asked: ["A very small one, after a big dinner. I'd creep up."] },
  "Oh, good. I'll cancel it.": {
    asked: ["I'd told everyone Saturday. I'll say da bear pulled out."],
  },
  "Counting test. How many fingers am I holding up?": {
    asked: ["It's not a trick, I just want to know. I get a different answer every time."],
  },
  "I'll take your word. I been wondering all day.": {
    asked: ["I lose me place after two. Dey all look alike."],
  },
  "Nobody ever counts da half. Fank you.": {
    asked: ["Da rest went in a trap, after some cheese."],
  },
  "Finders keepers.": {
    asked: ["Dey was just lying dere. You never know when you'll need to count somefing big."],
  },
  "Anyfing to declare?": {
    asked: ["It's wot dey say at borders. You tell me wot you got, and I say ‘ooh’ and take some."],
  },
  "Ooh, dere's a duty on dat.": { asked: ["Duty's like a toll, but on da way it jingles."] },
  "Lovely. I can't do da form anyway.": { asked: ["It's got boxes. I just colour 'em in."] },
  "Which of you's da boss?": { asked: ["I need to know who to fretten. It's wasted on staff."] },
  "Fought so. You got da look of not carrying anyfing.": {
    told: ["It's no insult. I'd carry nuffing if I could."],
  },
  "No boss. Den who gets frown. Dat's amazing.": {
    asked: ["In our gang da boss frows, and da rest get frown. I didn't know dere was uvver ways."],
  },
  "Me! Right. Everyone have a sit down.": { told: ["Dat's me only order. I fink it went well."] },
  "Riddle! Wot's green, and got your purse?": {
    asked: ["It's a riddle, you got to guess. It's green, it's handsome, and it's quite near."],
  },
  "Not yet! But I like your attitude.": { told: ["Give it time. I'm working up to it."] },
  "Me, in a minute. It works better if I've done it first.": {
    told: ["I'll go away and practise. Leave your purse where it is."],
  },
  "New war cry. ‘Nyaaargh.’ Too much?": {
    asked: ["It's for running at people. Da old one was ‘Excuse me’."],
  },
  "I wrote it meself. On a nail.": {
    asked: ["I trod on it, and out it come. Dat's how da best ones are wrote."],
  },
  "‘Nyarg.’ Yeah. Classy.": { told: ["Short, to da point. I'll have bref left for da running."] },
  "Dat's wot I fink, but I get dizzy.": {
    asked: ["I did a long one once and woke up in da next corridor."],
  },
  "Give us your boots.": {
    asked: ["'Cos I got one sock and no boots, and you got six between you."],
  },
  "Fair. I'd only live in one.": {
    asked: ["One's plenty for a goblin. You put a little door in da heel."],
  },
  "Gold's just boots you ain't met yet.": {
    asked: ["You can turn gold into boots, at a shop. I've heard."],
  },
  "How many goblins you done in, den?": {
    asked: ["I like to know wot I'm dealing wiv. And if any was me cousins."],
  },
  "We do start it. It's finishing we're bad at.": {
    asked: ["We run in shouting, and den dere's no second part to da plan."],
  },
  "If you had one sock, which foot would you put it on?": {
    asked: ["I only got da one, and it's a big decision every morning."],
  },
  "Dat's wot I do. Da other foot's got to learn.": {
    asked: ["It's had it too easy. It'll fank me one day."],
  },
  "TURNS. Oh, me poor other foot. All dese years.": {
    told: ["Da right one's been cold for nine years, and dere was no need."],
  },
  "If da boss asks, did I put up a good fight?": {
    asked: ["I get marked on it. If you say I was fierce, I might get a stool."],
  },
  "Good. Lay it on fick, I'm up for review.": {
    asked: ["Once a year dey look at me and sigh. Eleven would really help."],
  },
  "Robbing ME. On me own floor. I'm quite moved.": {
    told: ["Go on, den, I'll owe you. I owe everyone."],
  },
  "Somebody called me a monster. Am I a monster?": {
    asked: [
      ["who", "A little girl wiv a big sword. It's been on me mind."],
      "I never fought about it till somebody shouted it. I fought I was staff.",
    ],
  },
  "Dat's nice. I'll still have to tick da box.": {
    asked: ["Dere's a form. It's ‘monster’ or ‘furniture’."],
  },
  "Phew. I'd have had to give da knife back.": {
    asked: ["It's only for monsters. It says on da handle."],
  },
  "Toll's due. Paying, or arguing?": {
    asked: ["Dem's da two ways it goes. Paying's quicker, arguing's cheaper."],
  },
  "Oh good, I'm better at dat.": { told: ["Right. I'll start. No you didn't."] },
  "Dat'll be Derek. I'll kill him.": {
    asked: ["Me cousin. He stands round da corner and takes my tolls."],
  },
  "Go on, den. Wot's da scariest bit of me?": { asked: ["I want to know which bit to lead wiv."] },
  "Dey're not even all mine!": { asked: ["I pick 'em up here and dere. Dis one's a dog's."] },
  "Years of work, dat is.": {
    asked: ["You can't buy it. It's mostly not doing fings, like washing."],
  },
  "I know. I can't be in a room wiv a mirror.": {
    asked: ["I caught sight of meself once and handed over me own purse."],
  },
  "You and whose ladder?": { asked: ["It's like ‘you and whose army’, but for people my height."] },
  "Oh. It's dese ears, dey're mostly for show.": {
    told: ["Dey catch a lot of wind and not many words."],
  },
  "I never been to one. I'll stick me little finger out. It's in me pocket.": {
    asked: ["It come off in a trap. I keep it for occasions."],
  },
  "Yeah, yeah. Notice anyfing tough about me?": { asked: ["I'll give you a clue. It's da arms."] },
  "Dere it is. I been tensing since you come in.": {
    told: ["I'll have to stop soon, I'm seeing spots."],
  },
  "It's da light. I'm better in da pitch dark.": {
    asked: ["In da dark you can't see how big I'm not."],
  },
  "Wot's in it for me?": { asked: ["Gold's traditional. I'd listen to uvver offers."] },
};
