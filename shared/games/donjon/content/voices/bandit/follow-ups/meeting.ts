import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "Evening. You know how this goes.": {
    asked: [
      "I stand here, you hand over the purse, and we both say what a shame it is. Or you make me a better offer.",
    ],
    told: [
      [
        "don't know, first time, never been, new to, no idea, not really",
        "First time. Well, I ask for money, and you look hurt. It's very quick.",
      ],
      "It saves a lot of explaining when they've been robbed before.",
    ],
  },
  "Purses on the floor, please, and no heroics.": {
    asked: [
      [
        "what if, or what, or else, if we don't, if i don't",
        "Then it's the cudgel, and we're both late home. I'm open to other offers.",
      ],
      [
        "heroics, count",
        "Drawing swords, making speeches, swinging off things. It all adds to the evening.",
      ],
      "It's a robbery. The floor's so I don't have to come within kicking distance.",
    ],
    told: ["It's just the standard opening. There's room to negotiate."],
  },
  "Ah. Customers.": {
    asked: [
      [
        "sell, selling, buy, shop, what do you",
        "Safe passage, mostly. It's a simple product: you pay, and I stop.",
      ],
      "It's what we call the victims. It was felt to be more welcoming.",
    ],
    told: ["You're all customers to me. Some just take more serving."],
  },
  "Nothing personal. It's the rent.": {
    asked: [
      [
        "how much, what's the rent",
        "Six gold a week, for an alcove. It's extra for the back wall.",
      ],
      [
        "who, landlord, pay rent, to whom, charges",
        "A landlord I've never seen. A man comes round, and he's bigger than me.",
      ],
      "Even down here you pay for your alcove. Six a week, and it's due tomorrow.",
    ],
    told: ["It's gone up twice this year. And they call me a robber."],
  },
  "I used to be an adventurer. Then I saw the accounts.": {
    asked: [
      [
        "what happened, accounts, why, how bad, not pay",
        "Rope, potions, funerals. I added it up, and I was paying to go.",
      ],
      ["miss", "I miss the singing. I don't miss being in front."],
      [
        "what kind, class, what were you",
        "I did the locks, and held things. There's one in every party.",
      ],
      "I did three years of it and came out owing money. The only one in profit was the man who robbed us.",
    ],
    told: ["Do your own sums some night. But sit down first."],
  },
  "Hands where I can rob them.": {
    asked: ["Out in front, with the rings showing. It's a joke, but do it anyway."],
    told: ["I've a few of those. It keeps the evening light."],
  },
  "You've come a long way to be mugged.": {
    asked: ["All those stairs, and the first person you meet is me. I do feel for you."],
    told: ["People could get this at home. But I suppose it's the travel."],
  },
  "Don't mind the mask. It's company policy.": {
    asked: [
      [
        "company, what firm, who do you",
        "The firm. Thirty bandits and a chief. We've a handbook and everything.",
      ],
      [
        "take it off, under, face, remove, see",
        "Not on duty. There's only a tan line under it, anyway.",
      ],
      "We all have to wear one. It's so we can't recognise each other and form a union.",
    ],
    told: ["It itches, and I have to pay for the laundering."],
  },
  "Quick as you like, I've two more to do tonight.": {
    asked: [
      ["who, two more, which, next", "A wool merchant at ten, and some pilgrims after."],
      ["quota", "Five a night. You're the third, if you'll oblige."],
      "Two more robberies, and then I can go home. It's all booked in.",
    ],
    told: ["It's all go. I haven't sat down since the bishop."],
  },
  "The chief takes nine parts in ten, so I'll need rather a lot.": {
    asked: [
      [
        "why, put up, allow, let him, fair",
        "He had the idea, and he's got the big men. It's in the contract I can't read.",
      ],
      "Of every ten coins I take, I keep one. So to clear a pint I have to ruin somebody.",
    ],
    told: ["I've done the sum every way up. It always comes out to him."],
  },
  "This is a robbery. If it's a bad time, say.": {
    asked: [
      [
        "come back, later, reschedule, another time, tomorrow",
        "I could do Thursday. No, I'm sorry, it has to be now, I've said it's a robbery.",
      ],
      ["first, new, nervous", "Eleven years. It never gets any less awkward."],
      "I don't like to spring it on people. I do have to go through with it, though.",
    ],
    told: [
      [
        "bad time, busy, not a good time, inconvenient",
        "I was afraid of that. I'll be as quick as I can.",
      ],
      "I always ask. It doesn't change anything, but I sleep better.",
    ],
  },
  "Stand and, um. Sorry. It's on my other cuff.": {
    asked: [
      [
        "cuff, written, write, notes",
        "I keep the speech on my cuffs. ‘Stand and’ on the left, and the rest on the right.",
      ],
      "I know it perfectly at home. It's when people look at me.",
    ],
    told: [
      ["deliver", "Deliver. Thank you. That's the one."],
      "I'll get there. Bear with me, it's smudged.",
    ],
  },
  "Evening, all! Form a line for the robbing!": {
    asked: ["Tallest at the back, purses at the front. It goes quicker, and everyone gets a turn."],
    told: ["It's a lovely job if you like people. I do, briefly."],
  },
  "Smile! It's only money!": {
    asked: ["You can always get more. I should know, I'll be here when you have."],
    told: ["It's easier to say from this side, I grant you."],
  },
  "You may have seen my poster. It doesn't do the chin justice.": {
    asked: [
      [
        "wanted, what for, what did you, crime",
        "Robbery, mostly. And one count of impersonating a hedge.",
      ],
      [
        "reward, bounty, how much, worth",
        "It's not what it should be. I don't discuss the figure.",
      ],
      [
        "chin, wrong",
        "They've given me somebody else's. Mine has a cleft you could keep a coin in.",
      ],
      "It's up in every tavern. A fair likeness of the mask, and a slander on the rest.",
    ],
    told: [
      [
        "haven't, never seen, not seen, missed, no",
        "You must drink in the wrong places. It's in all the best ones.",
      ],
      "Look at it side on. That's the chin they should have drawn.",
    ],
  },
  "You are about to be robbed by the best. Do pay attention.": {
    asked: [
      [
        "best, says who, what makes",
        "Highwayman of the Year, twice. I stole it the second time, which counts double.",
      ],
      "Watch the footwork, and how little I raise my voice. You'll be telling people about this.",
    ],
    told: ["You'll appreciate it afterwards. They all do, when they've stopped crying."],
  },
  "Thank heavens, travellers. There's bandits about. Let me hold your valuables.": {
    asked: [
      ["bandit, aren't you, mask, you one", "Me. Good heavens. The mask's for a cold."],
      "I'd keep them safe for you, a long way from here. It's a service I offer.",
    ],
    told: ["No. Well, it works on about one in five, and it saves the arm."],
  },
  "Don't mind me. I'm conducting a survey.": {
    asked: ["It's one question. ‘Where do you keep your money.’ Nine out of ten say the sock."],
    told: ["It's entirely confidential. I shan't even remember your faces."],
  },
  "Purse. I'm not doing the speech.": {
    asked: [
      [
        "speech, why",
        "‘Stand and deliver, your money or your life.’ Eleven years of it. I've a sore throat.",
      ],
      "It's a robbery. I've just cut it down to the noun.",
    ],
    told: ["You know the words. Say them to yourself, if it helps."],
  },
  "Ten minutes off the end of my shift. Typical.": {
    asked: ["Ten minutes more and you'd have been the day man's problem. Now there's paperwork."],
    told: [
      [
        "pretend, never saw, go home, clock off, early, leave",
        "Don't tempt me. Make it worth my while and I might.",
      ],
      "I'd had my coat half on.",
    ],
  },
  "Your money or your... it's gone. Lovely word, too.": {
    asked: ["There's a second half, and it's on the tip of my tongue. Rhymes with wife."],
    told: [
      ["life", "Life! That's it. Lovely word. I never use it otherwise."],
      "It'll come to me. Hold on to the money meanwhile.",
    ],
  },
  "I always pictured doing this on a moor.": {
    asked: [
      "Moonlight, heather, a black horse, a coach coming. That's what I signed up for, and I got a corridor.",
    ],
    told: ["I've never seen one. I understand they're damp, so I'm halfway."],
  },
  "Evening. Don't let the politeness fool you, it's just quicker.": {
    asked: ["A polite robbery takes two minutes. A rude one takes ten, and somebody cries."],
  },
  "How do. You're the first tonight who didn't open with a scream.": {
    asked: ["It's the mask and the jumping out. I can't really blame them."],
    told: ["It makes a nice change. My ears get a rest."],
  },
  "And to you. Lovely night for it.": {
    asked: ["For robbery. Dry, dark and no witnesses. It's the same every night, to be fair."],
  },
  "Hello. I'd tip my hat, but it's holding the mask on.": {
    asked: ["It's all one arrangement, with string. If the hat goes, everything goes."],
  },
  "Good evening. Your custom is important to us.": {
    asked: ["We have to say that. It's in the handbook, after the part about hitting."],
  },
  "Civil. I like civil. It bleeds less on the goods.": {
    asked: ["When people struggle, things get stained. It knocks a third off the resale."],
  },
  "Oh, hello. Please don't remember my face.": {
    asked: ["In case you describe it to somebody. I know there's a mask, but I worry."],
    told: ["That's good of you. It's not much of a face anyway."],
  },
  "Hello! You do meet a nice class of victim down here.": {
    asked: ["People with swords and an education. Upstairs it was all turnip farmers."],
  },
  "Good evening. Yes, it's really me.": {
    asked: [
      [
        "who, should i, famous",
        "The one from the posters. Take your time, it often comes as a shock.",
      ],
      "I'm fairly well known. People like to be sure before they tell their friends.",
    ],
    told: [["never heard, no idea, don't know", "You've been abroad, I expect."]],
  },
  "Hello, old friend. We've not met, but it saves time.": {
    asked: ["People trust an old friend. It takes years the usual way, and I've only got tonight."],
  },
  "Hello. You've the look of someone in a ballad.": {
    asked: ["The sort who sets out in verse one, and is very sorry by verse nine."],
  },
  "I've heard of you. Good payers. It's a pleasure to hold you up.": {
    asked: ["You made a deal with one of ours and kept it. That gets round."],
  },
  "Word is you keep a bargain. We had a meeting about it.": {
    asked: ["It was a short meeting. Nobody could think what the catch was."],
  },
  "I know you. You're on the list, under ‘cash only’.": {
    asked: ["You promised one of ours something and didn't pay. We do talk, you know."],
  },
  "Your credit's bad the length of this dungeon. And that's from thieves.": {
    asked: ["You gave your word to a bandit and broke it. We've only the one rule."],
  },
  "You again. I'd put you down as ‘nobody’, and here's nobody back.": {
    asked: ["I let you by, so I wrote that nobody came. It keeps the books tidy."],
    told: ["You're looking well, for nobody."],
  },
  "Ah, repeat business. It's the backbone of the trade.": {
    asked: ["It's a new pitch, so it's a new bill. But I do think of you warmly."],
  },
  "You. I was off work a week, and we don't get sick pay.": {
    asked: ["You hit me, last time we met. A week on my back, and the rent still due."],
  },
  "I've still got your dent. I've been meaning to return it.": {
    asked: ["It's here, over the ear. You gave it to me the last time we met."],
  },
  "There's an account outstanding. I've come about it in person.": {
    asked: ["You promised me gold, last time. I've carried the figure forward."],
  },
  "You promised me money. I'd spent it, too, in my head.": {
    asked: ["On a hot dinner, and a chair. I'd sat in it and everything."],
  },
  "{name}. It's not the one on the posters.": {
    asked: [
      [
        "poster, which, what is, what's on, what name",
        "The posters say ‘Unknown Male’. I've never cared for it.",
      ],
      ["real", "It's real enough. I've had it longer than the last one."],
      "You keep one name for work and one for the law. This is the one I answer to.",
    ],
    told: ["It's done me well. Nobody's ever been hanged under it."],
  },
  "{name}, to the trade.": { asked: ["Among bandits, I mean. Mother calls me something longer."] },
  "They call me {name}. I took it off a man who'd finished with it.": {
    asked: [
      [
        "kill, dead, die, finished, happened, who",
        "He'd died. Nothing to do with me, it was a pie.",
      ],
      [
        "real, before, old name, original",
        "I had one before, but it was wanted in three counties.",
      ],
      "He was being buried, and it was just going to waste. It hardly needed taking in.",
    ],
    told: ["It's the only thing I ever stole that nobody's missed."],
  },
  "So this is {floor}. Good corners. I could do something with this.": {
    asked: ["For lurking. A good corner's deep, dry, and on the customer's left."],
    told: ["Old habits. I shan't, I'm only looking."],
  },
  "I put in for a transfer to {floor} once. Glad it fell through.": {
    asked: ["The man who got it was eaten on his first day. I signed the card."],
    told: ["Better purses, they said. They didn't mention what was carrying them."],
  },
  "Purses on the inside, in {floor}. I know who works it.": {
    asked: [
      "Old colleagues of mine. Light fingers, no conversation. Offer them a share and they'll listen.",
    ],
  },
  "No passing trade in {floor}. You can tell by the dust.": {
    asked: ["No footprints, so no customers. Whatever lives here doesn't shop."],
  },
  "They say the rents in {floor} are criminal. I'd like to meet the man.": {
    asked: ["Whoever's charging them. One professional to another."],
  },
  "Odd, seeing {floor} from the middle of the corridor.": {
    asked: ["I've always been behind a pillar. You get quite a view from out here."],
  },
  "I'll take the watch. Figure of speech.": {
    asked: ["I mean I'll stay awake. Though Rolf's is a nice one."],
  },
  "I've counted the takings. Then I counted them again, for pleasure.": {
    asked: ["It's all there. I was as surprised as you."],
  },
  "First fire in years I haven't had to put out in a hurry.": {
    asked: ["Smoke brings the law. I've had a great many half-warm suppers."],
  },
  "Deal. Shake on it, then count your fingers.": {
    asked: ["Force of habit. You'll get back any that are missing."],
  },
  "I'm in. The chief can rob himself.": {
    asked: [
      "He'll be cross, but he's a long way off. And he'd have to pay somebody to come after me.",
    ],
  },
  "Partners, then. I'll carry the money.": {
    asked: ["Somebody has to, and I've the pockets for it. You can count it whenever you like."],
    told: ["Quite right. I'd not have respected you otherwise."],
  },
  "Go on, then. It's the same job with better lighting.": {
    asked: ["Go in, hit things, take the gold. Only you get a torch."],
  },
  "You know, nobody in the old firm ever just talked.": {
    asked: ["It was all ‘where's my cut’ and ‘who's got the sack’. You didn't linger."],
  },
  "I dare say. It's nice not to be billing for this.": {
    asked: ["In the firm, chat came out of your wages. It was under ‘sundries’."],
  },
  "Mm. Keep talking, it makes us sound like more people.": {
    asked: ["Things are less keen to jump out at a crowd. I never was."],
  },
};
