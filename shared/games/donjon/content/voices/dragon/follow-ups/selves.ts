import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I am a Guardian. Of what, I was never told. I assume that it is me.": {
    asked: [
      [
        "who, told, hired, ask",
        "Somebody in a hood began to explain, and I yawned. He was standing rather close.",
      ],
      [
        "why you, yourself, assume",
        "I looked round for the most precious thing here, and there I was.",
      ],
      "I was put here to guard something, and the particulars never came. So I keep a very close eye on myself.",
    ],
    told: ["It is a grave responsibility. I never let me out of my sight."],
  },
  "There was a door, at one time. I may be lying on it.": {
    asked: [
      "There was a door when I lay down, and I have not seen it since. Something under my ribs has a handle.",
    ],
    told: ["If so, it has never been so secure."],
  },
  "Nothing has been stolen, so far as I know. It is a flawless record.": {
    asked: ["Nobody told me what was here, so nothing can be shown to be missing."],
    told: ["I have given myself a commendation."],
  },
  "I am the Sacred Flame of the Deep. The goblins call it ‘the boiler’.": {
    asked: [
      [
        "how, heat, work",
        "I breathe into a pipe, morning and evening. It is a solemn rite, and it does the radiators.",
      ],
      [
        "boiler, goblins, call",
        "Goblins have no sense of the holy. One of them dries his socks on me.",
      ],
      "I supply all the warmth in this dungeon, from my own throat. In a better age there would have been priestesses.",
    ],
    told: ["A man comes once a year to service me. It is never the same man."],
  },
  "Every warm bath in this place is a personal favour.": {
    asked: [
      "The water is heated by me, personally, with my breath. I like people to think of that as they get in.",
    ],
    told: ["Not one of them has ever sent a note."],
  },
  "They bang on the pipes when they want more. On the PIPES.": {
    asked: [
      "The goblins do it, with a spanner, when the bath is tepid. The other end of the pipe is by my ear.",
    ],
    told: ["Now and then I give them a great deal more, all at once."],
  },
  "I sit for coats of arms. Rampant, mostly. It is murder on the hips.": {
    asked: [
      ["rampant", "Up on one hind leg, claws out, tongue curled. You try it for six hours."],
      [
        "who, for, pays",
        "Dukes, mostly. They wish to look fierce, and have nothing at home to copy.",
      ],
      "I pose, and heralds paint me on to shields. Whenever you see a dragon on a gate, that was my afternoon.",
    ],
    told: ["People think that it is only standing there being glorious. It is, but for hours."],
  },
  "I am on eleven flags. They never get the nose.": {
    asked: [
      [
        "nose",
        "They make it a sort of boot. It is the part that they are least willing to come near.",
      ],
      "Eleven nations march behind my likeness. In some wars I have been on both sides.",
    ],
    told: ["I do look well in a breeze."],
  },
  "The lion opposite is two men and a rug.": {
    asked: [
      "A coat of arms needs a beast on each side, and real lions will not work with me. So they hire the men.",
    ],
    told: ["The back half is a thorough professional."],
  },
  "I am a portent. I appear over a place, and then something dreadful happens. It is me.": {
    asked: [
      [
        "dreadful, happen, do",
        "Fire, as a rule. I circle three times to foretell it, and then I come down and am right.",
      ],
      [
        "portent, omen",
        "A portent is a sign of doom to come. I am the only one that also delivers.",
      ],
      "I am both the warning and the disaster. It saves people having to wait in.",
    ],
    told: ["I have never once been wrong. No other omen can say so."],
  },
  "I did the fall of three empires. One would have fallen anyway, but I was asked.": {
    asked: [
      ["which, name", "You would not know them. That is how well I did it."],
      "When an empire is to end, somebody must hang over the capital looking red. I was the one that everybody wanted.",
    ],
    told: ["One does not get the empires now."],
  },
  "It is all comets now. They work for nothing.": {
    asked: [
      "People take their bad news from comets these days. A smudge, with a tail, that does not even come down.",
    ],
    told: ["Once in seventy years, and they call that a career."],
  },
  "I answer to nobody. Apart from Mother.": {
    asked: [
      [
        "scared, afraid, fear",
        "I am not afraid of her. I merely sit up straight when the ground shakes.",
      ],
      ["where, live", "Under a volcano. When it erupts, that is her beginning a sentence."],
      "Mother is twice my size, and has never been wrong. She still asks whether I am eating enough knights.",
    ],
    told: ["You would answer to her too. Continents have."],
  },
  "She is under a volcano, and feels that I could have had a bigger one.": {
    asked: [
      "She thinks that I have not made the most of myself. She measures these things in volcanoes.",
    ],
    told: ["She does not say that she is disappointed. She just lets a little ash fall."],
  },
  "She is coming to stay, next century. I have not begun to tidy.": {
    asked: [
      "She visits to inspect, and runs a claw along the hoard. There are bones in the hall that I have been meaning to see to for ages.",
    ],
    told: ["A hundred years. It is no notice at all."],
  },
  "I have no master. I have an agent. Maurice says that this corridor will lead to things.": {
    asked: [
      [
        "who, maurice, agent",
        "Maurice is a small man with a large coat. He finds me engagements, and is generally at lunch.",
      ],
      [
        "things, lead",
        "A castle, he says, or possibly a saga. He has been saying it for some time.",
      ],
      "Maurice arranges my appearances. He feels that a corridor is intimate, and shows my range.",
    ],
    told: ["He says that there has been a great deal of interest. He does not say in what."],
  },
  "He takes a fifth, and is fireproof. I have checked repeatedly.": {
    asked: [
      [
        "how, checked, fireproof",
        "I breathe on him whenever he mentions the fifth. He waits, and goes on with the sentence.",
      ],
      "Maurice has a fifth of all that I plunder. I am told that it is usual, by Maurice.",
    ],
    told: ["I believe that they are all like that. It is how they get into the profession."],
  },
  "He has another client, a hydra. He says that she is easier to talk to.": {
    asked: [
      "The hydra is in a swamp, and doing very well. Whatever Maurice suggests, one of the heads agrees.",
    ],
    told: ["I am not jealous. She has to share every notice nine ways."],
  },
  "I carried off a princess, once. She has since reorganised things.": {
    asked: [
      [
        "reorganised, things, change",
        "The hoard is in labelled drawers, and I have a rota. I am on it twice.",
      ],
      [
        "why, let go, back, leave",
        "I have offered to take her home, repeatedly. She says that she is in the middle of something.",
      ],
      "I took her from a tower, as one does. By the time that we landed she had some suggestions.",
    ],
    told: ["She is still my prisoner. She has it down for Wednesdays."],
  },
  "Knights come to rescue her, and she gives them jobs.": {
    asked: [
      "They ride up to save her, and she asks whether they can do sums. There are fourteen in accounts.",
    ],
    told: ["I am not permitted to eat staff."],
  },
  "I am allowed out until ten.": {
    asked: [
      [
        "late, after, happen",
        "She sits up, with a lamp, and says nothing. I have faced siege engines that I liked better.",
      ],
      "The princess feels that I am fractious when I have been up late. Ten was my own idea, she tells me.",
    ],
    told: ["It was nine. I negotiated."],
  },
  "None commands me. There is a cat, on the hoard, and one cannot move until it does.": {
    asked: [
      ["name, called", "It has not told me its name. I do not feel that we are on those terms."],
      ["move it, eat, burn, why", "One does not disturb it. It has its paw over its nose."],
      "A small grey cat walked in one day, and sat on the gold. I have been fitting in around it ever since.",
    ],
    told: ["It is not obedience. It is one great power recognising another."],
  },
  "It looked at me once as though I were a warm shelf. I have never been so impressed.": {
    asked: [
      "Kings have gibbered at me, and the cat merely wondered whether I was flat enough. That is breeding.",
    ],
    told: ["I have tried the look in the mirror. I cannot get it."],
  },
  "I am only out here because it wanted the middle.": {
    asked: ["The middle of the hoard is the warm part. It stared until I remembered an errand."],
    told: ["It is a foot long, and it needs the whole acre."],
  },
  "I burn people because of a ballad. It calls me a ‘loathly worm’. It is extremely catchy.": {
    asked: [
      [
        "sing, go, words",
        "‘Then up rode Sherm, so bold and firm, and smote the loathly,’ and so on. There is clapping.",
      ],
      ["who, wrote", "A minstrel who had never met me. He did, later."],
      [
        "worm, loathly, mean",
        "It means a disgusting thing with no legs. I have four, and they are much admired.",
      ],
      "Somebody put me in a song as a worm, and everybody knows the chorus. I assume that anyone I meet has sung it.",
    ],
    told: ["Children skip to it. Skip."],
  },
  "It was only for the rhyme. The knight was called Sherm.": {
    asked: [
      "Sherm was a very minor knight, who once threw a stick at me. Had he been called Flagon, none of this would have happened.",
    ],
    told: ["‘Firm’ was available. They used that on him."],
  },
  "I have caught myself humming it.": {
    asked: [
      "It gets in while I am counting the gold. I reach the chorus before I remember who it is about.",
    ],
    told: ["I do the harmony. That is the horror of it."],
  },
  "That ballad has stung for a century, and you are the first to take my side. I feel a good deal less worm.":
    {
      asked: [
        "For a hundred years people have only told me what a good tune it is. You thought of the worm.",
      ],
      told: ["I may go a whole evening without humming it."],
    },
  "I am attacking everybody until I get my cup back. One small cup. I know that it is not about the cup.":
    {
      asked: [
        [
          "who, took, stole, where",
          "A burglar, while I slept. I do not know which, so I am being thorough.",
        ],
        [
          "about, really",
          "It is about somebody having once thought that I did well. But one cannot lay waste to a district over that.",
        ],
        "It is a little cup that I won as a hatchling, and it was stolen. Everything else I merely took.",
      ],
      told: ["It would not even hold a proper drink. I think of it constantly."],
    },
  "I had ninety thousand things, and now I have a gap.": {
    asked: ["The gap is where the cup stood. I count all the rest, and arrive at it every night."],
    told: ["I tried a crown in it. It only made it look bigger."],
  },
  "It said ‘Best Hatchling’. Nothing else in the pile was given to me.": {
    asked: [
      [
        "how, win, best, many",
        "I won it for deportment, at three weeks old. There was one other entrant, and it had not hatched.",
      ],
      "It was a prize. Somebody handed it to me, and was not even screaming.",
    ],
    told: ["Mother said that it was rather small. But she did come."],
  },
  "Somebody cares about my cup. Nobody has, you know. It has a small dent, where I teethed.": {
    asked: ["I cut my first fang on the rim. I should know that dent among ten thousand."],
    told: ["That is steam, in my eye. It is a plumbing matter."],
  },
  "You would be cross too. I came in when I was smaller, and have not opened my wings in ninety years.":
    {
      asked: [
        [
          "stuck, leave, out, how",
          "I came in by a passage that fitted me at the time. Then there were a great many knights, and I had them all.",
        ],
        [
          "hurt, wings, open",
          "They ache before rain. I get one a quarter open, and meet the wall.",
        ],
        "I grew, and the ceiling did not. I have been folded like an umbrella ever since.",
      ],
      told: ["I should give a county for one good stretch."],
    },
  "Sixty feet across, and I use them to keep off drips.": {
    asked: ["The roof leaks, and I hold a wing over my head. These once darkened a duchy."],
    told: ["They are very good at it. That is what is so galling."],
  },
  "I get pins and needles. In an area the size of a tennis lawn.": {
    asked: [
      "It comes of keeping the wings folded. It starts on a Monday, and reaches the tips by the weekend.",
    ],
    told: ["Do not, whatever you do, prod it."],
  },
  "Ninety years with my wings folded, and at last somebody minds. I feel almost airborne.": {
    asked: [
      "Most people are only relieved that I cannot take off. You are the first to see it from inside the wings.",
    ],
    told: ["One foot left the floor just then. I felt it."],
  },
  "I am in a temper because I am a wandering monster. I! They have me on between a slime and some bats.":
    {
      asked: [
        [
          "who, they",
          "The management. They draw up a list of who appears where, and have plainly never seen me work.",
        ],
        [
          "wandering, mean",
          "It means that I have no room of my own, and am come across. Like a puddle.",
        ],
        "I ought to be the finale, and I have been put on in a corridor. People meet me on their way to something else.",
      ],
      told: ["The slime has started giving me notes."],
    },
  "I was promised a chamber. With a ramp.": {
    asked: [
      [
        "ramp",
        "For coming down, slowly, through smoke. One cannot descend upon people on the level.",
      ],
      "When I was engaged there was talk of a great chamber, with pillars. It went to somebody's nephew.",
    ],
    told: ["I had rehearsed the ramp."],
  },
  "People meet me and say, ‘I wonder what the boss is like.’": {
    asked: [
      "They suppose that if I am in the corridor, something better must be coming. They say it in front of me.",
    ],
    told: ["Some of them save their best potions. I have seen them do it."],
  },
  "Somebody sees that I deserve better billing. Oh, it is good to be understood. You must speak to the management.":
    {
      asked: [
        "Billing is where one comes in the programme. I belong at the end, in large letters, after ‘and’.",
      ],
      told: ["I always knew that the public was with me."],
    },
  "I long for a reader. I write, you know. ‘O gold, so cold, so nice to hold.’ Be frank.": {
    asked: [
      [
        "more, rest, next, read, hear",
        "‘O gold, so bold, so neatly rolled.’ I shall stop there; it is a great deal to take in.",
      ],
      [
        "about, mean",
        "It is about gold. Some have suspected a deeper meaning, but it is gold all the way down.",
      ],
      "I have written an epic, and nobody has survived to the second page. One does so need a response.",
    ],
    told: [
      ["bad, awful, terrible, rubbish", "I said frank. I did not say flammable."],
      "You will have noticed that it rhymes three times. That was deliberate.",
    ],
  },
  "There are nine thousand more lines. ‘Old’ comes into it.": {
    asked: [
      "It is all on the one rhyme. ‘Sold’ is the tragic part, and ‘mould’ is where I was unwell.",
    ],
    told: ["Wait until you get to ‘manifold’. I had to lie down."],
  },
  "My last critic was very warm. Towards the end.": {
    asked: ["He said that it was a little repetitive. I drew breath to reply, and that was that."],
    told: ["It was a glowing review. One could read by it."],
  },
  "My verse, taken seriously! I am quite undone. It took me eleven years.": {
    asked: [
      "Most of the time went on ‘hold’. I had ‘have’ for nine years, and knew that something was wrong.",
    ],
    told: ["I feel a sequel coming. It concerns silver, and the rhymes are going to be hell."],
  },
  "I want a nemesis. Somebody to shake a fist and say that we shall meet again. Mine died, of old age.":
    {
      asked: [
        [
          "who, name, he",
          "A knight, with a grey moustache and a wonderful hatred. I never asked his name; it would have spoiled things.",
        ],
        [
          "me, i be, could i, apply",
          "You might grow into it. It wants a good fist, and forty years free.",
        ],
        "A nemesis thinks of one every single day. One cannot get that from a friend.",
      ],
      told: ["In bed, among grandchildren. After all that we had meant to each other."],
    },
  "Forty years he hunted me. At the end I used to fly slower.": {
    asked: [
      "His horse was old, and so were his knees. I would wait behind a hill until he had got his breath.",
    ],
    told: ["Once I dropped a scale where he would find it. He was happy for weeks."],
  },
  "I sent a wreath. I set fire to it, he would have wanted that.": {
    asked: [
      "It was lilies, and it could be seen from the next parish. The card said, ‘This is not over.’",
    ],
    told: ["The widow said that it was just like me."],
  },
  "Somebody who understands about a nemesis! Oh, that feels wonderful. You must go on living, I insist.":
    {
      asked: [
        "People think that one should be glad to lose an enemy. You saw that it leaves the week so empty.",
      ],
      told: ["Wrap up warmly, and avoid stairs. I cannot go through it again."],
    },
  "I want to know what my back is like. The mirror does not go round. I fear that it may be plain.":
    {
      asked: [
        [
          "look, tell, want me",
          "You may look, but compose your face first. I shall be watching it.",
        ],
        [
          "mirror, two, another, neck",
          "I have one mirror, and when I turn my back to it I am facing the other way. It is a flaw in the design.",
        ],
        "I have admired every part of me but one. For all that I know, it is beige.",
      ],
      told: ["Nine hundred years it has been following me about, and not a word."],
    },
  "I have tried turning quickly.": {
    asked: [
      "The idea was to catch it before it got away. I brought down two pillars, and saw some tail.",
    ],
    told: ["It is very quick. It gets that from me."],
  },
  "Everyone who has seen it was being flown away from, and did not write.": {
    asked: ["One sees my back only when I am leaving, and by then people are busy with buckets."],
    told: ["A postcard would have done."],
  },
  "I have fretted about my back for centuries, and you have put me at ease. I may enter rooms in reverse.":
    {
      asked: ["If the back is as good as the front, it seems selfish to keep it for departures."],
      told: ["To think that I have been lying on it."],
    },
  "I should like, once, to be liked without the hoard. Or the fire. Just for my company. It is absurd.":
    {
      asked: [
        [
          "why, absurd",
          "Because I have everything else. It is the one thing that I cannot get by landing on it.",
        ],
        [
          "company, like what, without",
          "I am told that I listen well, when it is about me. And I am nice to sit near in winter.",
        ],
        "People are always either after the gold or afraid of the fire. I should like somebody to call for no reason.",
      ],
      told: ["Forget that I mentioned it. Not entirely."],
    },
  "Everyone who says that I am wonderful is so very flammable. One cannot be sure.": {
    asked: [
      "Praise is hard to judge when the speaker is made of kindling. I should love to hear it from something damp.",
    ],
    told: ["I believe them all, of course. But it is work."],
  },
  "I am told that I have a nice laugh. By a hostage.": {
    asked: [
      "He was a baron, waiting for his ransom. He said it quite unprompted, after I had asked twice.",
    ],
    told: ["I kept him an extra month, in case there was more."],
  },
  "...Oh. A kind word for me, and not for the hoard. That went in under the scales. Nobody look at me. No, do.":
    {
      asked: ["You said something nice, and wanted nothing for it. I have no armour on that side."],
      told: ["I shall be insufferable again in a moment. Bear with me."],
    },
};
