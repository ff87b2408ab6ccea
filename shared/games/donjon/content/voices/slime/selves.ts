import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    floors: {
      note: "Cleans the floors",
      tells: "I clean the floors! I go along, and then whatever it was is in me.",
      more: [
        "I do the whole level every night. Then I turn round and there's a trail.",
        "I've never found out who leaves the trail.",
      ],
      cues: "cleaner, cleaning, clean the floors, trail",
    },
    lost: {
      note: "Keeps the lost property",
      tells: "I'm Lost Property. If you've lost it, have a look, I'll turn round slowly.",
      more: [
        "Nine buttons, a flute and a glass eye. The eye and I take turns.",
        "Nobody's ever claimed anything. One man tried, and now I've got his glove.",
      ],
      cues: "lost property, flute, glass eye, glove",
    },
    draught: {
      note: "Draught excluder",
      tells: "I'm a draught excluder. I lie along the bottoms of doors.",
      more: [
        "There aren't any doors on this floor, so I'm between posts.",
        "I excluded a very big draught once. It was a bat.",
      ],
      cues: "draught, draft, excluder",
    },
    moat: {
      note: "Trainee moat",
      tells: "I'm a trainee moat. When I'm bigger I'll go all the way round something.",
      more: ["So far I can do a bucket.", "The hard part's keeping the duck on."],
      cues: "moat, trainee, duck",
    },
  },
  boss: {
    lump: {
      note: "The Big Lump, in the cistern",
      tells: "The Big Lump, in the cistern. We all came off it, so it's a family firm.",
      more: [
        "It doesn't give orders. It glugs, and we guess.",
        "If you do very well, you get to be part of it again. I try to do medium.",
      ],
      cues: "big lump, lump, cistern",
    },
    sign: {
      note: "A sign that says WET FLOOR",
      tells: "My boss is a yellow sign. It says WET FLOOR, so I do.",
      more: [
        "It's never said anything else. It's very consistent.",
        "It fell over once and we all had the day off.",
      ],
      cues: "sign, wet floor, yellow",
    },
    wizard: {
      note: "A wizard who said ‘stay’",
      tells: "A wizard made me in a jar. He said ‘stay there’, and went to get a lid.",
      more: [
        "That was a long time ago. It must be a very good lid.",
        "I did leave the jar. I hope he won't be cross.",
      ],
      cues: "lid, jar, made you",
    },
    newt: {
      note: "A newt called Mrs Pring",
      tells: "Mrs Pring. She's a newt. She lived in me for a bit, and ended up in charge.",
      more: [
        "She's strict, but she's got lovely feet.",
        "She does inspections. She swims through and tuts.",
      ],
      cues: "newt, pring, mrs pring",
    },
  },
  grievance: {
    trodden: {
      note: "Trodden on, and nobody says sorry",
      tells: "I'm cross because everybody treads in me, and then says sorry to their shoe.",
      more: [
        "I've got eleven footprints in me. One's a horse.",
        "I only slap so they'll look down.",
      ],
      cues: "sorry, apologise, apologize, trodden, tread, step on, stepped, watch my step, be careful, footprints, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I'm sorry that people tread on you.",
      met: "All that being trodden on, and somebody finally minds! Oh, look, the footprints are filling in.",
    },
    hugs: {
      note: "Its hugs are taken for attacks",
      tells: "Everybody thinks I'm attacking, and it's hugging! They always scream and roll dice.",
      more: [
        "I can't help the stinging. That's just how keen I am.",
        "I practised on a statue. It's a smaller statue now.",
      ],
      cues: "hug, hugs, cuddle, misunderstood, mean well, affection, understand, didn't know, not attacking, embrace, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I understand. You only wanted a hug.",
      met: "Somebody understands about the hugging! I feel so much better. I'll do it from here, so you keep your skin.",
    },
    half: {
      note: "Its other half left",
      tells:
        "I'm upset because I split last week, and the other half went off with all the confidence.",
      more: [
        "It's got its own corridor now. I hear it's doing very well.",
        "It said we'd grown apart. We had, but it needn't have said.",
      ],
      cues: "other half, better half, their loss, its loss, better off, whole, enough, miss it, breakup, break up, left you, on your own, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You're the better half, if you ask me.",
      met: "I've been so low since my other half left, and you cared. Oh, I feel nearly whole.",
    },
    ugh: {
      note: "Everybody says ‘ugh’",
      tells: "I get slappy because everybody says ‘ugh’. For years I thought it was my name.",
      more: [
        "One lady said ‘eurgh’. I thought it was my full name.",
        "I do wash. It's just that then I'm the water.",
      ],
      cues: "not disgusting, not gross, lovely, beautiful, pretty, cute, adorable, rude of them, shiny, gorgeous, not ugh, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "I think you're lovely.",
      met: "After all those ‘ughs’, somebody's been nice to me. I've gone clear right through.",
    },
  },
  want: {
    friend: {
      note: "Wants a best friend",
      tells: "What I'd really like is a best friend. Or a worst one. I'd work my way up.",
      more: [
        "I had one, but it turned out to be my reflection, in me.",
        "You wouldn't have to do anything. Just not run.",
      ],
      cues: "best friend, your friend, be friends, my friend, our friend, we're friends, buddy, pal, friendship",
      say: "I'll be your friend.",
      met: "I wanted a friend so much, and now it feels like having one. I don't know where to put myself. Everywhere!",
    },
    shape: {
      note: "Wants to be told it has a shape",
      tells:
        "I'd love to have a shape. I've been practising a cube. I'm doing it now. Say if you can tell.",
      more: [
        "The corners are the hard part. They keep going home.",
        "One day I'd like to try a horse.",
      ],
      cues: "cube, shape, corners, square, can tell, can see it, edges, pointy, solid",
      say: "What a fine cube! Such corners!",
      met: "You took my shape seriously! Oh, I've lost it, I got excited. But I was nearly a cube!",
    },
    funny: {
      note: "Wants to make somebody laugh",
      tells: "I want to make somebody laugh. Here goes: blup. That's it. That's the joke.",
      more: [
        "It's all in the timing. Blup.",
        "The mould says I'm ahead of my time. Well, it doesn't say I'm not.",
      ],
      cues: "haha, ha ha, hahaha, lol, hehe, funny, hilarious, laugh, good one, good joke",
      say: "Ha ha! That's really funny.",
      met: "Somebody thinks I could be funny! And nobody even slipped on me! I'm going on tour.",
    },
    sea: {
      note: "Wants to hear of the sea",
      tells: "I want somebody to tell me about the sea. I think we might be related.",
      more: [
        "I heard it's a slime so big that boats live on it.",
        "I'd only want to wave. I hear it does.",
      ],
      cues: "sea, ocean, waves, beach, seaside, tide, shore, blue, related, take you there",
      say: "The sea is huge and blue, and it looks just like you.",
      met: "Oh, the sea. Nobody's ever talked with me about it before. I've come over all tidal.",
    },
  },
  secret: {
    drips: {
      note: "Feels footsteps through the floor",
      tells:
        "I leave little bits of me about, and I feel who treads on them. So I know where nobody goes.",
      reveals: "quiet way",
    },
    sick: {
      note: "Coughed up a purse",
      tells:
        "I ate a tax man's purse and it didn't agree with me. I left it somewhere and told nobody.",
      reveals: "gold",
    },
    wishes: {
      note: "Pretended to be a wishing well",
      tells:
        "I pretended to be a wishing well. I didn't do any of the wishes. I hid the money, out of shame.",
      reveals: "gold",
    },
  },
};
