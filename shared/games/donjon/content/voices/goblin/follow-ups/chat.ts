import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "We just get put on da same corridor. I don't pick who I lurk wiv, but I've had worse.": {
    asked: [
      "We nod. We've shared a rat. I wouldn't say we was close, but I'd notice if dey got eaten.",
    ],
    told: ["You got to get on, in a corridor. Dere's nowhere to storm off to."],
  },
  "It's like here, but everyfing's bigger and crosser. Bandits, den snakes, den fings I only know from da noise.":
    {
      asked: [
        ["been, you ever, seen", "Only as far as da fird step. It breaved on me."],
        "Da deeper you go, da harder dey hit. Dey all still like a chat, dough, if you start it.",
      ],
    },
  "I'm ready as I'll ever be, which is not. You go first and I'll be brave behind you.": {
    asked: ["It's da not knowing wot's going to tread on me. I'll be all right once it has."],
    told: ["Yeah. Togevver. You in front, but togevver."],
  },
  "I'd like to be somefing wiv a stool. A shop, maybe. People bring you money and you don't even have to jump out.":
    {
      asked: [
        [
          "sell, what kind, what sort",
          "Buttons, boots, fings people dropped. Sometimes to da same people.",
        ],
        "Sitting down, in da warm, wiv a little bell on da door. I fink about it a lot.",
      ],
      told: ["I'd be good, and all. I already got da sighing."],
    },
  "It's cold, dark and dripping, and I wouldn't know meself wivout it. I got dry once and come out in flakes.":
    { asked: ["You get used to it. I stand near a torch, and swap da sock over."] },
  "It's all right here. It's got a ceiling, and I know which bits bite.": {
    asked: ["I'd change da hours, da food and da people. But I like da ceiling."],
    told: ["It's home. You don't have to like it, you just have to lick it."],
  },
  "I like da bit where I shout. Da rest is standing about and getting hit.": {
    asked: ["It's work. It was dis or drains, and I've seen drains."],
    told: ["Could be worse. I keep a list of how, to cheer meself up."],
  },
  "Six years I been down here working. It was meant to be a fortnight.": {
    asked: ["Dey put me here when I was free, and lost da list."],
    told: ["Dat's most of me life. It's gone quick, wiv all da being knocked out."],
  },
  "I get a break when I'm unconscious. Dey dock it.": {
    asked: ["Dere's no days down here, so dey say dere can't be days off. It's clever, really."],
    told: ["I did ask for a weekend once. Dey asked wot it was, and I didn't know."],
  },
  "Dis is how it's meant to sound. It's da teef, dey're not all from da same mouf.": {
    asked: ["All goblins talk like dis. It's you lot dat put your tongues out for ‘the’."],
  },
  "Lunch, mainly. And wevver I could get your boots off wivout you noticing.": {
    asked: [
      "It don't go much deeper dan dat. I had a big fought once, and it give me a nosebleed.",
    ],
  },
  "Everyfing hurts a bit, all da time. Getting hit just tells it where to meet.": {
    asked: ["I've had worse off me mum. I'd raver you didn't do any more, mind."],
    told: ["I'll mend. Goblins is mostly gristle."],
  },
  "Somebody's nicked da privy door, and dere's a new drip. It's been a big week.": {
    asked: ["Dat's all I know. I only get wot's chalked up, and I can't read it."],
  },
  "I can count to free and read ‘Keep Out’. I had one morning of school, and ate da chalk.": {
    asked: ["Dere's not much call for it. If a fing's important, somebody shouts it."],
  },
  "You can, but count your rings after. And wash.": {
    told: ["Huh. Dat wasn't a hit. I don't know wot to do wiv me arms."],
  },
  "Dat's me. I had a baf once, by falling, and it took years to get back to dis.": {
    asked: ["It's rat, smoke and feet, in layers. It keeps da moths off."],
  },
  "I'm deadly from da knee down. I've won two fights, and one of 'em was awake.": {
    asked: ["I run in low, bite wot's dere, and lie still. It's a system."],
  },
  "I can get in a jar, bite frough rope, and be somewhere else very quick.": {
    asked: ["It's all natural. Nobody taught me, dey just chased me."],
    told: ["I'm wasted on a corridor, really."],
  },
  "Gold. After dat, green, but only 'cos I'm stuck wiv it.": {
    asked: ["It's da only colour you can buy a pie wiv."],
  },
  "I was little for about a fortnight, in a bucket wiv me bruvvers. Best days of me life.": {
    asked: ["We played Bite, and Hide. Den somebody give me a knife and said I was late."],
  },
  "A second sock. Den a pie, wiv a named animal in it.": {
    asked: ["I got one sock and I've never had a whole pie. After dat I'd have to fink."],
    told: ["I've had it all planned for years. I just never had da gold."],
  },
  "Talk first, and ask 'em wot dey want. Everyfing down here's dying to be asked.": {
    asked: [
      "Goblins like being called hard, slimes like a kind word, and bandits want a cut. Hitting's da slow way.",
    ],
  },
  "I once saw a knight get stuck in a door, and we charged people to look. He was dere free days, and he took a cut.":
    {
      asked: [
        "He went in sideways wiv a big shield. We buttered him out in da end, and he cried when he left.",
      ],
      told: ["Best week we ever had. We still leave dat door a bit narrow."],
    },
  "I felt bad once, but it was a mushroom. Mostly I fink, well, dey got two boots.": {
    asked: ["I only rob people wiv swords who come in me house. I sleep all right."],
  },
  "Have a sit down, and see if dere's any rat left. I don't plan furver dan dat, it's bad luck.": {
    asked: ["One day I'd like a stool of me own. But dat's big talk."],
  },
  "You talked to me like I was somebody. And your lot looked like it gets dinners.": {
    asked: ["No regrets so far. I been hit just as much, but it's for somefing."],
    told: ["Don't go on about it. I'll go blotchy."],
  },
  "I miss me corridor a bit. I'd only just got it all licked.": {
    asked: ["It's da little fings. Me drip, me crack in da wall. Not da people."],
    told: ["I'm all right. I licked a bit of Rolf's bag, so I got somewhere."],
  },
  "It's a good goblin name. Short, so you can shout it before da fing lands.": {
    asked: ["It don't mean nuffing. Goblins get called after wotever noise dey make first."],
  },
  "I'll get shouted at. But I get shouted at anyway, so it's sort of free.": {
    asked: ["I'll say dere was twelve of you, wiv a dog. Dey never check."],
    told: ["Don't worry about me. I go limp, and it's soon over."],
  },
  "I expect so. I get moved about, and I never forget a boot.": {
    told: ["Yeah, well. Wave if you see me. Small wave, so I don't duck."],
  },
  "Free foot two, wiv da ears up. It's all da height I need, da rest is just showing off.": {
    asked: ["It's normal, for a goblin. You're da ones dat went on too long."],
  },
  "I got a sort of a rat, Gordon. He don't know he's mine.": {
    asked: ["He's brown, he lives by da drain, and I leave him crusts. I'm taking it slow."],
    told: ["He's da only one I've never fought of as lunch."],
  },
  "It's goblin law, which is wotever da biggest one said last. So it's all legal.": {
    asked: ["None of it's wrote down. We had it wrote down once, and somebody ate it."],
  },
  "Rat racing, and a game called Brick. You frow a brick, and whoever it hits is out.": {
    asked: ["Dere's not many rules. I was champion once, by being off sick."],
  },
};
