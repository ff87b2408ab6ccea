import type { Subject } from "../../voice.ts";

export const subjects: Record<string, Subject> = {
  wellbeing: {
    lines: [
      "Mustn't grumble. Bad knee, slow week, and I'm stood in a drain.",
      "You're the first to ask who wasn't playing for time.",
    ],
  },
  age: {
    lines: [
      "Forty-odd. Eleven years in this trade, and they count double.",
      "The poster says thirty. I've not written in.",
    ],
  },
  home: {
    lines: [
      "I rent an alcove. It's extra for the back wall.",
      "I'm from a village you'd not know. It's much nicer since I left, they say.",
    ],
  },
  likes: {
    lines: [
      "I press flowers. Other people's.",
      "I like a column of figures that comes out. It's happened twice.",
    ],
  },
  food: {
    lines: [
      "Whatever the customers packed. I've had a great deal of other people's egg.",
      "I'd kill for a hot dinner. That's not a figure of speech, it's a quote.",
    ],
  },
  eating: {
    lines: [
      "Not if I can help it. You can only kill a customer once.",
      "I want the purse. What's attached to it is your own affair.",
    ],
  },
  family: {
    lines: [
      "Mother thinks I'm in insurance. I've not had to lie much.",
      "There's a sister who went into law. We don't speak of her.",
    ],
  },
  friends: {
    lines: [
      "I have associates. It's like friends, but you sit facing the door.",
      "It's a lonely trade. You meet such a lot of people, and it's always the same conversation.",
    ],
  },
  nature: {
    cues: "are you a bandit",
    lines: [
      "Human, under the mask. Bandit's just what I do. And am, and will be hanged as.",
      "I think of it as tax, without the roads.",
    ],
  },
  looks: {
    cues: "mask, masks",
    lines: [
      "The mask's company policy. It's so we can't recognise each other and form a union.",
      "I've a tan line you wouldn't believe.",
    ],
  },
  weapon: {
    cues: "cudgel, club",
    lines: [
      "The cudgel's the firm's. I have to sign it out.",
      "Swords are for show. Nobody ever wanted a second opinion on a cudgel.",
    ],
  },
  dungeon: {
    lines: [
      "It's a hole with one way in, and everybody who comes has brought money. Location is everything.",
      "Nobody knows who owns it. Somebody puts the rent up, though.",
    ],
  },
  surface: {
    lines: [
      "I miss the road. Hedges. You can't lurk properly without a hedge.",
      "I can't go back up. I'm wanted, and not in the nice way.",
    ],
  },
  party: {
    lines: [
      "Pleased to meet you. I shan't use the names, it makes it harder.",
      "Three of you, no insurance, and a plan that's just ‘down’. I was the same.",
    ],
  },
  hoard: {
    lines: [
      "My savings wouldn't buy the sock they're in.",
      "The official pension is that they cut you down before the crows come.",
    ],
  },
  pay: {
    cues: "nine parts, percentage, commission",
    lines: [
      "One part in ten, less breakages. The chief has the other nine for having the idea.",
      "I'd do anything for a straight share. Even work.",
    ],
  },
  quitting: {
    cues: "go straight",
    lines: [
      "I think about it nightly. I'd need a share somewhere else to go to.",
      "There's a leaving do. It's you, running, and the others behind.",
    ],
    offered: ["If that's an offer, let's put a figure on it.", "share"],
  },
  fear: {
    lines: ["Auditors.", 'And getting old in this job. Shouting "stand and deliver" sitting down.'],
  },
  dreams: {
    lines: [
      "I sleep days, on the takings. It's not as lumpy as I'd like.",
      "I dream that somebody hands it over and says ‘keep the change’.",
    ],
  },
  music: {
    lines: [
      "There's a ballad about me. Well, I'm in it. I'm ‘and others’.",
      "I can't sing on the job. It gives away the pillar.",
    ],
  },
  love: {
    lines: [
      "I was married. We met at work. I said ‘your money or your life’, and it got out of hand.",
      "It ended fairly. Half each. I've never been so happy as at that table.",
    ],
  },
  magic: {
    lines: [
      "I don't do wizards if I can help it. You reach in the pocket and something reaches back.",
      "One paid me in fairy gold. I'd a purse full of leaves, and the chief still took nine.",
    ],
  },
  adventurers: {
    lines: [
      "I was one. Add up the rope, the potions and the funerals, and you're paying to go.",
      "I get them on the way down, as a rule. There's no trade coming back up.",
    ],
  },
  peace: {
    lines: [
      "Suits me. Fighting's all cost. But I can't go back with nothing, so make it worth my while.",
      "I've never hit anyone who was talking percentages.",
    ],
    offered: ["Peace I can do. It's very reasonably priced.", "gold"],
  },
  death: {
    lines: [
      "I've been to the door twice. It's mostly waiting about.",
      "They say you can't take it with you. That's where I come in.",
    ],
  },
  gods: {
    lines: [
      "I'm a great supporter of the church. There's a bishop comes through every week.",
      "He's started bringing a second purse, just for me. It's nearly a friendship.",
    ],
  },
  joke: {
    lines: [
      "An honest man, a rich man and a bandit walk into a tavern. The bandit walks out, in a lovely coat.",
      "What's the difference between the chief and a leech? The leech drops off.",
    ],
  },
  drink: {
    lines: [
      "Not on duty. I once robbed the same man three times and we both cried.",
      "A pint of mild, by a fire, with my back to the room. That's the dream.",
    ],
  },
  kin: {
    cues: "other bandits, many bandits, more bandits, all bandits, gang, the firm, colleagues",
    lines: [
      "There's thirty of us in the firm, and twenty-nine are planning something.",
      "Decent people, mostly. I'd not leave them alone with a hot stove.",
    ],
  },
  others: {
    lines: [
      "Goblins undercut us. Snakes read the small print. You can't rob a rock, I've tried.",
      "Dragons are just us, with capital.",
    ],
  },
  hanged: {
    cues: "gallows, scaffold, noose, been hanged, get hanged, were hanged, hanged twice, the hanging",
    lines: [
      "First time, the rope broke. Second time, I'd sold them the rope.",
      "I'm an inch and a half taller than I started.",
    ],
  },
  hats: {
    cues: "hats, hat",
    lines: [
      "Forty-one hats. Each one belonged to somebody who said ‘you'll regret this’.",
      "I do, a bit. There's nowhere to put them.",
    ],
  },
  horse: {
    cues: "horse, horses",
    lines: [
      "I've a horse, upstairs, on a meter.",
      "He's called Alibi. I was with him all evening.",
    ],
    offered: ["If you want to help the horse, he takes cash.", "gold"],
  },
  magistrates: {
    cues: "magistrate, court, lawyer, trial, the law, a judge, the judge",
    lines: [
      "One called me ‘a stain on the county’. I had it put on my cards.",
      "I've nothing against the law. We've sent each other a lot of business.",
    ],
  },
  writing: {
    cues: "in writing, contract, paperwork, can you write",
    lines: [
      "I can do numbers. Letters I never saw the profit in.",
      "I sign with an X. It's not my real X.",
    ],
    offered: ["Never mind the ink. Say the figure and shake.", "share"],
  },
  overheads: {
    cues: "overheads, expenses, the bill, quota, invoice",
    lines: [
      "Mask, cudgel hire, wear on the voice. People think it's all profit.",
      "I'm three purses behind this week, and it's only the night it is.",
    ],
  },
  purse: {
    cues: "purse, purses",
    lines: [
      "I can tell a purse by the sound. Yours says ‘recently optimistic’.",
      "It's not the money, it's the little drawstrings. I've never got tired of them.",
    ],
  },
  policy: {
    cues: "company policy, policy, the rules",
    lines: [
      "There's a handbook. No names, no credit, no falling in love with the coach party.",
      "Rule nine is that there's no rule about the chief.",
    ],
  },
  partners: {
    cues: "partnership, partners",
    lines: [
      "Partners. Two names on the sack. I get a lump just saying it.",
      "I'd be a good one. I'd only steal from you what you'd expect.",
    ],
    offered: ["Then let's do it properly.", "share"],
  },
  became: {
    cues: "become a bandit, became a bandit, end up robbing, end up here, end up a bandit, start robbing, get into this, got into this, an adventurer, the accounts, turn to crime",
    lines: [
      "I was an adventurer. One night I added up the rope, the potions and the funerals, and the only one in profit was the man who'd robbed us.",
      "I asked if he was hiring. He took my boots and said Monday.",
    ],
  },
  mother: {
    cues: "your mother, your mum, your mom, insurance, she found out",
    lines: [
      "Mother thinks I'm in insurance. If she found out she'd say nothing, for years, at every meal.",
      "I send money home. I wash it first.",
    ],
  },
  sister: {
    cues: "your sister",
    lines: [
      "My sister went into law. Same work, but she gets a wig.",
      "She prosecuted me once. Very fair, I thought.",
    ],
  },
  rent: {
    cues: "rent, landlord",
    lines: [
      "Six gold a week for an alcove, to a landlord I've never seen. That's why I'm stood here.",
      "I tried robbing the rent man. He put it on the rent.",
    ],
  },
  bishop: {
    cues: "bishop, bishops",
    lines: [
      "The Bishop of Nether Wick. He comes through every week at nine, and I rob him, and he forgives me.",
      "He's started bringing a second purse, just for me.",
    ],
  },
  poster: {
    cues: "poster, posters, your chin, are you wanted",
    lines: [
      "It's up in every tavern. Wanted for robbery, and they've given me somebody else's chin.",
      "I've been arrested less since. I'd still rather have the chin.",
    ],
  },
  knee: {
    cues: "your knee, bad knee, the knee, this knee, my knee",
    lines: [
      "I jumped out at a coach from too high a wall. The knee's never forgiven me.",
      "It tells me when it's raining upstairs. That's all the news I get.",
    ],
  },
  moor: {
    cues: "moor, moors",
    lines: [
      "A moor, a moon, a black horse and a coach coming. That's what I signed up for. I got a corridor.",
      "I've never seen one. I understand they're damp, so I'm halfway.",
    ],
  },
  survey: {
    cues: "survey",
    lines: [
      "It's one question. ‘Where do you keep your money.’ The response rate's excellent.",
      "Nine out of ten say the sock.",
    ],
  },
  cuff: {
    cues: "cuff, the speech",
    lines: [
      "I keep the speech on my cuffs. ‘Stand and’ on the left, ‘deliver’ on the right.",
      "I washed the shirt once, and had to mime for a week.",
    ],
  },
  doctor: {
    cues: "doctor, what note",
    lines: [
      "The doctor says I'm to avoid being hit. It's my nerves, and the rest of me.",
      "I was robbing him at the time, so he was very thorough.",
    ],
  },
  appraisal: {
    cues: "appraisal",
    lines: [
      "The chief does them yearly. Mine said ‘lacks menace, good with change’.",
      "I've been set a target of two snarls a night.",
    ],
  },
  dukes: {
    cues: "duke, dukes",
    lines: [
      "The Duke of Marl said he'd see me hanged. He did, too. Waved.",
      "I had his watch off him on the way up the steps.",
    ],
  },
  twoMore: {
    cues: "other customers, your shift, two more to do, which two",
    lines: [
      "I've a wool merchant at ten and some pilgrims after. Then I can go home.",
      "The pilgrims are hardly worth it, but they do look forward to it.",
    ],
  },
  transfer: {
    cues: "transfer",
    lines: [
      "I put in to work a lower floor, for the better purses. The one who got it was eaten on his first day.",
      "They sent round a card. I signed it, and kept the collection.",
    ],
  },
  ballad: {
    cues: "ballad, ballads, green hats",
    lines: [
      "In the ballads we've green hats and share everything out under a tree. I joined on the strength of it.",
      "I'm in one myself. I'm ‘and others’.",
    ],
  },
  pension: {
    cues: "pension",
    lines: [
      "The firm's pension is that they cut you down before the crows come.",
      "You have to have done ten years.",
    ],
  },
  widows: {
    cues: "widow, widows",
    lines: [
      "I tell them they can't be old enough to be one. They hand it over like lambs.",
      "One tipped me. I've never felt so low.",
    ],
  },
};
