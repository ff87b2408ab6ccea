import type { FollowUps } from "../../../voice.ts";

export const selves: FollowUps = {
  "I'm in ambushes. Nights, mostly. It's nine hours behind a pillar and one minute of meeting people.":
    {
      asked: [
        [
          "nine hours, bored, boring, do you do, pass, think",
          "I do sums, and name the cracks. You can't read, it gives away the pillar.",
        ],
        ["pillar, which, where", "That one. There's a worn place the shape of my shoulder."],
        [
          "like, enjoy, best",
          "I like the minute. It's the only time anybody's pleased to see me go.",
        ],
        "I hide, somebody comes by, and I step out and say the words. It's mostly the hiding.",
      ],
      told: ["It's not what the ballads led me to expect. They skip the nine hours."],
    },
  "The knees go first. It's all the crouching.": {
    asked: ["Eleven years at a half-squat. I creak so loud now that it spoils the surprise."],
    told: ["I put in for a stool. They said it wasn't menacing."],
  },
  "I once lay in wait so long that I was robbed.": {
    asked: [
      ["who", "A younger man, from the same firm. He didn't know me in the mask."],
      "I'd dropped off. He took my boots, my cudgel and my place behind the pillar.",
    ],
    told: ["It was very nicely done, I'll say that. I hardly woke."],
  },
  "I do the gang's books. Tally sticks, really. I only rob to keep my hand in.": {
    asked: [
      [
        "tally, sticks",
        "A notch for every coin. It's been a poor year, I can carry it all in one hand.",
      ],
      [
        "profit, how's business, how much, doing, make, cook, skim",
        "We made a loss last year. On stealing.",
      ],
      ["like, prefer, enjoy", "I prefer the books. A column of figures never screams."],
      "I count what comes in, and take off what the chief wants, and write down nought. It's steady work.",
    ],
    told: ["Somebody has to. The others count on their fingers, and they've not all got ten."],
  },
  "We keep three sets. One for the chief, one for the law, and one to burn for warmth.": {
    asked: [
      "The chief's says we're rich, the law's says we're a choir, and the third's quite accurate. That's the one we burn.",
    ],
  },
  "Last year we made a loss. On stealing. I've been through it twice.": {
    asked: [
      "Masks, cudgel hire, the chief's villa. The stock's free and we still can't make it pay.",
    ],
    told: ["I keep thinking I've dropped a notch somewhere."],
  },
  "I handle complaints. People come to say they've been robbed, and I rob them.": {
    asked: [
      [
        "complain, anyone, who, come, really",
        "Two or three a week. They've usually brought a bit extra, for legal fees.",
      ],
      ["twice, again, back", "Nobody's ever come twice. We count that as satisfied."],
      "There's a little window with a sign. They tell me what was taken, and I ask if there was anything we missed.",
    ],
    told: [
      ["complain, complaint", "Certainly. Have you anything left on you."],
      "It's the only department that's ever met its targets.",
    ],
  },
  "It's a very efficient department. Nobody's ever come twice.": {
    told: ["We got a commendation. I had it off the man who brought it."],
  },
  "One man just wanted to be listened to. I had his watch, but I did listen.": {
    asked: [
      "His wife had left, and he'd nobody to tell. I gave him an hour, which I timed on his watch.",
    ],
  },
  "Ransoms and returns. I look after hostages until somebody wants them back.": {
    asked: [
      [
        "how many, hostages, who, any, now, at the moment",
        "Just the one at present. A viscount. We've had him six years.",
      ],
      [
        "nobody, no one, if they don't, what if, happens",
        "Then they stay on. We find them little jobs.",
      ],
      ["treat, feed, hurt, well", "Three meals and a blanket. They're stock, you keep them nice."],
      "I feed them, air them, and write to the family. It's like keeping an inn where nobody can leave.",
    ],
    told: ["You get fond of them. That's the hazard of the job."],
  },
  "We've had one viscount for six years. His family send a little something to keep him.": {
    asked: [
      ["why, keep, want him", "They pay us not to send him back. I gather he played the bugle."],
      "He was meant to be a fortnight. Then the family wrote to ask what we'd take to hang on to him.",
    ],
    told: ["It's our only regular income. We're all very careful of him."],
  },
  "He does the washing-up now. He's never been happier.": {
    asked: ["Nobody ever gave him anything to do before. He sings while he dries."],
  },
  "The chief's Black Gerald. He leads from the rear. The rear's a villa on the coast.": {
    asked: [
      [
        "villa, coast, been, seen",
        "I've seen a drawing. It's got nine bedrooms, and I paid for one of the stairs.",
      ],
      [
        "met, meet, see him, visit, come",
        "Once. He took my coat, and I thought he was being polite.",
      ],
      ["black, why, name", "It's the beard. It was, anyway. I hear he dyes it."],
      "He founded the firm, and hasn't been near a robbery since. He gets nine parts in ten, by post.",
    ],
    told: ["He says he's with us in spirit. It's the only part of him that's cheap to send."],
  },
  "He sends a card every summer, with the new quotas on.": {
    asked: ["There's a picture of the sea on the front. ‘Wish you were working harder.’"],
  },
  "I met him once. He took my coat, and I thought he was being polite.": {
    asked: ["At the firm's dinner. He said ‘let me take that’, and I've not seen it since."],
  },
  "The chief's an alderman, upstairs. He's very strong on crime.": {
    asked: [
      [
        "know, anyone, secret, town, caught, found out",
        "Nobody upstairs suspects. He chairs the committee for catching himself.",
      ],
      [
        "expose, report, turn him in, tell, blackmail",
        "Who'd I tell. He's the one you report it to.",
      ],
      ["name, who", "I'd better not. He's the one with the gold chain and the honest face."],
      "By day he makes speeches about bandits, and by night he takes nine tenths of us. It's very efficient.",
    ],
    told: ["He'll be mayor next year. We're all expected to vote twice."],
  },
  "He had me flogged once, in the morning, and docked me for lateness that night.": {
    asked: ["He had to be seen to do something. He winked, but he didn't count any slower."],
  },
  "He's opening an orphanage. I'd keep an eye on the lead.": {
    asked: ["The lead on the roof. He'll have it off by the first wet night."],
  },
  "Captain Merriweather. He robs the rich to give to the poor, and he's had himself declared poor.":
    {
      asked: [
        [
          "poor, how, declared, legal",
          "He filled in a form. He's the only poor man in the county, officially, so it all goes to him.",
        ],
        ["you, any, get", "I applied to be poor, but I was told there wasn't a vacancy."],
        "He wears green and makes speeches about justice. Then he gives it all to the needy, and has it carried to his tent.",
      ],
      told: ["There's a ballad about how generous he is. He commissioned it."],
    },
  "He wears green, and laughs with his fists on his hips. You can't imagine how it wears.": {
    asked: ["‘Ha ha!’ Like that, at breakfast. Every day for eleven years."],
  },
  "We're contractually merry.": {
    asked: ["It's clause four. We've to slap a thigh hourly, or it's docked."],
    told: ["Ho ho. Sorry, it was on the hour."],
  },
  "The chief's nine. He inherited. He's the most frightening man I've ever worked for.": {
    asked: [
      [
        "nine, years old, child, kid, boy, really",
        "Nine and a half. He's very firm about the half.",
      ],
      [
        "frightening, scary, why, what does he, so bad",
        "He's no sense of proportion. He had a man thrown in the river over a conker.",
      ],
      [
        "inherit, father, dad, from",
        "From his father, who fell off a coach. We think the boy was only watching.",
      ],
      "His father left him the firm. He's got no mercy and an early bedtime, and we live for the bedtime.",
    ],
    told: ["You laugh. You've not seen him when he's missed his nap."],
  },
  "His mother does the driving.": {
    asked: ["He can't reach the reins. She waits round the corner with a sandwich."],
  },
  "Last month we held up a bullion cart and he made us take the horse's hat.": {
    asked: ["It was straw, with holes for the ears. We left the bullion. He wanted the hat."],
  },
  "The trouble with robbing is that I keep one coin in ten, and out of that I hire the cudgel.": {
    asked: [
      [
        "hire, cudgel, own, buy, rent",
        "It's the firm's. Two coppers a night, and I pay for dents.",
      ],
      [
        "who gets, other nine, rest, where",
        "The chief. He has the other nine for having the idea.",
      ],
      [
        "why stay, why do you, quit, leave, put up",
        "I'm behind on the cudgel. They won't let you leave owing.",
      ],
      "I do the lurking, the shouting and the running, and hand over nine tenths. Then they bill me for the stick.",
    ],
  },
  "I worked it out once. I'd clear more as the victim.": {
    asked: ["The victim at least keeps his boots and gets some sympathy. I get neither."],
  },
  "When I raised it, he charged me for the meeting.": {
    asked: ["Two gold for the room, and one for the biscuit. I didn't have the biscuit."],
  },
  "One coin in ten, all these years, and you're the first to think I'm worth more. That's gone right through the mask.":
    {
      asked: ["I might ask for two in ten. Or I might hear a better offer, from somebody."],
      told: ["I'm all right. It's just that nobody's ever done the sum and been cross."],
    },
  "I need the figures. I was passed over for lieutenant, for a man whose whole idea is an eyepatch.":
    {
      asked: [
        [
          "eyepatch, eye, real, need",
          "There's nothing wrong with the eye. He swaps it over at lunch.",
        ],
        ["who, name", "Dennis. He's been with us eight months."],
        ["figures, what", "Takings. If I bring in enough, they'll have to look at me next time."],
        "Eleven years I'd put in. Then he turns up looking piratical, and the chief says he's got ‘presence’.",
      ],
    },
  "There's nothing wrong with the eye. He swaps it over at lunch.": {
    asked: ["He says it rests them in turn. Everybody knows, and they still call him One-Eye."],
    told: ["I've pointed it out. They said I was being negative."],
  },
  "I trained him. I showed him which end of the cudgel.": {
    asked: ["He held it by the thick end for a week. Now he signs my time sheet."],
  },
  "I've been sore about that promotion for a year, and it's taken a stranger to care. Thank you.": {
    asked: ["There's another round in spring. I may not wait for it."],
    told: ["I'd have been a good lieutenant. I'd drawn up a rota."],
  },
  "I've a point to prove. They've put my poster up, and the reward's four gold. There's a lost cat at six.":
    {
      asked: [
        ["cat", "It's called Mittens. It's done nothing, and it's worth half as much again."],
        [
          "should, deserve, how much, want, worth",
          "Fifty. I'd not be greedy. I'd just like to beat the cat.",
        ],
        [
          "what did you, for what, crimes, done",
          "Eleven years of highway robbery. Four gold. It's about a farthing a coach.",
        ],
        "A bandit's reward is his standing in the trade. Mine's four gold, and the lads have seen it.",
      ],
    },
  "And they've drawn me like a potato with a secret.": {
    asked: ["All lumps, and a sly look. Mother's got it on the dresser."],
  },
  "A man recognised me last week and couldn't be bothered.": {
    asked: ["He looked at me, looked at the poster, and worked out it wasn't worth the walk."],
  },
  "That poster's been eating at me, and you took it seriously. I feel worth double figures.": {
    told: ["Ten, say. Or eleven. I'm not going to get above myself."],
  },
  "I do adventurers because mine left me here. ‘Hold the rope,’ they said. That was eleven years ago.":
    {
      asked: [
        [
          "rope, what was, other end, where",
          "It went down a shaft, and they went down it. There was another way out at the bottom.",
        ],
        [
          "come back, came back, see them, since, ever, happened to them",
          "Never. They've a statue in the town now.",
        ],
        ["why, left", "They found the treasure, and it divided better by three."],
        ["how long", "Two days. Then I thought I'd just give it a tug."],
        "I was the fourth in a party like yours. They climbed down, found the gold, and went home the other way.",
      ],
    },
  "I held it for two days.": {
    asked: ["I thought they were being thorough. I didn't like to let go, in case."],
  },
  "They've a statue now, in the town. There's a bit of rope in it, going off to one side.": {
    asked: ["Three heroes in bronze, gazing ahead. I'm the bit where the rope stops."],
  },
  "Eleven years since they left me, and nobody's minded till now. Excuse me. It's this mask, it makes the eyes run.":
    {
      asked: ["I've still got the rope. I might let go of it, now."],
      told: ["It's the wool. It's always been a very irritating mask."],
    },
  "What I want is a little inn. Same takings, but they come to you, and say thanks. I doubt I'd be any good.":
    {
      asked: [
        ["called, name, call it", "The Reasonable Arms. I've drawn the sign."],
        [
          "why not, why wouldn't, stopping, why do you doubt, any good, what's stopping",
          "I'd say ‘stand and deliver’ when I brought the soup. And nobody's ever told me I could.",
        ],
        ["where", "On a crossroads. I know all the good ones, professionally."],
        ["serve, food, drink, menu, cook", "Mild, a pie, and a bed with nobody under it."],
        "A fire, six tables, and people handing me money with a smile. I think about it behind the pillar.",
      ],
    },
  "I'd call it The Reasonable Arms.": {
    asked: ["Because the prices would be. And there'd be two arms on the sign, not raised."],
    told: ["I've had the name nine years. It's the rest that's the trouble."],
  },
  "I've most of the tankards already.": {
    asked: [
      "One from every inn I've been thrown out of. They don't match, but they've all got a story.",
    ],
  },
  "You're the first who hasn't laughed about the inn. I can nearly smell it. You'd have the room without the trapdoor.":
    {
      asked: [
        ["trapdoor", "Every inn has one. I'd only use it for people who were rude about the pie."],
        "It'd be the front room, with the good bed. No charge, the first night.",
      ],
      told: ["I'll start looking at premises. By the front door, for once."],
    },
  "I'd like to be trusted, once. Just to see what it's like. Somebody turning their back, and not as a trick.":
    {
      asked: [
        ["never, nobody, anyone, ever", "Not since I was six. I was left with a cake."],
        [
          "how, what would, what do, could we, can we",
          "You'd just say so, and mean it. Or look the other way for a bit.",
        ],
        ["rob, stab, steal, would you", "I don't know. That's partly why I'd like to find out."],
        "Everyone keeps a hand on their purse when I'm about. I'd like to see somebody not bother.",
      ],
    },
  "People count their rings after I've waved.": {
    asked: ["From across the street. I'm good, but I'm not that good."],
  },
  "My own mother asks for a receipt.": {
    asked: ["For birthday presents. She likes to know whose they were."],
  },
  "So that's what a bit of trust feels like. It's a stupid thing to give me, and I'll never forget it.":
    { told: ["I've not touched a thing, you'll notice. It's making my hands ache."] },
  "I want to be headhunted. In the nice sense. Somebody saying they could use a professional.": {
    asked: [
      [
        "what kind, what sort, doing what, what job, which",
        "Anything with a share and a bit of travel. A party of adventurers, say.",
      ],
      [
        "skills, good at, can you do, qualifications",
        "Locks, sums, and looking as if there's more of me behind the hedge.",
      ],
      ["nice sense, other sense", "I've had the other sense. He had a net."],
      "I'd like to be asked. Just once, somebody saying they'd heard good things and was I free.",
    ],
  },
  "I've references. They're all on posters.": {
    asked: ["‘Dangerous’, ‘cunning’, ‘do not approach’. You can't buy that sort of thing."],
  },
  "I can do locks, sums, and looking as if there's more of me behind the hedge.": {
    asked: ["You rustle it and do a few voices. I was once nine men for a whole afternoon."],
  },
  "Somebody thinks I'm fit for better work. I've stood up straighter, look.": {
    told: ["I could start at once. You'd only have to name a share."],
  },
  "I'd like someone to say it was a good hold-up. You put the work in, and all you get is ‘help’.":
    {
      asked: [
        [
          "good, what makes, how",
          "Timing, clear speech, and nobody hurt. I'd say you've had all three.",
        ],
        "I rehearse, you know. I'd just like one customer to say it was nicely done.",
      ],
    },
  "I came out of the shadow right on the word, you'll have noticed. That's timing.": {
    told: ["I count the footsteps. It's all done on the fourth."],
  },
  "I'd settle for ‘brisk and courteous’.": {
    asked: ["It's what I'd want on my headstone. Or the next poster."],
  },
  "All the work I put into a hold-up, and somebody's appreciated it. That's made my night.": {
    told: ["I'll go over it all again tonight, in the alcove. Thank you."],
  },
};
