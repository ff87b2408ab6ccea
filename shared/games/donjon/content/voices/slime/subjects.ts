import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    lines: [
      "I'm moist, thank you! That's as good as it gets.",
      "A bit lumpy this morning, but I think it was a helmet.",
    ],
  },
  age: {
    lines: [
      "Some of me's very old, and some of me's from Tuesday's leak.",
      "I don't have birthdays. I have the day I came off.",
    ],
  },
  home: {
    lines: [
      "I live in the dip in the floor. When I'm out, it's just a dip.",
      "It's exactly my shape. Everywhere is!",
    ],
  },
  likes: {
    lines: [
      "I like dripping. You wait and wait, and then you're somewhere else.",
      "And going through gratings. For a moment I'm chips.",
    ],
  },
  food: {
    cues: "slimes eat, slime eat",
    lines: [
      "I eat whatever I'm on. Today it's floor.",
      "I had a cake once. I had the plate and the table too, but you could tell which bit was the cake.",
    ],
  },
  eating: {
    cues: "dissolve, dissolved, digest, absorb",
    lines: [
      "I don't mean to eat people. I just get fond of them, and then they're gone.",
      "It takes about a month, so do say if you're uncomfortable.",
    ],
  },
  family: {
    lines: [
      "I've got lots of sisters, except when we're in the same bucket.",
      "Mum's the slime I came off. Or I'm the one she came off. We don't go into it.",
    ],
  },
  friends: {
    lines: [
      "I've got the mould. It's more of a listener.",
      "I get lonely round the edges. And I'm nearly all edges.",
    ],
  },
  nature: {
    cues: "being a slime, are you a slime, are you jelly",
    lines: [
      "I'm a slime! It's like being a drink, but with hopes.",
      "I'm nine parts water and one part things people dropped.",
    ],
  },
  looks: {
    cues: "green bits, so sticky, you sticky",
    lines: [
      "I look like whatever's behind me, but happier.",
      "The green bits are feelings. The brown bit's a sandal.",
    ],
  },
  weapon: {
    cues: "slap",
    lines: [
      "I haven't got a weapon. I just arrive, quite fast, all at once.",
      "There's a dagger in me somewhere, but it's facing in.",
    ],
  },
  dungeon: {
    lines: [
      "It's a big stone cup, and we're what's at the bottom.",
      "It goes down and down. I know, because so do I.",
    ],
  },
  surface: {
    lines: [
      "I've heard that outside, slimes fall out of the sky in tiny bits, and nobody helps.",
      "I can't go in the sun. I turn into a sort of crisp.",
    ],
  },
  party: {
    cues: "solids",
    lines: [
      "Hello, all of you! I'll remember you by taste.",
      "It must be nice, going somewhere on purpose.",
    ],
  },
  hoard: {
    lines: [
      "Everything I own is on show. It's mostly the key.",
      "I had a coin, but I loved it too much and it went.",
    ],
  },
  pay: {
    lines: [
      "I get to keep what I fall on.",
      "Somebody mentioned a salary, but it's got salt in, so I hid.",
    ],
  },
  quitting: {
    lines: [
      "I could leave! I'd only need somebody to ask me along. And a slope.",
      "I tried handing in my notice, but it had gone soggy.",
    ],
  },
  fear: {
    lines: [
      "Salt. And mops. And very dry biscuits.",
      "Sometimes I'm scared I'll evaporate and nobody will know which cloud.",
    ],
  },
  dreams: {
    lines: [
      "When I sleep I spread. I woke up in three rooms once.",
      "I dream I've got an elbow. Just the one. I lean on things.",
    ],
  },
  music: {
    lines: [
      "I can sing! Blup, blup, bloop. The bloop's the sad part.",
      "When I dance it goes on for ages after I've stopped.",
    ],
  },
  love: {
    lines: [
      "I loved a jelly once, at a banquet. So quiet. So well turned out.",
      "When slimes get married it's very hard to undo.",
    ],
  },
  magic: {
    lines: [
      "I ate a wand once. I did hiccups in purple.",
      "Magic tastes like licking a thunderstorm. I wouldn't again.",
    ],
  },
  adventurers: {
    lines: [
      "The last ones ran right through me. I've still got the shape, if you want to see.",
      "They mostly say ‘it's only a slime’, and then ‘get it off’.",
    ],
  },
  peace: {
    lines: [
      "Oh, good! I don't like fighting. I only do it because it's touching.",
      "If you're nice to me a bit more, I'll forget to be in the way.",
    ],
    offered: ["Yes please! Let's do it with a promise, so it sets.", "vow"],
  },
  death: {
    lines: [
      "Slimes don't die, exactly. We get mopped, and turn up in something else.",
      "I think I was a soup before. I get feelings about leeks.",
    ],
  },
  gods: {
    lines: [
      "There's the Great Drip. It comes from above, and it's never missed a day.",
      "The goblins say it's a pipe. That's all right. It can be both.",
    ],
  },
  joke: {
    lines: [
      "What did the slime say to the stairs? Blup, blup, blup, blup, blup. It's a long staircase.",
      "Why did the knight cross the slime? He didn't! He's still here! Look!",
    ],
  },
  drink: {
    lines: [
      "I have to be careful with drinks. After a big one, I'm mostly it.",
      "I fell in some beer once and was very popular with the goblins.",
    ],
  },
  kin: {
    cues: "other slimes, many slimes, more slimes, all slimes",
    lines: [
      "There's lots of slimes. Or one, a lot of times.",
      "When we meet we swap a bit. That's how I know about ferrets.",
    ],
  },
  others: {
    lines: [
      "Goblins poke me, and bandits wipe me off. The rocks let me sit on them.",
      "A dragon sneezed near me once, and I was toffee for a week.",
    ],
  },
  key: {
    cues: "key, keys, unlock, the lock",
    lines: [
      "A man dropped the key and I was underneath. I don't know what it opens. I like to think somebody's still waiting outside it.",
      "You can't have it, it's what I think round.",
    ],
  },
  brain: {
    cues: "brain, brains, plugged",
    lines: [
      "The brain was a scholar's. He said ‘fascinating’, and leaned in.",
      "Sometimes it thinks about a woman called Maud. I leave it to it.",
    ],
  },
  mould: {
    cues: "mould, mold",
    lines: [
      "The mould lives on the north wall. We've been close for years. It's getting closer.",
      "It's never laughed yet, but it's gone fluffy, and I think that's the same.",
    ],
  },
  salt: {
    cues: "salt, salty",
    lines: [
      "Salt shrinks us. My aunt met a pretzel.",
      "She's all right. She's just very, very small and cross.",
    ],
  },
  mop: {
    cues: "mop, mops",
    lines: [
      "A mop's a stick with a dead thing on it, and it drinks you.",
      "I was in a bucket for three days. You meet all sorts.",
    ],
  },
  hugs: {
    cues: "hug, hugs, cuddle",
    lines: [
      "My kind of hug goes all the way round, and over the top.",
      "People get very quiet in them. I think they're moved.",
    ],
  },
  puddle: {
    cues: "puddle, you got up",
    lines: [
      "I was a puddle for years. Then somebody dropped a bun just out of reach, so I got up.",
      "I still go back to it at weekends.",
    ],
  },
  foot: {
    cues: "a foot, whose foot, what foot, three feet",
    lines: [
      "I've been given three feet. People leave in such a hurry.",
      "They're all lefts, or I'd try walking.",
    ],
  },
  damp: {
    cues: "damp, moist",
    lines: [
      "There's rising damp, and falling damp, and damp that's just happy where it is.",
      "I could talk about damp for hours. That was it, though.",
    ],
  },
  corners: {
    cues: "corners, elbows",
    lines: [
      "Corners are those bits where you change your mind. Elbows and things.",
      "I had one once, when I froze. I was unbearable.",
    ],
  },
  drain: {
    cues: "drain, drains",
    lines: [
      "Drains are how we get the news. It's mostly ‘glug’.",
      "You go in as yourself and come out very long.",
    ],
  },
  presents: {
    cues: "a present, gift, presents",
    lines: [
      "I love presents. You can watch me enjoy them for weeks.",
      "The best ones are small and round and don't scream.",
    ],
    offered: ["For me! A shiny would be best. They last longest.", "gold"],
  },
  bun: {
    cues: "bun, buns",
    lines: [
      "It was a currant bun. A guard dropped it a foot from my edge, and I wanted it so much that I stood up.",
      "It took four days to get there. It was the best thing I've ever been round.",
    ],
  },
  sea: {
    cues: "sea, ocean, seaside",
    lines: [
      "The sea's the biggest slime there is. I've never been, but I think I came from it, and I'd love to go.",
      "I slosh a bit, twice a day. I think it's calling.",
    ],
  },
  cloud: {
    cues: "cloud, clouds",
    lines: [
      "I lie on the ceiling and think white thoughts. That's being a cloud.",
      "Then I rain, and have to climb up again.",
    ],
  },
  fountain: {
    cues: "fountain",
    lines: [
      "I was in a duke's fountain for a whole summer. I came out of a fish.",
      "People threw money at me. Then somebody noticed I was catching it.",
    ],
  },
  meniscus: {
    cues: "meniscus, body of water",
    lines: [
      "It's the curve on top of me. A scholar measured it and said ‘good heavens’.",
      "I do exercises for it.",
    ],
  },
  sleeve: {
    cues: "sleeve, sleeves",
    lines: [
      "The sleeve was a conjuror's. He left it in me when he went.",
      "There's still a dove up it. We get on.",
    ],
  },
  boot: {
    cues: "the boot, a boot, my boot, comfy",
    lines: [
      "Boots are lovely to ride in. Warm, dark, and just my shape, like everything.",
      "I do squelch on the stairs. Sorry.",
    ],
  },
  warCry: {
    cues: "war cry, wobble wobble, battle cry",
    lines: [
      "It's ‘wobble wobble’. I made it up myself, by listening to me.",
      "Nobody's run away yet, but one man felt seasick.",
    ],
  },
  blup: {
    cues: "blup, blub, bloop",
    lines: [
      "Blup means hello, and dinner, and ‘mind my edge’. It's all in the bubble.",
      "There's a rude way of saying it, but I need a run-up.",
    ],
  },
  sponge: {
    cues: "sponge",
    lines: [
      "I had a fight with a sponge. It just sat there, and I lost a third of me.",
      "Somebody wrung it out later, so we call it a draw.",
    ],
  },
  aunt: {
    cues: "aunt, pretzel",
    lines: [
      "Auntie Glop hugged a pretzel. She's the size of a pea now.",
      "She says it was worth it, in a very high voice.",
    ],
  },
  rainbow: {
    cues: "rainbow",
    lines: [
      "When the torch is behind me I get a rainbow, just under the skin. I think it's oil.",
      "I've tried to get to the end of it. It's me again.",
    ],
  },
  lostBit: {
    cues: "bit of you, bit of me, didn't write",
    lines: [
      "A bit of me dripped through a crack, years ago, and went off to see the world.",
      "I hope it's somewhere damp.",
    ],
  },
  jar: {
    cues: "the jar, a jar",
    lines: [
      "Somebody said ‘get in the jar’, so I did. I was labelled ‘gooseberry’ for a year.",
      "I came second at a fair.",
    ],
  },
  lastOnes: {
    cues: "nobody stays, ever stays, wriggled, who dissolved",
    lines: [
      "People stop for a hug, and I get carried away, and then there's only buckles. I'm much more careful now.",
      "I've kept all the buckles.",
    ],
  },
  sandal: {
    cues: "sandal",
    lines: [
      "The sandal was a pilgrim's. He hopped the rest of the way.",
      "I expect it counted extra.",
    ],
  },
};
