import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    guardian: {
      note: "Guards something, and has not been told what",
      tells: "I am a Guardian. Of what, I was never told. I assume that it is me.",
      more: [
        "There was a door, at one time. I may be lying on it.",
        "Nothing has been stolen, so far as I know. It is a flawless record.",
      ],
      cues: "guardian, guard, guarding",
    },
    heating: {
      note: "Heats the Donjon",
      tells: "I am the Sacred Flame of the Deep. The goblins call it ‘the boiler’.",
      more: [
        "Every warm bath in this place is a personal favour.",
        "They bang on the pipes when they want more. On the PIPES.",
      ],
      cues: "boiler, heating, sacred flame, pipes, bath",
    },
    model: {
      note: "Sits for coats of arms",
      tells: "I sit for coats of arms. Rampant, mostly. It is murder on the hips.",
      more: [
        "I am on eleven flags. They never get the nose.",
        "The lion opposite is two men and a rug.",
      ],
      cues: "coats of arms, coat of arms, flags, model, rampant, heraldry",
    },
    omen: {
      note: "Portent, semi-retired",
      tells:
        "I am a portent. I appear over a place, and then something dreadful happens. It is me.",
      more: [
        "I did the fall of three empires. One would have fallen anyway, but I was asked.",
        "It is all comets now. They work for nothing.",
      ],
      cues: "portent, omen, comets, empires",
    },
  },
  boss: {
    mother: {
      note: "Mother",
      tells: "I answer to nobody. Apart from Mother.",
      more: [
        "She is under a volcano, and feels that I could have had a bigger one.",
        "She is coming to stay, next century. I have not begun to tidy.",
      ],
      cues: "your mother, mummy, volcano",
    },
    agent: {
      note: "An agent, called Maurice",
      tells:
        "I have no master. I have an agent. Maurice says that this corridor will lead to things.",
      more: [
        "He takes a fifth, and is fireproof. I have checked repeatedly.",
        "He has another client, a hydra. He says that she is easier to talk to.",
      ],
      cues: "agent, maurice, hydra",
    },
    princess: {
      note: "A princess, once its captive",
      tells: "I carried off a princess, once. She has since reorganised things.",
      more: ["Knights come to rescue her, and she gives them jobs.", "I am allowed out until ten."],
      cues: "princess, captive, rescue",
    },
    cat: {
      note: "A cat that sleeps on the hoard",
      tells: "None commands me. There is a cat, on the hoard, and one cannot move until it does.",
      more: [
        "It looked at me once as though I were a warm shelf. I have never been so impressed.",
        "I am only out here because it wanted the middle.",
      ],
      cues: "cat, kitten",
    },
  },
  grievance: {
    ballad: {
      note: "Was called a worm in a ballad",
      tells:
        "I burn people because of a ballad. It calls me a ‘loathly worm’. It is extremely catchy.",
      more: [
        "It was only for the rhyme. The knight was called Sherm.",
        "I have caught myself humming it.",
      ],
      cues: "not a worm, no worm, slander, libel, lies, new ballad, better ballad, new song, write, bard, not loathly, inaccurate, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "That's slander. You are no worm.",
      met: "That ballad has stung for a century, and you are the first to take my side. I feel a good deal less worm.",
    },
    cup: {
      note: "A cup is missing from its hoard",
      tells:
        "I am attacking everybody until I get my cup back. One small cup. I know that it is not about the cup.",
      more: [
        "I had ninety thousand things, and now I have a gap.",
        "It said ‘Best Hatchling’. Nothing else in the pile was given to me.",
      ],
      cues: "cup, thief, stolen, stole, find it, look for it, meant a lot, sentimental, your loss, get it back, violation, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "That cup meant a lot. We'll look for it.",
      met: "Somebody cares about my cup. Nobody has, you know. It has a small dent, where I teethed.",
    },
    ceiling: {
      note: "Has not spread its wings in years",
      tells:
        "You would be cross too. I came in when I was smaller, and have not opened my wings in ninety years.",
      more: [
        "Sixty feet across, and I use them to keep off drips.",
        "I get pins and needles. In an area the size of a tennis lawn.",
      ],
      cues: "cramped, deserve the sky, should fly, fly again, need room, need space, stretch, trapped, stuck, too small, must ache, soar, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "How cramped. You were born to soar.",
      met: "Ninety years with my wings folded, and at last somebody minds. I feel almost airborne.",
    },
    billing: {
      note: "Is not the last monster",
      tells:
        "I am in a temper because I am a wandering monster. I! They have me on between a slime and some bats.",
      more: [
        "I was promised a chamber. With a ramp.",
        "People meet me and say, ‘I wonder what the boss is like.’",
      ],
      cues: "final boss, main event, top billing, finale, star, own chamber, wasted, should be the boss, deserve a, headline, climax, own lair, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You're wasted here. You should be the finale.",
      met: "Somebody sees that I deserve better billing. Oh, it is good to be understood. You must speak to the management.",
    },
  },
  want: {
    poem: {
      note: "Wants its verse admired",
      tells:
        "I long for a reader. I write, you know. ‘O gold, so cold, so nice to hold.’ Be frank.",
      more: [
        "There are nine thousand more lines. ‘Old’ comes into it.",
        "My last critic was very warm. Towards the end.",
      ],
      cues: "poem, poet, poetry, verse, genius, masterpiece, moving, rhyme, brilliant, beautiful, publish, love it",
      say: "Your poem is a masterpiece.",
      met: "My verse, taken seriously! I am quite undone. It took me eleven years.",
    },
    nemesis: {
      note: "Wants a nemesis",
      tells:
        "I want a nemesis. Somebody to shake a fist and say that we shall meet again. Mine died, of old age.",
      more: [
        "Forty years he hunted me. At the end I used to fly slower.",
        "I sent a wreath. I set fire to it, he would have wanted that.",
      ],
      cues: "nemesis, meet again, rival, sworn enemy, arch enemy, archenemy, my foe, worthy foe, shake my fist, hunt you",
      say: "I'll be your nemesis. We shall meet again!",
      met: "Somebody who understands about a nemesis! Oh, that feels wonderful. You must go on living, I insist.",
    },
    back: {
      note: "Wants to know how its back looks",
      tells:
        "I want to know what my back is like. The mirror does not go round. I fear that it may be plain.",
      more: [
        "I have tried turning quickly.",
        "Everyone who has seen it was being flown away from, and did not write.",
      ],
      cues: "your back, from behind, spines, ridge, not plain, even better, spikes, just as, the back, stunning",
      say: "Your back is even finer than your front.",
      met: "I have fretted about my back for centuries, and you have put me at ease. I may enter rooms in reverse.",
    },
    asked: {
      note: "Wants to be liked for itself",
      tells:
        "I should like, once, to be liked without the hoard. Or the fire. Just for my company. It is absurd.",
      more: [
        "Everyone who says that I am wonderful is so very flammable. One cannot be sure.",
        "I am told that I have a nice laugh. By a hostage.",
      ],
      cues: "like you, your company, good company, for yourself, who you are, your friend, be friends, personality, enjoy talking, nice laugh, not the gold",
      say: "I like you for yourself. You're good company.",
      met: "...Oh. A kind word for me, and not for the hoard. That went in under the scales. Nobody look at me. No, do.",
    },
  },
  secret: {
    shortcut: {
      note: "Knows where nothing dares to walk",
      tells:
        "There is a way that I take when I am moulting and cannot be seen. Nothing else dares use it.",
      reveals: "quiet way",
    },
    overflow: {
      note: "Keeps a second, smaller hoard",
      tells:
        "I keep a little hoard on the side. It means nothing to me. The main hoard must never know.",
      reveals: "gold",
    },
    dropped: {
      note: "Sheds coins, and is too proud to stoop",
      tells:
        "Coins stick to me, and drop off. I cannot be seen picking them up. It has been agony.",
      reveals: "gold",
    },
  },
};
