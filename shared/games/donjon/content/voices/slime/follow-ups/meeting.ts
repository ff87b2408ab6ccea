import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "Ooh. Solids!": {
    asked: [
      "Solids is you! Anybody who stays the same shape all day. I don't know how you keep it up.",
    ],
    told: ["I do like a solid. You always know where they end."],
  },
  "I was a puddle, but I got up.": {
    asked: [
      ["why", "Somebody dropped a bun just out of reach. I wanted it so much that I stood up."],
      ["how, hard, difficult", "You pull all your edges in and think ‘up’. It took four days."],
      [
        "like, miss, better, prefer",
        "Being a puddle's very restful, but you only ever see ceiling.",
      ],
      "I lay in the same dip for years, and then there was a bun, and I rose to it. I've been up ever since.",
    ],
    told: ["I'm quite proud of it. Most puddles never even try."],
  },
  "Mind where you step. It's me.": {
    asked: [
      ["hurt", "It doesn't hurt. I just have to wear the footprint for a week."],
      [
        "all, whole, which, where",
        "The shiny part's me. The dull part's floor. If it giggles, step back.",
      ],
      "I spread out when I'm not concentrating, so quite a lot of this corridor is me.",
    ],
    told: ["You're all right there. That bit's only floor."],
  },
  "You have so many corners.": {
    asked: [
      "Elbows, knees, noses. All those places where you suddenly go another way. I haven't got one.",
    ],
    told: ["I think they're lovely. I had one once, when I froze."],
  },
  "I ate a key once. I've still got it. Look.": {
    asked: [
      [
        "open, what's it for, for what, which door, unlock",
        "I don't know what it opens. I like to think somebody's still waiting outside it.",
      ],
      [
        "have it, can i, can we, give, get it out, borrow",
        "You can't have it, sorry. It's what I think round.",
      ],
      ["taste, hurt, feel", "It tastes of pocket. It doesn't hurt, it just turns over when I do."],
      "A man dropped it and I was underneath. It won't dissolve, so now it's sort of my skeleton.",
    ],
    told: ["It's my best thing. If I wobble right, it goes round."],
  },
  "Nobody ever stays. They dissolve, mostly.": {
    asked: [
      [
        "on purpose, mean to, you dissolve, dissolve us, dissolve me, will we, will i, going to",
        "Never on purpose! And only if you stand in me for about a month. You're quite safe over there.",
      ],
      "People stop for a hug, and I get fond, and after a while there's only buckles. I'm much more careful now.",
    ],
    told: ["It is a bit lonely. I've kept all the buckles."],
  },
  "Wobble wobble. That's my war cry.": {
    asked: [
      ["work, scare, anyone", "Nobody's run away yet, but one man felt seasick."],
      "I made it up myself, by listening to me. It means ‘here I come, slowly’.",
    ],
    told: [
      ["scary, terrifying, fearsome, frightening", "Is it! Oh, I've scared myself a bit now."],
      "I've been working on a third wobble, but it might be too much.",
    ],
  },
  "Oh! I'm not here. I'm a spill.": {
    asked: [
      ["what, spill of", "Soup, I was going for. Nobody fights soup."],
      "I'm hiding. If I keep very flat, people think somebody else will clean me up.",
    ],
    told: [
      [
        "see you, talking, talk, can see, spills don't",
        "Bother. It's the talking that gives it away, every time.",
      ],
      "I'll stop being a spill, if you promise not to wipe.",
    ],
  },
  "Please don't have a mop.": {
    asked: [
      "A mop's a stick with a dead thing on it, and it drinks you. I was in a bucket for three days.",
    ],
    told: [
      [
        "no mop, don't have, haven't got, no mops, not got",
        "Oh, good. Oh, I've come all unclenched.",
      ],
      "I always ask. It saves a lot of screaming later.",
    ],
  },
  "People! People people people!": {
    asked: ["I get excited. It's mostly just mould down here, and it never comes round a corner."],
    told: ["Three whole people! I don't know which to look at, so I'm doing all of you."],
  },
  "It's the best day! It's got you in it!": {
    asked: ["Yesterday didn't have anybody in it at all. So you're a big improvement."],
    told: ["I say it most days, but today I've got evidence."],
  },
  "I am not a puddle. I am a body of water.": {
    asked: [
      ["difference", "A puddle just happens. A body of water has a name, and people go round it."],
      "I've got depth, and a shore, and once I had a duck. That's more than a puddle.",
    ],
    told: ["I'm hoping to be on a map one day."],
  },
  "Behold my meniscus.": {
    asked: [
      "It's the curve on top of me, where I meet the air. A scholar measured it and said ‘good heavens’.",
    ],
    told: ["I do exercises for it. It doesn't stay this taut by itself."],
  },
  "I'm just an ordinary puddle. Step right in.": {
    asked: ["Nothing happens if you step in. Well, I keep the shoe."],
    told: ["It was worth a try. It works better when I don't say it."],
  },
  "Nothing up my sleeve. It's somebody else's sleeve.": {
    asked: [
      ["whose, who", "A conjuror's. He left it in me when he went, and the dove's still up it."],
      "A conjuror reached in after his hat, and came out with a bare arm. He's fine. I kept the sleeve.",
    ],
    told: ["There's still a dove up it. We get on."],
  },
  "Blup. And I mean it.": {
    asked: [
      "Blup means lots of things. That one meant ‘I was having a nice sulk, and now there's people’.",
    ],
    told: [
      ["blup", "Hmph. That's quite a good blup. Don't think it makes us friends."],
      "I've got a crosser one, but it needs a run-up.",
    ],
  },
  "You're standing in my edge.": {
    asked: ["It's the thin shiny bit under your boot. That's me as well. It's all me."],
    told: [
      [
        "sorry, move, step back, my bad, oops",
        "That's better. I'll get the feeling back in a minute.",
      ],
      "Everybody does it. Nobody thinks the edge counts.",
    ],
  },
  "I was being a cloud. Oh, hello.": {
    asked: [
      [
        "how, like",
        "I lie on the ceiling and think white thoughts. Then I rain, and have to climb up again.",
      ],
      [
        "seen",
        "I've never seen one. I've had one described, and it sounded like me on a good day.",
      ],
      "It's a game I play on the ceiling. I go all soft and drift, until somebody comes.",
    ],
    told: ["I was nearly fluffy. I'll get it back later."],
  },
  "I think I used to be the sea.": {
    asked: [
      [
        "why, how do you know, makes you, remember",
        "I slosh twice a day, without meaning to. And I'm ever so slightly salty about the edges.",
      ],
      ["miss, go back, been", "I'd love to go back. I wouldn't stay, I'd only wave."],
      "I think a bit of the sea got left behind, and trickled down here, and it's me. I get feelings about boats.",
    ],
    told: ["It would explain why I keep coming in and going out."],
  },
  "Hello! Hello. I've only got the one, so I said it twice.": {
    asked: ["I've only got the one greeting. I'm saving up for ‘good morning’."],
  },
  "Hello! I'm waving. It's all of me.": {
    asked: ["I haven't got an arm, so I do it with everything. It takes a while to stop."],
    told: ["I'll still be doing it in a minute. It has to die down by itself."],
  },
  "Ooh, a hello. I usually get ‘ugh’.": {
    asked: ["People see me and it just comes out of them. You're the first hello this year."],
    told: ["I'm going to keep your hello somewhere the ughs can't get at it."],
  },
  "Blup! That's hello. It's also most other things.": {
    asked: ["It's also dinner, goodbye, and ‘mind my edge’. It's all in the bubble."],
    told: [["blup", "Oh! You've hardly any accent!"]],
  },
  "Hello, solid! You're very upright today.": {
    asked: ["You go straight up and stay there. I can only do that in a vase."],
    told: ["It suits you. I'd be exhausted."],
  },
  "Hello! Sorry, I'm facing you with the back.": {
    asked: ["It's the same as the front, but I'm not paying attention with it."],
    told: ["There, I've turned round. You'll have to take my word."],
  },
  "Hello. Sorry. I'm not always this trembly. I am.": {
    asked: ["It's partly nerves and partly being a jelly. I can't tell where one stops."],
    told: ["It's getting better. It's only the top half now."],
  },
  "HELLO! Oh, I've splashed.": {
    told: ["Sorry. It comes out with cold water. Don't rub, I like it."],
  },
  "Good day. I am standing up straight, you'll notice.": {
    told: ["It's a good two inches more than usual. I can't keep it up long."],
  },
  "Hello. I'm not creeping. The floor slopes.": {
    asked: ["It slopes towards whoever's got the nicest things. It's a very odd floor."],
  },
  "Hello, I suppose. Don't drip, that's my job.": {
    asked: ["Dripping. I do all of it round here, and nobody says thank you."],
  },
  "Hello. You've got a rainbow on you. No, that's on me.": {
    asked: ["When the torch is behind me I get one, just under the skin. I think it's oil."],
  },
  "It's you! The ones who mean things! It's all round the drains.": {
    asked: [
      "You made a slime a promise and kept it. We all go down the same drains, so we all know.",
    ],
  },
  "I bumped into a slime who trusts you, and some of it came off on me.": {
    asked: ["When slimes bump, we swap a bit. So I trust you now, and I know about ferrets."],
  },
  "The drains say you tell fibs. I'm going to wobble suspiciously.": {
    asked: ["You promised a slime something and didn't do it. It went all round the pipes."],
  },
  "I've heard about you. You say promises and then they go runny.": {
    asked: ["You told a slime you would, and then you didn't. We all felt it."],
  },
  "You came back! Nobody comes back! I kept your footprint!": {
    asked: ["It's here, in my left side. I've been careful not to wobble it out."],
    told: ["I'm so glad. I've been the shape of your boot all day."],
  },
  "It's my solids! I've been telling the mould all about you.": {
    asked: ["I told it you were tall and kind and didn't mop. It went quite fluffy."],
    told: ["It doesn't say much, but I could tell it was jealous."],
  },
  "You gave me the shiny! It's still here. It's gone round twice.": {
    asked: ["It goes round inside me, slowly, like a moon. I watch it at bedtime."],
  },
  "It's the present people! Look, I haven't digested it.": {
    asked: ["I've been holding it in a bubble so it stays nice. It's very tiring."],
  },
  "Oh. It's the sharp ones. There's less of me than last time.": {
    asked: ["You chopped some off, last time. I don't know where it went."],
  },
  "You cut a bit off me. It's got its own friends now.": {
    asked: ["It lives under a step now. We nod."],
  },
  "You said there'd be a shiny. I made a space for it.": {
    asked: ["Last time. You said gold, and I made a little hollow. It's still empty."],
  },
  "I waited for my present until I got a skin on.": {
    asked: ["Like custard does. You said there'd be gold, so I kept very still."],
  },
  "I'm {name}! It's the noise I make on stairs.": {
    asked: [
      ["stairs, noise, sound, do it", "It's once for each step, and a bigger one at the bottom."],
      ["who named, who gave", "I did! I fell down some stairs and thought, that's me, that is."],
      "I fell downstairs when I was new, and that's the sound it made. It seemed rude not to answer to it.",
    ],
    told: ["I'm glad you like it. I say it all the way down."],
  },
  "{name}. All of me is, even that bit over there.": {
    asked: ["That bit came off this morning. It's still me, it's just having some time to itself."],
    told: ["It'll be back by teatime. It always misses the key."],
  },
  "{name}! Nobody's asked before. I'm glad I kept it.": {
    asked: ["People mostly say ‘ugh’ and go round. There's never a good moment to bring it up."],
    told: ["It's nice to get it out. It was going a bit flat."],
  },
  "Ooh, {floor}! It tastes completely different.": {
    asked: [
      [
        "taste, like what, of what",
        "Colder, with a bit of old boot. The last floor was more mushroomy.",
      ],
      "I taste whatever I'm on, all the time. It's how I know where we are.",
    ],
    told: ["You should try it. Just a corner."],
  },
  "I've never been to {floor}. A bit of me has, but it didn't write.": {
    asked: [
      "A bit of me dripped through a crack years ago, and went off to see the world. I hope we bump into it.",
    ],
    told: ["I'm not cross. I'd just like to know it's somewhere damp."],
  },
  "So this is {floor}. I'm going to touch all of it.": {
    asked: ["It's how I look at things. I'll be quick, and I'll leave it shiny."],
    told: ["I'll do the safe bits first. I don't know which those are."],
  },
  "I think I dripped into {floor} once, from above.": {
    asked: [
      "There was a crack, and I was leaning on it. I only saw the ceiling, and then I was pulled back up.",
    ],
  },
  "Everybody stay close in {floor}. Closer. In, if you like.": {
    asked: ["In me! It's very safe, and hardly stings. Or next to me is fine."],
    told: ["Next to me's nice too. I just like knowing where you all are."],
  },
  "They've got lovely damp in {floor}.": {
    asked: ["It's the slow, soaking sort, with a bit of moss in. You don't get that upstairs."],
    told: ["I know it's not for everybody. I'll enjoy it for all of us."],
  },
  "I'll be the pillow! You'll only lose a bit of hair.": {
    asked: ["Only where you touch me. It grows back, and you'll have slept beautifully."],
    told: ["The offer's there. I'll be plumped up, just in case."],
  },
  "Not too near the fire. I go to jam.": {
    asked: ["Heat thickens me. I was spreadable for a week once."],
  },
  "I like it when you all lie down. It's like having puddles.": {
    asked: ["You go all flat and quiet, like family."],
  },
  "I'm coming! I'll keep up. I'm quick downhill.": {
    asked: ["Uphill I need carrying, or a long time. Luckily it's all stairs down."],
  },
  "Friends! I've got friends! Show me where to drip!": {
    told: ["I've never been in a ‘we’ before. I'm going to be so good at it."],
  },
  "Yes! I'll ride in a boot!": {
    asked: ["Any boot. You can keep your foot in, I'll go round it."],
  },
  "I'm coming too. I'm already on your sleeve.": {
    told: ["It's only a bit of me. The rest will be along."],
  },
  "This is the best walk I've ever been on.": {
    asked: ["There's people on it, and none of them are running."],
  },
  "You're my favourite solid. Don't tell the other two.": {
    asked: ["You're the one who talks to me. That's all it takes, really."],
  },
};
