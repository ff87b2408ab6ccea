import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "I pass no remarks on colleagues. Whoever works beside me has ssigned something, and that is enough.":
    {
      asked: ["I find that people are easier to lie next to once they owe one a ssmall favour."],
      told: ["I am on excellent terms with everybody. I drafted the termss."],
    },
  "More of the same, but colder, and less open to disscussion.": {
    asked: [
      "I get it on the draught from the stairs. It tastes of large things that have never been contradicted, and of moss.",
    ],
    told: ["I should do your negotiating up here, where it is sstill appreciated."],
  },
  "I am willing, with resservations. Down is at least the easy direction, for my shape.": {
    asked: [
      "Each floor is a degree colder, and I think a little sslower on each. By the bottom I may be a walking stick.",
    ],
    told: ["I shall go behind you. Mosst of me always does."],
  },
  "I should have liked to be a judge. A raised bench, in a ssunny window, and nobody allowed to interrupt.":
    {
      asked: ["It came down to the wig. There is nothing on me for it to sstop at."],
      told: [
        "I should have reserved judgment on everything. It would have been a golden age, and very sslow.",
      ],
    },
  "Bitterly. I am whatever temperature the floor is, and the floor makes no effort whatssoever.": {
    asked: [
      "I have no fire inside, as you have. I get by on torches, and on sstanding near visitors, so to speak.",
    ],
    told: ["You might lean thiss way while you talk. It costs you nothing."],
  },
  "On balance, yess. It is cold, but there are no hawks, and everybody has to come past me.": {
    asked: [
      "I drew it up in two columns. Happiness won by a goat, which is closser than I should like.",
    ],
    told: ["I review the matter annually, when I change my sskin."],
  },
  "I do. It is mostly lying sstill and being right, and I would do that anyway.": {
    asked: [
      "The besst part is when somebody says ‘wait, what was that last bit’. It makes the whole week.",
    ],
    told: ["I should not tell the management. Enjoyment can be deducted at ssource."],
  },
  "Some forty sskins, on and off. I came in to get out of a shower.": {
    asked: [
      "I lay down across a corridor, and people began asking my permission. It sseemed rude to leave.",
    ],
    told: ["The back of me has been here sslightly less long."],
  },
  "I never close. But as I ssleep with my eyes open, nobody can prove which hours are which.": {
    asked: [
      "I take a week off after each goat, without moving. Cusstomers find me a wonderful listener.",
    ],
    told: [
      "I did have a holiday once. The tail had not left by the time that I got back, sso it hardly counted.",
    ],
  },
  "It is the tongue. Each half ssays the ess, and they do not always finish together.": {
    asked: ["As for the pace, I was brought up to read a sentence through before ssigning it."],
    told: ["Among snakes I am thought rather clipped. Almosst brusque."],
  },
  "I am wondering what you would agree to, if it were put nicely. It is only a passtime.": {
    asked: [
      "I do it with everyone, as a tailor guesses at chests. You would go as far as a ssmall mortgage.",
    ],
    told: ["Underneath that, as always, I am thinking about a warm sstone."],
  },
  "I feel everything, in due course. Pain from the far end arrives late, like a letter, and I ansswer it.":
    {
      asked: [
        "There is a great deal of me to hurt. But it all comes off with the next sskin, except the grudge.",
      ],
      told: ["Any injury is noted, valued, and added to ssomebody's account."],
    },
  "The goat has moved four inches. Otherwise it has been a quiet month, until yoursselves.": {
    asked: ["Little happens here, and I prefer it sso. News is only somebody else's haste."],
    told: ["I shall let you know if she reaches the bend. We are all in ssuspense."],
  },
  "I read five languages, and the ssmall print in nine. Counting I do in my head, for want of fingers.":
    {
      asked: [
        "I taught myself, by lying on documents. One goes along the line and back, it is a natural sstudy for a snake.",
      ],
      told: ["Turning the page is the hard part. I know a great many firsst pages extremely well."],
    },
  "You may touch, with the sscales and not against. I do not advise a hug, as I might join in.": {
    asked: [
      "I am dry, smooth and cool, like a good banister. People expect sslime, and I try not to be hurt.",
    ],
    told: ["Warm hands are always welcome. I shall regard it as a depossit."],
  },
  "That is not I. I replace my entire ssurface yearly, which is more than you can say.": {
    asked: [
      "I have just tasted it, and it is one part drain to three parts adventurer. I name no namess.",
    ],
    told: ["Be thankful that you only ssmell it. I have to have it in my mouth."],
  },
  "Very good, for about a ssecond. After that I prefer to return to the table.": {
    asked: [
      "I strike once, and then we both wait. It is not much of a sspectacle, but the record is excellent.",
    ],
    told: ["I regard any fight as a failure of drafting. Usually the other sside's."],
  },
  "Waiting, wording and knots. I can alsso go through a keyhole, for the first inch.": {
    asked: ["They are all one talent, really. I get round things, sslowly, and then tighten."],
    told: ["I am modest as well. I have it in writing, from ssomeone who owed me a favour."],
  },
  "The deep orange of a sstone that has had the sun on it all day. You would only see grey.": {
    asked: ["I see warmth as colour. You have a little of the same shade, under the armss."],
    told: ["For ink, of course, I prefer a very pale grey, very ssmall."],
  },
  "Brief, and ssandy. I was eight inches long, and by the first evening I had negotiated not being eaten.":
    {
      asked: [
        "I offered an elder brother two other brothers. It was a crude agreement, but I was sso young.",
      ],
      told: ["They were happy days. I could ssee all of myself at once."],
    },
  "A flat stone, with a fire kept under it in perpetuity. The resst I should lend, for the company.":
    {
      asked: [
        "Gold is no use to me until it has been turned into heat or obligation. I cannot even pick it up without sswallowing it.",
      ],
      told: ["I should have the stone checked firsst, to be sure that it was nobody."],
    },
  "Never accept the first offer, and never be the one in a hurry. Most things down here would rather talk, if assked properly.":
    {
      asked: [
        "Everybody wants something, and it is seldom your blood. Find out what, and then look reluctant to part with it, as if it were preciouss.",
      ],
      told: ["That was free. I feel a little ssick."],
    },
  "I once saw a man sell his shadow, and keep the right of way. He sstill gets a penny whenever it crosses a road.":
    {
      asked: [
        "I drew up the papers. The buyer left it out at noon and it shrank, sso there was litigation as well.",
      ],
      told: ["It has no moral. I sstruck that out at the second draft."],
    },
  "Sseldom. Everything that I have done to people, they had initialled.": {
    asked: [
      "I do have a conscience, but it is kept towards the tail. By the time that it objects, the matter is closed, as a rule, and I am assleep.",
    ],
    told: ["There was a widow, once, and a comma. I gave the comma back, if you musst know."],
  },
  "I shall finish my goat, and then go over thiss conversation for things that I might have charged for.":
    {
      asked: ["I plan about nine years ahead. It is mosstly lying down, but it is all booked."],
      told: ["There is a gap in the sspring, if you wish to be disagreed with."],
    },
  "You waited, and you dealt. Alsso you are warm, and were about to take it away with you.": {
    asked: [
      "I have lain a long time hearing people's beginnings. I wanted to be pressent at a middle.",
    ],
    told: ["Do not mistake it for affection. That is covered by a sseparate schedule."],
  },
  "I miss the desert at about four each afternoon. The ssand used to be just right by then.": {
    asked: [
      "It was hot, flat and empty, and one could write on it merely by leaving. I do not miss the hawkss.",
    ],
    told: ["I have a little of it in a fold. I have a wriggle, and it passess."],
  },
  "I chose it mysself. Nobody stays to name us, so one takes the first good noise that one makes.":
    {
      asked: ["In Snake it means ‘the party of the first part’. Mosst of our names do."],
      told: ["I have the ssole rights to it. You may use it in conversation."],
    },
  "Not I. My instructions say that none shall pass, but they do not ssay what.": {
    asked: [
      "None shall pass the salt, for all that anybody has specified. I have been ssaving that reading for years.",
    ],
    told: ["If there is an inquiry, I shall ssend a skin."],
  },
  "I expect sso. I go round, you see, and everything that goes round comes across people again.": {
    asked: [
      "I always leave one small matter unsettled. It brings people back far better than fondnesss.",
    ],
    told: ["If I do not answer when you greet me, check that I am insside."],
  },
  "Nineteen feet long, and about as thick as your leg. Thicker, where the goat iss.": {
    asked: ["In height I am four inches. It is all a matter of which way one is assked."],
    told: ["I can be got into a hatbox, with notice. I do not ssay willingly."],
  },
  "I have kept sseveral mice. Never for very long.": {
    asked: [
      "I begin with the best intentions, and give them names. Then it gets to be about ssix o'clock.",
    ],
    told: ["They are all sstill with me, in a sense."],
  },
  "It is perfectly legal. I looked it up, shortly after writing it, to be ssure.": {
    asked: [
      "Down here the law is whatever was agreed last and witnessed. I am generally the witnesss.",
    ],
    told: ["You may appeal. Appeals are heard by the other end of me, and take ssome time."],
  },
  "Sstaring, at which I am unbeaten. And there is a board game with ladders, in which I am told that I am unfairly portrayed.":
    {
      asked: [
        "I like any game that can be won by reading the rules. I have taken chess matches without moving a piece, which is as well, conssidering.",
      ],
      told: ["I was in a tug of war once. I would rather not ssay in what capacity."],
    },
};
