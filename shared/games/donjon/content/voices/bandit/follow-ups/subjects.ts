import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "Mustn't grumble. Bad knee, slow week, and I'm stood in a drain.": {
    asked: [
      ["knee", "I jumped out at a coach from too high a wall. It's never forgiven me."],
      ["drain, why", "It's the only spot with cover. You go where the pillar is."],
      [
        "slow, week, business",
        "Two pilgrims and a man with a cabbage. People aren't adventuring like they did.",
      ],
      "It's the usual. Damp feet, short takings, and the rent coming.",
    ],
    told: ["It could be worse. I've been hanged, you know."],
  },
  "Forty-odd. Eleven years in this trade, and they count double.": {
    asked: [
      "It's the night air and the running. I've the knees of a man of ninety, and I'd like to give them back.",
    ],
  },
  "I rent an alcove. It's extra for the back wall.": {
    asked: [
      ["how much, rent, cost", "Six gold a week. The back wall's another one."],
      "It's a dent in the corridor with a curtain. I can lie down in it, in instalments.",
    ],
    told: ["It's handy for work. I can rob people without getting up."],
  },
  "I'm from a village you'd not know. It's much nicer since I left, they say.": {
    asked: ["Little Dunning. They've stopped locking the doors, I hear."],
  },
  "I press flowers. Other people's.": {
    asked: [
      [
        "flowers, where, what kind, favourite",
        "Buttonholes, mostly. And a bridal bouquet, once, which I felt badly about.",
      ],
      "I take them along with the purse, and put them in the account book. It's the only thing in there that's grown.",
    ],
    told: ["A man needs something gentle. I've a very nice primrose off a judge."],
  },
  "Whatever the customers packed. I've had a great deal of other people's egg.": {
    asked: [
      ["egg", "Everybody packs egg. You'd think one of them would bring a chop."],
      [
        "favourite, favorite, best, like",
        "A hot pie. I had one once off a baker, still warm, and nearly let him go.",
      ],
      "I take the sandwiches with the purse. It's a varied diet, but it's always been sat on.",
    ],
    told: ["If you've anything that isn't egg, I'd take it kindly."],
  },
  "Not if I can help it. You can only kill a customer once.": {
    asked: ["A live one comes back next year with more. It's just good husbandry."],
    told: ["It's business sense, not mercy. But it comes out the same for you."],
  },
  "Mother thinks I'm in insurance. I've not had to lie much.": {
    asked: [
      [
        "insurance, lie, how",
        "I tell her people pay me so that nothing bad happens to them. She's very proud.",
      ],
      [
        "know, find out, tell her, suspect, truth",
        "If she found out she'd say nothing, for years, at every meal.",
      ],
      [
        "see, visit, where, close",
        "I go at midwinter, with the mask in my pocket. I send money monthly.",
      ],
      "She lives upstairs, and tells the neighbours I'm doing well. I'd like to keep it so.",
    ],
    told: ["She keeps asking me to look at her policy. I dread it."],
  },
  "There's a sister who went into law. We don't speak of her.": {
    asked: [
      "She prosecuted me once. Very fair, I thought. Mother doesn't know about either of us.",
    ],
  },
  "I have associates. It's like friends, but you sit facing the door.": {
    asked: ["We drink together and count the change. I'd not call any of them in the night."],
    told: ["It's restful, in a way. Nobody can let you down."],
  },
  "Human, under the mask. Bandit's just what I do. And am, and will be hanged as.": {
    asked: ["Two arms, two legs, and a run of poor decisions. There's nothing special about it."],
  },
  "The mask's company policy. It's so we can't recognise each other and form a union.": {
    asked: ["If we knew each other we'd compare wages. As it is, I may be my own brother."],
  },
  "The cudgel's the firm's. I have to sign it out.": {
    asked: ["There's a book by the door. If it comes back dented, that's a week's money."],
  },
  "It's a hole with one way in, and everybody who comes has brought money. Location is everything.":
    { asked: ["Adventurers come in rich and in single file. You couldn't design it better."] },
  "I miss the road. Hedges. You can't lurk properly without a hedge.": {
    asked: ["A good hedge has blackberries and a view of the road. A pillar's just cold."],
  },
  "I can't go back up. I'm wanted, and not in the nice way.": {
    asked: ["Three counties and a bishop. I'd not get as far as the first pub."],
  },
  "Pleased to meet you. I shan't use the names, it makes it harder.": {
    asked: ["It's hard to cosh a person once you know they're called Eugene."],
    told: ["It's nothing against you. They seem nice names."],
  },
  "My savings wouldn't buy the sock they're in.": {
    asked: ["Three gold and a button. It's quite a good sock."],
  },
  "One part in ten, less breakages. The chief has the other nine for having the idea.": {
    asked: [
      ["breakages", "Cudgels, masks, teeth. Mine, that is."],
      [
        "why, put up, fair, stay",
        "It's that or be on the other end of it. Nobody's made me a better offer.",
      ],
      "For every ten coins I take, nine go to the chief. I've never seen him do anything but count.",
    ],
    told: ["I know. I'd go tomorrow, for a straight share somewhere."],
  },
  "I think about it nightly. I'd need a share somewhere else to go to.": {
    asked: ["If a party offered me a cut of the loot, say. I'm only mentioning it."],
    told: ["It's the first step that's hard. After that it's mostly running."],
  },
  "Auditors.": {
    asked: [
      "They come in quietly and ask to see things. You can't cosh them, they just make a note.",
    ],
    told: [
      "I've faced the rope twice and slept like a baby. One came in spring, and I've not been right since.",
    ],
  },
  "I sleep days, on the takings. It's not as lumpy as I'd like.": {
    asked: ["Because there's not much of it. I'd give anything for a bad back."],
  },
  "There's a ballad about me. Well, I'm in it. I'm ‘and others’.": {
    asked: [
      [
        "sing, how does, hear",
        "‘Then up rode Bold Jack Harkaway, and others.’ That's me, at the end.",
      ],
      "It's forty verses about somebody else. I held his horse.",
    ],
    told: ["It's something. Most people aren't even others."],
  },
  "I was married. We met at work. I said ‘your money or your life’, and it got out of hand.": {
    asked: [
      [
        "what happened, end, still, where, divorce, why",
        "It ended fairly, half each. She wanted somebody who worked days.",
      ],
      [
        "she say, choose, pick, which",
        "She said ‘life’, and meant the whole of it. We had six years.",
      ],
      "She was in the coach and I was outside it. She laughed at the mask, and I forgot to take her purse.",
    ],
    told: ["Best night's work I ever did. I came home with nothing."],
  },
  "I don't do wizards if I can help it. You reach in the pocket and something reaches back.": {
    asked: ["I had a toad by the hand once, and it knew my name. Never again."],
  },
  "I was one. Add up the rope, the potions and the funerals, and you're paying to go.": {
    asked: [
      "Three years, and I finished forty gold down. I only went into crime for the security.",
    ],
  },
  "Suits me. Fighting's all cost. But I can't go back with nothing, so make it worth my while.": {
    asked: [
      [
        "how much, what would, like what, worth",
        "Gold for the way past, or a share if you want my company. Ask me the price.",
      ],
      "The chief counts what I bring back. Give me something to show him, or a reason to stop caring.",
    ],
    told: ["Good. Then it's only a matter of figures."],
  },
  "I've been to the door twice. It's mostly waiting about.": {
    asked: ["Hanged, both times. There's a lot of queueing, and then a bit of a jolt."],
  },
  "I'm a great supporter of the church. There's a bishop comes through every week.": {
    asked: [
      "Every Tuesday at nine. I rob him, he forgives me, and we ask after each other's knees.",
    ],
  },
  "An honest man, a rich man and a bandit walk into a tavern. The bandit walks out, in a lovely coat.":
    {
      asked: [
        "He's had it off the rich man. The honest one holds the door. It's funnier in the trade.",
      ],
      told: ["It goes down very well at hangings."],
    },
  "What's the difference between the chief and a leech? The leech drops off.": {
    asked: ["When it's full, I mean. The chief's never been full."],
  },
  "Not on duty. I once robbed the same man three times and we both cried.": {
    asked: ["I'd had two pints and kept going round the same pillar. He was very nice about it."],
  },
  "There's thirty of us in the firm, and twenty-nine are planning something.": {
    asked: ["The other one's me. And I'm thinking about it."],
  },
  "Goblins undercut us. Snakes read the small print. You can't rob a rock, I've tried.": {
    asked: ["It just stood there. I'd gone through the whole speech."],
  },
  "First time, the rope broke. Second time, I'd sold them the rope.": {
    asked: ["I'd sold them a bad batch, at a good price. It's the best deal I ever did."],
  },
  "Forty-one hats. Each one belonged to somebody who said ‘you'll regret this’.": {
    asked: ["I keep them in the alcove. I can't get in it myself now."],
  },
  "I've a horse, upstairs, on a meter.": {
    asked: [
      "He's tied outside an inn, at a penny an hour. It's been eleven years, I daren't go back.",
    ],
  },
  "One called me ‘a stain on the county’. I had it put on my cards.": {
    asked: ["It's good for trade. People like to be robbed by somebody with a reference."],
  },
  "I can do numbers. Letters I never saw the profit in.": {
    asked: ["You can't spend a letter. I know X, and I get by."],
  },
  "Mask, cudgel hire, wear on the voice. People think it's all profit.": {
    asked: ["It comes to about a tenth of the takings. Which is what I get."],
  },
  "I can tell a purse by the sound. Yours says ‘recently optimistic’.": {
    asked: ["It's all in the clink. Gold's a low note, and hope's a sort of rattle."],
  },
  "There's a handbook. No names, no credit, no falling in love with the coach party.": {
    asked: ["It's forty pages, and we're charged for it. I've had it read to me."],
  },
  "Partners. Two names on the sack. I get a lump just saying it.": {
    asked: ["Equal shares, and nobody in a big chair. You'd only have to name the figure."],
  },
  "I was an adventurer. One night I added up the rope, the potions and the funerals, and the only one in profit was the man who'd robbed us.":
    { asked: ["He had new boots and went home at night. I thought, that's the job for me."] },
  "Mother thinks I'm in insurance. If she found out she'd say nothing, for years, at every meal.": {
    asked: ["She'd just pass the potatoes in a certain way. I'd sooner hang."],
  },
  "My sister went into law. Same work, but she gets a wig.": {
    asked: ["She takes people's money in a dark room too. But they thank her."],
  },
  "Six gold a week for an alcove, to a landlord I've never seen. That's why I'm stood here.": {
    asked: ["A man comes round on Fridays. If you're short, he takes the curtain."],
  },
  "The Bishop of Nether Wick. He comes through every week at nine, and I rob him, and he forgives me.":
    { asked: ["He could go another way. I think he likes having somebody to forgive."] },
  "It's up in every tavern. Wanted for robbery, and they've given me somebody else's chin.": {
    asked: ["It's a weak, sloping sort of chin. I've written to the artist."],
  },
  "I jumped out at a coach from too high a wall. The knee's never forgiven me.": {
    asked: ["Twelve feet, on to cobbles. I said ‘stand and deliver’ lying down."],
  },
  "A moor, a moon, a black horse and a coach coming. That's what I signed up for. I got a corridor.":
    { asked: ["It's in all the pictures. Nobody draws a highwayman in a drain."] },
  "It's one question. ‘Where do you keep your money.’ The response rate's excellent.": {
    asked: ["I show them the cudgel first. It concentrates the mind."],
  },
  "I keep the speech on my cuffs. ‘Stand and’ on the left, ‘deliver’ on the right.": {
    asked: ["It goes out of my head when they look at me. It's only three words, too."],
  },
  "The doctor says I'm to avoid being hit. It's my nerves, and the rest of me.": {
    asked: ["He gave me a note. I show it to people, but they're generally mid-swing."],
  },
  "The chief does them yearly. Mine said ‘lacks menace, good with change’.": {
    asked: ["I thought it was fair. I am good with change."],
  },
  "The Duke of Marl said he'd see me hanged. He did, too. Waved.": {
    asked: ["He'd brought a picnic. He was very put out when the rope went."],
  },
  "I've a wool merchant at ten and some pilgrims after. Then I can go home.": {
    asked: ["They're regulars. They'd worry if I didn't turn up."],
  },
  "I put in to work a lower floor, for the better purses. The one who got it was eaten on his first day.":
    { asked: ["Something large, on the stairs. They only found his sandwiches."] },
  "In the ballads we've green hats and share everything out under a tree. I joined on the strength of it.":
    { asked: ["There's no tree and there's no sharing. There was a hat, but I had to buy it."] },
  "The firm's pension is that they cut you down before the crows come.": {
    asked: ["That's all of it. It's thought quite generous, in the trade."],
  },
  "I tell them they can't be old enough to be one. They hand it over like lambs.": {
    asked: ["I'm not proud of it. But they go off smiling, which is more than most."],
  },
};
