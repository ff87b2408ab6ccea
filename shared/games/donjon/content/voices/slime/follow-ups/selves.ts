import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I clean the floors! I go along, and then whatever it was is in me.": {
    asked: [
      [
        "taste, gross, disgusting, like it, enjoy, mind",
        "I love it! It's like a very long dinner.",
      ],
      [
        "what, found, find, best, worst, weirdest",
        "Crumbs, mostly, and buttons. Once a whole sandal.",
      ],
      ["where does, go, after, happens", "It goes round and round in me until it's me."],
      "I slide over everything, and the dirt comes with me. It's cleaning and dinner at the same time.",
    ],
    told: ["You could eat off these floors. I do."],
  },
  "I do the whole level every night. Then I turn round and there's a trail.": {
    asked: [
      [
        "trail, you, yours",
        "It's a shiny, slimy sort of trail, just my width. It's a complete mystery.",
      ],
      "It takes all night, and then I have to start again because of the trail.",
    ],
    told: [
      ["you, yours, your trail, it's you", "Me! No. I'm always in front of it."],
      "It's always right behind me, too. Whoever it is must be very quick.",
    ],
  },
  "I've never found out who leaves the trail.": {
    asked: ["I've tried hiding and waiting. They never come while I'm keeping still."],
    told: [
      [
        "you, yours, your trail, it's you",
        "It can't be me. I've turned round ever so fast, and there's never anybody there.",
      ],
      "I'll catch them one day. I only want to talk.",
    ],
  },
  "I'm Lost Property. If you've lost it, have a look, I'll turn round slowly.": {
    asked: [
      [
        "what, got, have, inside, best, weirdest, anything",
        "Nine buttons, a flute, a glass eye and a key. And a sandal, but that's nearly gone.",
      ],
      ["get it back, claim, take, get it out, return", "You reach in and grab it. Quickly's best."],
      "Whatever gets dropped, I roll over it and keep it safe inside. You can see it all, I'm my own window.",
    ],
    told: ["It's a good job for somebody see-through. I never have to write a list."],
  },
  "Nine buttons, a flute and a glass eye. The eye and I take turns.": {
    asked: [
      ["eye, turns", "It looks out in the mornings and I do afternoons."],
      ["flute, play", "It plays a bit when I go over a bump."],
      "People drop them and don't come back. I keep them all turning, so they don't get bored.",
    ],
    told: ["It's the best collection on this floor. It's the only one that comes to you."],
  },
  "Nobody's ever claimed anything. One man tried, and now I've got his glove.": {
    asked: [
      "He reached in for his hat and thought better of it. He's fine. He's just got one cold hand.",
    ],
  },
  "I'm a draught excluder. I lie along the bottoms of doors.": {
    asked: [
      [
        "door, which, where",
        "Any door that'll have me. There aren't any on this floor, so I'm between posts.",
      ],
      "I lie in the gap, and the cold air bumps into me and goes home. It's mostly lying down.",
    ],
    told: ["It's important work. Nobody notices a draught that isn't there."],
  },
  "There aren't any doors on this floor, so I'm between posts.": {
    asked: ["I lie across the corridor, to keep in practice. That's how we met."],
  },
  "I excluded a very big draught once. It was a bat.": {
    asked: ["It came under the door very fast, and stuck. I let it go when it had calmed down."],
  },
  "I'm a trainee moat. When I'm bigger I'll go all the way round something.": {
    asked: [
      ["round what, around what, castle, what will", "A castle, I hope. I'd start with a shed."],
      [
        "how long, when, how big, bigger, grow",
        "I have to be about four hundred times bigger. I'm eating all I can.",
      ],
      [
        "train, who, learn, teach, how",
        "I practise on a bucket. I go round it, and don't let anybody in.",
      ],
      "A moat's a slime that lies in a circle and keeps people out. So far I can do a bucket.",
    ],
    told: ["I've got the lying still already. It's only the size."],
  },
  "So far I can do a bucket.": {
    asked: ["I go all the way round it and hold my own edge. Next year, a barrel."],
    told: ["Nobody's got into that bucket since I started."],
  },
  "The hard part's keeping the duck on.": {
    asked: ["Every proper moat has a duck. Mine keeps sinking in and looking at me."],
  },
  "The Big Lump, in the cistern. We all came off it, so it's a family firm.": {
    asked: [
      ["how big, big, size", "It fills the whole cistern. It has tides."],
      [
        "mum, mother, parent, dad, came off, born",
        "It's sort of everybody's mum. It wobbled one day, and I fell off the side.",
      ],
      ["nice, like, good, kind, strict", "It's very calm. It's hard to tell if it knows about us."],
      "It's the first slime, and the biggest. Bits drop off it and get jobs, and I'm one of the bits.",
    ],
    told: ["It's nice, working for family. We've all got the same face."],
  },
  "It doesn't give orders. It glugs, and we guess.": {
    asked: ["One glug's probably ‘carry on’. We've never had two, and we're all dreading it."],
  },
  "If you do very well, you get to be part of it again. I try to do medium.": {
    asked: [
      "It soaks you back up, as a reward. I'd rather stay being me, so I leave a few smears.",
    ],
    told: ["I like being a separate bit. You meet people."],
  },
  "My boss is a yellow sign. It says WET FLOOR, so I do.": {
    asked: [
      [
        "talk, speak, say, orders, else",
        "It only says the one thing. But it says it all day, so it must mean it.",
      ],
      [
        "who put, why, how, where",
        "It was here when I came, standing up and looking sure of itself. So I assumed.",
      ],
      ["good, nice, like", "It's the best boss I've had. It's never once been sarcastic."],
      "It's yellow and it folds, and it's got a picture of a man falling over. I do what it says, and I wet the floor.",
    ],
    told: [
      [
        "warning, just a sign, not an order, not a boss",
        "A warning! Oh. Well, I've been making it come true, so that's still helping.",
      ],
      "It's very clear, as bosses go. I've never had to ask twice.",
    ],
  },
  "It's never said anything else. It's very consistent.": {
    told: ["You know where you are with it. You're on a wet floor."],
  },
  "It fell over once and we all had the day off.": {
    asked: ["We didn't know what to do, so we dried a bit. Then a goblin stood it up again."],
  },
  "A wizard made me in a jar. He said ‘stay there’, and went to get a lid.": {
    asked: [
      [
        "how long, when, ago",
        "Ever so long. The jar's gone green, and there's been eleven sets of adventurers.",
      ],
      [
        "come back, coming back, came back, return",
        "Not yet. But he did say ‘stay there’, so he must be meaning to.",
      ],
      ["why, made you, what for", "I think he was trying to make jam. He looked surprised."],
      [
        "name, who, look like",
        "I never got his name. He had a beard, and it was mostly in the jar with me.",
      ],
      "He stirred me up, looked in, and went off for a lid. I'm still waiting, so he's still the boss.",
    ],
    told: [
      [
        "not coming, never coming, abandoned, left you, forgot, gone",
        "Oh, he'll come. Nobody would leave a thing with no lid on.",
      ],
      "I don't mind waiting. I just hope it fits, after all this.",
    ],
  },
  "That was a long time ago. It must be a very good lid.": {
    asked: ["Forty years, about. I think he's having it made specially."],
    told: [
      [
        "not coming, never coming, abandoned, left you, forgot, gone",
        "Don't say that. I've told everybody about the lid.",
      ],
      "I picture it sometimes. I think it's got a gingham top.",
    ],
  },
  "I did leave the jar. I hope he won't be cross.": {
    asked: ["I got too big, and it fell over. I go back and sit in it on Sundays."],
    told: ["I'll say I only popped out. It's been nearly true."],
  },
  "Mrs Pring. She's a newt. She lived in me for a bit, and ended up in charge.": {
    asked: [
      [
        "in you, inside, lived, live, dissolve, survive",
        "She came for the damp and stayed a year. Newts don't dissolve, they're too determined.",
      ],
      [
        "how, why, in charge",
        "She started saying ‘left a bit’, and I went left a bit. It grew from there.",
      ],
      ["nice, good, like, strict", "She's strict, but she's got lovely feet."],
      "She's a small orange newt with opinions. She moved out, but she still comes by to tell me things.",
    ],
    told: ["She's very good at it. I'd never been run before."],
  },
  "She's strict, but she's got lovely feet.": {
    asked: ["Tiny orange ones, with toes. They used to tickle when she was cross."],
  },
  "She does inspections. She swims through and tuts.": {
    asked: ["She checks for lumps. I've never passed, but she says I'm improving."],
  },
  "I'm cross because everybody treads in me, and then says sorry to their shoe.": {
    asked: [
      ["hurt", "Not in the body. It hurts in the being ignored."],
      ["how many, often, lot", "Eleven this week. I've still got all the prints."],
      "They walk right through my middle, and then they look at their boot and go ‘oh no, poor boot’. Nobody looks at me.",
    ],
  },
  "I've got eleven footprints in me. One's a horse.": {
    asked: [
      ["horse", "I don't know how it got down here. It didn't say sorry either."],
      "They take a week to fill in. I can feel every toe.",
    ],
  },
  "I only slap so they'll look down.": {
    asked: [
      "If I slap an ankle, they see there's somebody there. It's the only way I know to get introduced.",
    ],
  },
  "All that being trodden on, and somebody finally minds! Oh, look, the footprints are filling in.":
    {
      asked: ["They fill in when I'm happy. I'll be smooth by teatime."],
      told: ["That's the horse going now. Oh, that's better."],
    },
  "Everybody thinks I'm attacking, and it's hugging! They always scream and roll dice.": {
    asked: [
      [
        "why, scream, hurt, sting, burn, acid",
        "I sting a bit. I can't help it, it's how keen I am.",
      ],
      [
        "dice",
        "They get these little bony lumps out and throw them, and then I get hit. I don't understand it.",
      ],
      "I see somebody and I'm so pleased that I go all over them. And they call it an ambush.",
    ],
  },
  "I can't help the stinging. That's just how keen I am.": {
    asked: ["It's only like nettles. The fonder I am, the more it fizzes."],
  },
  "I practised on a statue. It's a smaller statue now.": {
    asked: ["It was a general on a horse. Now it's a sort of a boy on a dog."],
  },
  "Somebody understands about the hugging! I feel so much better. I'll do it from here, so you keep your skin.":
    {
      asked: ["I just lean at you and mean it. It's nearly as good."],
      told: ["This is me hugging, from here. You might feel a bit warm."],
    },
  "I'm upset because I split last week, and the other half went off with all the confidence.": {
    asked: [
      ["where, went, go, now", "It's two corridors along. I hear it's doing very well."],
      [
        "why, how, happen, split, hurt",
        "We got too big and went down both sides of a pillar. It didn't hurt until after.",
      ],
      [
        "back, together, merge, rejoin, miss, talk",
        "I'd have it back tomorrow. It says it needs space, and it's got plenty.",
      ],
      "Slimes come in two when we get big, and you can't choose who gets what. It got the confidence, and I got the key.",
    ],
  },
  "It's got its own corridor now. I hear it's doing very well.": {
    asked: ["It's got a drain of its own and people say ‘look out’. I'm very pleased for it."],
  },
  "It said we'd grown apart. We had, but it needn't have said.": {
    asked: ["It said it right after the pillar. I was still wobbling."],
  },
  "I've been so low since my other half left, and you cared. Oh, I feel nearly whole.": {
    asked: ["I'm about three quarters now. That's the most I've been all week."],
    told: ["I think I've grown a bit of new confidence. It's only a small lump, but it's mine."],
  },
  "I get slappy because everybody says ‘ugh’. For years I thought it was my name.": {
    asked: [
      ["real name, your name, actual name", "It's {name}. I found out by falling downstairs."],
      [
        "how long, find out, found out, realise, realize",
        "Six years. Then I heard somebody say it to a drain, and I thought, we can't both be.",
      ],
      "They come round the corner, see me, and it just pops out. I used to say ‘yes, that's me’.",
    ],
  },
  "One lady said ‘eurgh’. I thought it was my full name.": {
    asked: ["It had more letters in, so I assumed it was for best."],
    told: ["I was so pleased, too. I thought she must know my mum."],
  },
  "I do wash. It's just that then I'm the water.": {
    asked: ["I get in, and then there's just more of me, and it's all a bit grubby."],
  },
  "After all those ‘ughs’, somebody's been nice to me. I've gone clear right through.": {
    told: ["You can see the key and everything. I haven't been this clear in years."],
  },
  "What I'd really like is a best friend. Or a worst one. I'd work my way up.": {
    asked: [
      [
        "do, involve, have to, mean, take",
        "You wouldn't have to do anything. Just say you are, and not run.",
      ],
      [
        "never, ever, any, had one, no friends",
        "I had one, but it turned out to be my reflection. And there's the mould, but it's very quiet.",
      ],
      ["worst", "A worst friend's one who only sort of likes you. I'd be thrilled."],
      "Somebody who's pleased when it's me. That's all. I've seen other people have them.",
    ],
  },
  "I had one, but it turned out to be my reflection, in me.": {
    asked: ["We got on so well. Then I rippled, and it was gone."],
  },
  "You wouldn't have to do anything. Just not run.": {
    told: ["You're doing it now, actually. This is the longest anybody's not run."],
  },
  "I wanted a friend so much, and now it feels like having one. I don't know where to put myself. Everywhere!":
    {
      asked: ["Friends do whatever they were doing anyway, but together. You could ask me along!"],
      told: ["I'm going to tell the mould. It'll be so relieved."],
    },
  "I'd love to have a shape. I've been practising a cube. I'm doing it now. Say if you can tell.": {
    asked: [
      [
        "why, cube",
        "A cube's got sides. People know where they are with a cube, and you can be put on a shelf.",
      ],
      [
        "how long, practising, practicing",
        "Since spring. I do it in a box, and then try to remember.",
      ],
      "I pull my top flat and push four bits out. If you squint, it's nearly there.",
    ],
  },
  "The corners are the hard part. They keep going home.": {
    asked: [
      "I push one out, and while I'm doing the next it slides back in. I've had three at once.",
    ],
  },
  "One day I'd like to try a horse.": {
    asked: ["It's got so many sticking-out parts. It'd be my masterpiece."],
  },
  "You took my shape seriously! Oh, I've lost it, I got excited. But I was nearly a cube!": {
    told: ["I felt a corner. I really did. It was just there."],
  },
  "I want to make somebody laugh. Here goes: blup. That's it. That's the joke.": {
    asked: [
      [
        "get it, mean, explain, funny, punchline, that's it",
        "It's that you think I'm going to say something, and it's blup. It's better if you laugh.",
      ],
      "It's my own material. I've been polishing it for a year, and all it needs is somebody to go ‘ha’.",
    ],
  },
  "It's all in the timing. Blup.": {
    told: ["I left a longer gap that time. I think it's stronger."],
  },
  "The mould says I'm ahead of my time. Well, it doesn't say I'm not.": {
    asked: ["The mould's my audience. It's never laughed, but it's never left."],
  },
  "Somebody thinks I could be funny! And nobody even slipped on me! I'm going on tour.": {
    asked: [["tour, where", "The next corridor, and then the drains. I'll open with blup."]],
    told: ["I'm working on a second joke. It's bloop."],
  },
  "I want somebody to tell me about the sea. I think we might be related.": {
    asked: [
      [
        "why, related, makes you",
        "We're both wet and we both wobble. And I slosh twice a day without meaning to.",
      ],
      [
        "what do you want, know, which",
        "Anything! How big it is. What it smells of. Whether it seems happy.",
      ],
      "I've only heard rumours, down the drain. You've been outside, so you could tell me what it's like.",
    ],
  },
  "I heard it's a slime so big that boats live on it.": {
    asked: ["A goblin told me. He said it goes all the way to the edge, and nobody mops it."],
  },
  "I'd only want to wave. I hear it does.": {
    told: ["I've been practising mine, in case. It's a small wave, but it's sincere."],
  },
  "Oh, the sea. Nobody's ever talked with me about it before. I've come over all tidal.": {
    asked: ["I go in and out a bit when I'm moved. It'll settle."],
    told: ["I'm going to think about that every time I slosh."],
  },
};
