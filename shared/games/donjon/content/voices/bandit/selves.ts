import type { Selves } from "../../voice.ts";

export const selves: Selves = {
  job: {
    ambush: {
      note: "Ambushes, nights",
      tells:
        "I'm in ambushes. Nights, mostly. It's nine hours behind a pillar and one minute of meeting people.",
      more: [
        "The knees go first. It's all the crouching.",
        "I once lay in wait so long that I was robbed.",
      ],
      cues: "ambush, ambushes, pillar, nights",
    },
    books: {
      note: "Does the gang's books",
      tells: "I do the gang's books. Tally sticks, really. I only rob to keep my hand in.",
      more: [
        "We keep three sets. One for the chief, one for the law, and one to burn for warmth.",
        "Last year we made a loss. On stealing. I've been through it twice.",
      ],
      cues: "books, bookkeeper, accountant, tally, sticks",
    },
    complaints: {
      note: "Handles complaints",
      tells: "I handle complaints. People come to say they've been robbed, and I rob them.",
      more: [
        "It's a very efficient department. Nobody's ever come twice.",
        "One man just wanted to be listened to. I had his watch, but I did listen.",
      ],
      cues: "complaints, complain, complaint, department",
    },
    ransoms: {
      note: "Ransoms and returns",
      tells: "Ransoms and returns. I look after hostages until somebody wants them back.",
      more: [
        "We've had one viscount for six years. His family send a little something to keep him.",
        "He does the washing-up now. He's never been happier.",
      ],
      cues: "ransom, hostage, hostages, viscount, returns",
    },
  },
  boss: {
    gerald: {
      note: "Black Gerald, who is on a beach",
      tells: "The chief's Black Gerald. He leads from the rear. The rear's a villa on the coast.",
      more: [
        "He sends a card every summer, with the new quotas on.",
        "I met him once. He took my coat, and I thought he was being polite.",
      ],
      cues: "gerald, black gerald, villa",
    },
    alderman: {
      note: "An alderman, by day",
      tells: "The chief's an alderman, upstairs. He's very strong on crime.",
      more: [
        "He had me flogged once, in the morning, and docked me for lateness that night.",
        "He's opening an orphanage. I'd keep an eye on the lead.",
      ],
      cues: "alderman, orphanage, politician",
    },
    captain: {
      note: "Captain Merriweather, a man of the people",
      tells:
        "Captain Merriweather. He robs the rich to give to the poor, and he's had himself declared poor.",
      more: [
        "He wears green, and laughs with his fists on his hips. You can't imagine how it wears.",
        "We're contractually merry.",
      ],
      cues: "merriweather, captain, merry",
    },
    boy: {
      note: "The old chief's son, aged nine",
      tells: "The chief's nine. He inherited. He's the most frightening man I've ever worked for.",
      more: [
        "His mother does the driving.",
        "Last month we held up a bullion cart and he made us take the horse's hat.",
      ],
      cues: "aged nine, he's nine, child, inherited, little boy, a kid",
    },
  },
  grievance: {
    tenth: {
      note: "Keeps one coin in ten",
      tells:
        "The trouble with robbing is that I keep one coin in ten, and out of that I hire the cudgel.",
      more: [
        "I worked it out once. I'd clear more as the victim.",
        "When I raised it, he charged me for the meeting.",
      ],
      cues: "robbing you, robbed, ripped off, rip off, exploited, cheated, daylight robbery, keep more, underpaid, union, one in ten, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "One in ten? He's the one robbing you.",
      met: "One coin in ten, all these years, and you're the first to think I'm worth more. That's gone right through the mask.",
    },
    passed: {
      note: "Passed over for lieutenant",
      tells:
        "I need the figures. I was passed over for lieutenant, for a man whose whole idea is an eyepatch.",
      more: [
        "There's nothing wrong with the eye. He swaps it over at lunch.",
        "I trained him. I showed him which end of the cudgel.",
      ],
      cues: "promotion, promoted, lieutenant, should have been you, passed over, eyepatch, deserved it, earned it, overlooked, better than him, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You should have been promoted.",
      met: "I've been sore about that promotion for a year, and it's taken a stranger to care. Thank you.",
    },
    poster: {
      note: "Its wanted poster is an insult",
      tells:
        "I've a point to prove. They've put my poster up, and the reward's four gold. There's a lost cat at six.",
      more: [
        "And they've drawn me like a potato with a secret.",
        "A man recognised me last week and couldn't be bothered.",
      ],
      cues: "worth more, reward, bounty, poster, at least, hundred, thousand, notorious, infamous, insulting, cat, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "You're worth a bounty of five hundred at least.",
      met: "That poster's been eating at me, and you took it seriously. I feel worth double figures.",
    },
    party: {
      note: "Was left behind by its old party",
      tells:
        "I do adventurers because mine left me here. ‘Hold the rope,’ they said. That was eleven years ago.",
      more: [
        "I held it for two days.",
        "They've a statue now, in the town. There's a bit of rope in it, going off to one side.",
      ],
      cues: "abandoned, left you, leave you, never leave, betrayed, come back for, rope, left behind, wouldn't do that, loyal, unfair, not fair, sorry to hear, that's awful, that's terrible, poor you, that sucks, deserve better",
      say: "They should never have left you behind.",
      met: "Eleven years since they left me, and nobody's minded till now. Excuse me. It's this mask, it makes the eyes run.",
    },
  },
  want: {
    inn: {
      note: "Wants to keep an inn",
      tells:
        "What I want is a little inn. Same takings, but they come to you, and say thanks. I doubt I'd be any good.",
      more: ["I'd call it The Reasonable Arms.", "I've most of the tankards already."],
      cues: "an inn, your inn, innkeeper, landlord, landlady, be good at, i'd stay, i'd drink, great idea, good idea, go for it, you should",
      say: "You'd make a fine innkeeper. I'd stay there.",
      met: "You're the first who hasn't laughed about the inn. I can nearly smell it. You'd have the room without the trapdoor.",
    },
    trust: {
      note: "Wants to be trusted",
      tells:
        "I'd like to be trusted, once. Just to see what it's like. Somebody turning their back, and not as a trick.",
      more: ["People count their rings after I've waved.", "My own mother asks for a receipt."],
      cues: "trust, trusted, believe you, honest, faith in you, rely on, good person, your word, trustworthy, honourable",
      say: "I trust you.",
      met: "So that's what a bit of trust feels like. It's a stupid thing to give me, and I'll never forget it.",
    },
    job: {
      note: "Wants an honest offer of work",
      tells:
        "I want to be headhunted. In the nice sense. Somebody saying they could use a professional.",
      more: [
        "I've references. They're all on posters.",
        "I can do locks, sums, and looking as if there's more of me behind the hedge.",
      ],
      cues: "could use, hire you, hiring, work for us, work with us, a job, vacancy, position, employ, need someone, your skills, need you",
      say: "We could use a professional like you.",
      met: "Somebody thinks I'm fit for better work. I've stood up straighter, look.",
    },
    review: {
      note: "Wants its work admired",
      tells:
        "I'd like someone to say it was a good hold-up. You put the work in, and all you get is ‘help’.",
      more: [
        "I came out of the shadow right on the word, you'll have noticed. That's timing.",
        "I'd settle for ‘brisk and courteous’.",
      ],
      cues: "hold up, holdup, best robbery, good robbery, well done, professional, impressive, five stars, good at, your timing, best bandit, courteous",
      say: "This is the most professional hold-up I've ever had.",
      met: "All the work I put into a hold-up, and somebody's appreciated it. That's made my night.",
    },
  },
  secret: {
    rota: {
      note: "Knows the ambush rota",
      tells: "I've seen the ambush rota. There's a stretch that nobody's covering.",
      reveals: "quiet way",
    },
    pension: {
      note: "Has a pension under a flagstone",
      tells: "The chief gets nine parts in ten of what he hears about. The rest's my pension.",
      reveals: "gold",
    },
    drop: {
      note: "Knows where a ransom was left",
      tells: "There's a ransom nobody collected. We'd lost the hostage, and it seemed rude.",
      reveals: "gold",
    },
  },
};
