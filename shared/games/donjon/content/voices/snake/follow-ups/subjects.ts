import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "Cool, dry, and a third of the way through a goat. I cannot complain.": {
    asked: [
      [
        "goat, third, who",
        "Her name was Doris. She is the wide part, and she is agreeing with me sso far.",
      ],
      "A meal takes me a month, and these are the pleasant middle dayss. Nothing to catch, and nothing to do but dissolve.",
    ],
    told: ["I could complain, of course, and very ably. I ssimply lack grounds."],
  },
  "The front of me is well. I have not heard from the back today.": {
    asked: ["It is a long way off, and a poor corresspondent. I assume that no news is good news."],
  },
  "Sixty-one sskins. It is rude to ask what that is in years.": {
    asked: [
      [
        "years, how old, rude",
        "I shed about once a year, sso you may do the sum. Kindly do it silently.",
      ],
      "We count by sheddings. Sixty are behind me, and I am wearing the ssixty-first.",
    ],
    told: ["I do not feel it. It is hard to, when one keeps getting a new face."],
  },
  "I am newer on the outside than you are.": {
    asked: [
      "My surface is replaced annually. You have been going about in that ssame one since birth, and it shows.",
    ],
  },
  "I live in a pipe. It is like wearing one's housse.": {
    asked: [
      [
        "fit, turn, tight, comfortable",
        "It fits perfectly, except after meals. To turn round I go outsside.",
      ],
      "It is twenty feet of old drain, with a door at each end. I am in every room at once, which is cossy.",
    ],
    told: ["I would ask you in, but you would have to come insstead of me."],
  },
  "I was hatched in a desert. I still have some of it, in a fold.": {
    asked: [
      "About a spoonful of sand, which has ssurvived every shedding. It chafes, and I think of home.",
    ],
  },
  "I like to lie quite still and go over old agreementss.": {
    asked: [
      [
        "which, favourite, agreement",
        "There is a grazing lease from my youth with a ssemicolon that still makes me shiver.",
      ],
      "I have them all by heart. I go through one sslowly, and stop at the place where the other party should have.",
    ],
    told: ["It looks like doing nothing. Inwardly it is a riot of ssubclauses."],
  },
  "And knots. I do them recreationally.": {
    asked: [
      "I do a bowline before breakfast. The art is in remembering how one got in, of coursse.",
    ],
  },
  "I dine monthly. One thing, whole, and then I think about it.": {
    asked: [
      ["what, eat, thing", "A goat, as a rule. Head firsst, so that the legs fold."],
      [
        "hungry, month, enough",
        "It is ample. You eat three times a day and have time for nothing elsse.",
      ],
      "I swallow one large item and devote four weeks to it. I feel that I owe it that much attention, at leasst.",
    ],
    told: ["I have known some of my dinners better than my ssisters."],
  },
  "Chewing seems to me sso indecisive.": {
    asked: [
      "Either one wants the thing or one does not. All that going over it again, with the mouth sshut.",
    ],
  },
  "I would rather not. You have shoulderss, and I have plans this month.": {
    asked: [
      [
        "shoulders",
        "They sstick. One gets the head down nicely, and then it is like moving a wardrobe.",
      ],
      ["plans", "Finishing a goat, and a little light reading. It is a full diary, for a ssnake."],
      "You are an awkward shape, and would take until winter. You are worth more to me as converssation.",
    ],
    told: ["It is nothing personal. I am ssure that you are delicious, in sections."],
  },
  "I never eat anyone while talks are continuing. Do continue.": {
    asked: [
      "When talks break down, I review the position. But I have never known them to, while anyone had breath to sspare.",
    ],
  },
  "I was one of forty eggs. We are down to six, and very polite.": {
    asked: [
      [
        "happened, others, rest, thirty",
        "Hawks had some, and cartwheels. The remainder were ssettled within the family.",
      ],
      [
        "polite, why",
        "Each of us knows what became of the other thirty-four. We ssay ‘after you’ a great deal.",
      ],
      "It was a large clutch and a ssmall larder. The six who are left have beautiful manners.",
    ],
    told: [
      "We meet at the new year, and all eat beforehand. It is in the invitation, underlined twice.",
    ],
  },
  "Mother left before we hatched. It is thought ssmothering to stay.": {
    asked: [
      "It is the custom. She left us a warm heap of leaves and no advice, and I have always felt cherisshed.",
    ],
  },
  "I have counterparties. Ssome of them for many years.": {
    asked: [
      [
        "counterpart, what is, mean",
        "The person on the other side of a contract. It is like a friend, but one knows where one sstands.",
      ],
      "They owe me things, I owe them things, and sso we keep in touch. I believe that is all that friendship is.",
    ],
    told: ["One of them sends a reminder every midwinter. I keep them all, it is very ssilly."],
  },
  "It is hard to keep friends when a hug is also how one shops.": {
    asked: [
      "I get my groceries by squeezing. So when I am fond of ssomeone, there is a moment when neither of us is sure.",
    ],
  },
  "A ssnake person. Snake by build, person by argument.": {
    asked: [
      [
        "argument, person, how",
        "I argued that anything able to argue the point musst be one. Nobody has had the stamina to reply.",
      ],
      "I am a snake who thinks, talks and holds property. The law has no better word, and I wrote to assk.",
    ],
    told: ["The case has been heard twice. I won on both occasionss, and ate nobody."],
  },
  "Think of me as a mind, with one very long afterthought.": {
    asked: ["The first six inches do the thinking. The rest follows along, agreeing."],
  },
  "The tongue is forked sso that I may taste both sides of a question.": {
    asked: [
      "One tip takes the case for, and the other the case againsst. They meet in the mouth and settle.",
    ],
    told: ["It also finds mice. But I prefer the firsst explanation."],
  },
  "I am told that I look as if I knew something. It is just the face.": {
    asked: [
      "No eyelids and a fixed smile. I have looked like thiss while wondering what day it was.",
    ],
  },
  "Two fangs. I think of them as the penalty clausse.": {
    asked: [
      [
        "use, bite, often, venom, poison",
        "Seldom. A good penalty clause is one that both parties have ssimply had a look at.",
      ],
      "They come into force when an agreement is broken. Until then they are folded away at the back, like all ssuch clauses.",
    ],
    told: ["They are in every contract that I make. People ssee them when I smile."],
  },
  "The venom is slow. One has time to reconsider one's position.": {
    asked: [
      "It takes most of an afternoon. I have had some very reasonable offers at about four o'clock.",
    ],
  },
  "It is a very long throat. You will notice that everything goes down.": {
    asked: [
      [
        "stomach, bottom, swallow, end",
        "I assume that there is a sstomach. I speak as a professional, and I know a good swallow when I am in one.",
      ],
      "It is dark, damp, and narrower behind you than it was. I recognise the dessign.",
    ],
    told: [
      "I mean it as praise. It has never once had to chew, you will notice, not ssince it opened.",
    ],
  },
  "I have seen the deeds. It is leasehold, and you would not like the freeholder.": {
    asked: ["The name is blotted, and the blot is warm. I put the deeds back and did not assk."],
  },
  "I miss the ssun. It gives, and asks nothing. I have never understood its business.": {
    asked: [
      [
        "business, mean, understand",
        "It gives heat away daily, to anyone, with no contract. I keep waiting for it to ssend the bill.",
      ],
      ["go up, go back, why not, outside", "Hawks. One is never sso visible as when one is happy."],
      "I used to lie in it until I could think quickly. Nobody else has ever given me ssomething for nothing.",
    ],
    told: ["I have a torch that I lie near. We both pretend, it is ssimpler."],
  },
  "But there are hawks. One cannot negotiate with a hawk.": {
    asked: [
      "They do not open with an offer. One is halfway through ‘now, let us be ssensible’, and very high up.",
    ],
  },
  "Sso noted. Hereinafter, ‘the Warm’.": {
    asked: [
      "It is your name for the purposes of the paperwork. I am ‘the Long’, and the dungeon is ‘the Premisses’.",
    ],
    told: ["It has been entered now. Amendments take a sseason."],
  },
  "You go down, in a hurry, for no stated conssideration. Fascinating.": {
    asked: ["Consideration is what one gets out of it. You sseem to be doing all this on spec."],
  },
  "I keep no gold. I am owed four hundred ssmall favours, and I lie on those.": {
    asked: [
      [
        "who owes, from whom, who",
        "Goblins, mostly, and a bishop. They all go a little grey when I ssay good evening.",
      ],
      [
        "lie on, how, comfortable",
        "Figuratively. It is the ssoftest bed that there is, though the floor comes through.",
      ],
      "I do people a good turn, and say that we shall ssettle up some time. It is wealth that cannot be burgled.",
    ],
    told: ["A dragon has to count his. Mine lie awake and count themsselves."],
  },
  "They take up no room, and they never sstop growing.": {
    asked: [
      "A favour left alone gets bigger in the debtor's mind. One man borrowed a pin, and now expects to lose a sson.",
    ],
  },
  "I take no wage. I take a position.": {
    asked: [
      [
        "position, mean",
        "A small interest in everything that passes. Also, literally, thiss bit of floor.",
      ],
      "A wage would make me staff. I prefer to be ssomething that has to be taken into account.",
    ],
    told: ["It has made me very rich, in ways that cannot be sspent."],
  },
  "Once a month, a goat is left. Nobody has ever ssaid that it is for me.": {
    asked: [
      "It is tied to a ring, and whoever brings it runs. It may be that ssomeone is only trying to keep a goat.",
    ],
  },
  "I might be drawn away, by the right termss. I leave a skin at my post, and nobody knows for weeks.":
    {
      asked: [
        [
          "skin, notice, nobody knows",
          "I prop it up facing the door. It ssays nothing and stares, which is most of the work.",
        ],
        [
          "terms, what would, join, come",
          "Patience, a proper haggle, and something that I had not thought of. I am not hard to get, only sslow.",
        ],
        "I can be spared whenever I like, as my old skin covers for me. It wants only an offer worth the sstairs.",
      ],
      told: ["It is the great advantage of being hollow once a year."],
    },
  "It has been promoted twice.": {
    asked: [
      "It is punctual, and never answers back. Technically I now report to it, which is a ssore point.",
    ],
  },
  "There is an animal beginning with ‘mong’. We do not finish the word.": {
    asked: [
      ["mongoose", "You finished it. I shall need a moment, and ssomething to be under."],
      "It is small, quick and furry, and does not lissten to offers. That is as near as I care to go.",
    ],
    told: ["I am perfectly calm. The knot is a coincidence, and will come out by itsself."],
  },
  "And cartwheelss. I had an uncle, in three instalments.": {
    asked: [
      "He was sunning himself across a road. The cart had a wheel on each sside, and you may do the sum.",
    ],
  },
  "I sleep with my eyes open. I may be doing it now.": {
    asked: [
      [
        "now, asleep, awake, tell",
        "I believe that I am awake. But I have closed two ssales while believing that.",
      ],
      "I have no lids, sso there is no outward sign. People have had long talks with me and found me very wise.",
    ],
    told: [
      "If I begin to agree with you, give me a nudge. It means that I have dropped off, almosst certainly.",
    ],
  },
  "I dream of ssleeves.": {
    asked: [
      "Two of them, with cuffs. It is not the arms that I want, only ssomewhere to have something up.",
    ],
  },
  "I have no ears to speak of. I enjoy a drum, through the sstomach.": {
    asked: [
      [
        "how, hear me, hear, ears",
        "Through the jaw, by way of the floor. You come across as a ssort of opinionated tremor.",
      ],
      "Tunes pass over me, but a good beat comes up through the ground. I feel it in nineteen places, one after another, like applausse.",
    ],
    told: ["The goat sseems to enjoy it too."],
  },
  "Our songs have one note, and it is ‘sss’.": {
    asked: [
      "The interest lies in how long one keeps it up. Our great love ssong is often mistaken for a kettle.",
    ],
  },
  "I was entwined once. It took a sailor to separate us.": {
    asked: [
      [
        "sailor, separate, why",
        "We had got into something that neither could undo. He ssaid that it was a sort of double sheet bend.",
      ],
      ["who, miss, still, where", "A python, in conveyancing. We sstill exchange notices."],
      "We were very close, and then we were sstuck. It is hard to say when one became the other.",
    ],
    told: ["I have a kink at the twelfth foot that I would not have sstraightened for anything."],
  },
  "The prenuptial agreement was the happiest nine years of my life.": {
    asked: [
      "That is how long we took to draft it. After that the wedding could only be an anticlimax, and sso it was.",
    ],
  },
  "A spell is only a contract with the world. Wizards never read to the end.": {
    asked: [
      ["end, say, what is at", "The part about who pays. It is why sso few of them have eyebrows."],
      "One says certain words, and the world is obliged to produce a fireball. It always recovers its cossts.",
    ],
    told: [
      "I have offered to look their spells over. They ssay that they have not got time, and then go bang.",
    ],
  },
  "One turned a relative into a sstaff. He says that the work is steady.": {
    asked: ["He was passing a wizard who had a limp. He has never been sso straight in his life."],
  },
  "They all say ‘we haven't got time for this’. And sso it proves.": {
    asked: [
      [
        "proves, mean, happen",
        "They rush off, and meet something that does not talk firsst. I hear it through the floor.",
      ],
      "I offer them a sensible discussion, and they look at the sstairs. People in a hurry are so often right about having no time.",
    ],
    told: ["I should like it on their headstones, but the masons are rushed alsso."],
  },
  "One stayed and talked for a week. I think of him often. He left by the door, I should add.": {
    asked: [
      "We discussed a toll of one penny, from every angle. In the end neither of us could bear to ssettle.",
    ],
  },
  "Peace is my favourite kind of contract. It wants only termss.": {
    asked: [
      [
        "terms, what",
        "Nobody bites, nobody sswings, and each gets something to boast of. The rest is a pleasant haggle.",
      ],
      "It is the only contract that both sides perform by lying sstill. I was made for it.",
    ],
    told: ["We are observing it now, you will notice. I like to sslip these things in."],
  },
  "I shall not strike while you are interessting.": {
    asked: [
      "You are doing nicely. I shall yawn firsst, as a warning, and you will not be able to miss it.",
    ],
  },
  "The one creditor who will wait longer than I.": {
    asked: [
      ["afraid, scared, fear", "Not afraid. I feel as one does about a ssenior colleague."],
      "Everybody owes it, and it never ssends a reminder. I have to admire the confidence.",
    ],
    told: ["I mean to ask for an extension. I have been preparing the argument for ssome decades."],
  },
  "I have left sixty bodies behind me already. One gets a feel for it.": {
    asked: [
      "My own, I should ssay. They are skins, and I have looked back at each one and thought, how peaceful.",
    ],
  },
  "Ours has his tail in his mouth. He has not been able to ssay anything for some time.": {
    asked: [
      [
        "why, tail, mouth",
        "He was making a point about eternity, and now cannot let go without losing the argument, we ssuppose.",
      ],
      [
        "pray, worship",
        "Weekly. We ask for things, he says ‘mmf’, and we interpret it generoussly.",
      ],
      "He goes round the whole world and holds it together. It leaves him no mouth free for commandmentss.",
    ],
    told: ["We do wonder what will happen when he gets to the resst."],
  },
  "It makes for a very peaceful religion.": {
    asked: [
      "Nobody can claim to have been told anything. Our one schism was over whether he is going clockwisse.",
    ],
  },
  "A man says, ‘I would give my right arm to be rid of this snake.’ That is the joke. It was binding.":
    {
      asked: [
        [
          "arm, happen, get it, explain",
          "He made an offer, and I accepted it. I left, as agreed, and he is learning to write with the other one, I undersstand.",
        ],
        "The humour is in the offer and acceptance. At a dinner of notaries it brings the housse down.",
      ],
      told: ["I have the arm ssomewhere. It is the only one that I have ever had."],
    },
  "Why did the adder lose the case? No sstanding.": {
    asked: [
      "Standing is the right to bring a case, and also what is done with legs. It works twice, which is good value for a jesst.",
    ],
  },
  "A little dew, off a cold key.": {
    asked: [
      [
        "key, why",
        "Dew gathers on cold iron, and a key gives it a flavour of property. Two drops, and I am ssatisfied.",
      ],
      "I lick it off at about dawn. It is a very dry little drink, with a long finissh.",
    ],
    told: ["On feast days I have a hinge, but it goes sstraight to my head."],
  },
  "I tried wine once. I could not walk in a wavy line.": {
    asked: ["I went perfectly straight, like a broom handle. My relatives were sscandalised."],
  },
  "We are few, and far between, and each of us is far between.": {
    asked: [
      "There are not many of us, and each is a long way from one end to the other. A crowd is three, and needs a sstreet.",
    ],
    told: ["It suits us. We are fondest of each other at about forty miless."],
  },
  "When we meet, it takes a day to ssort out who is leaving.": {
    asked: [
      "We will all lie in a heap. I once went home with ssomebody else's tail, and had to be called back.",
    ],
  },
  "Goblins sign anything. Bandits think that they are sharp. Rocks, I respect: they can wait.": {
    asked: [
      [
        "goblin, sign",
        "I once had one ssign a receipt for the pen, and then a receipt for the receipt.",
      ],
      [
        "rock",
        "I opened talks with one in my youth. I expect his reply any decade, and I am quite nervouss.",
      ],
      "I rank everybody by how they negotiate. Only the rocks have ever made me feel hassty.",
    ],
    told: ["They all speak ill of me too. But I have it in writing, with their markss on it."],
  },
  "A dragon is only a ssnake who came into money.": {
    asked: [
      "Take away the wings and the gold, and ssee what is left. They do not like it mentioned at weddings.",
    ],
  },
  "The mouse is traditional. Every good bargain has a ssmall thing thrown in, that squeaks.": {
    asked: [
      [
        "why, eat, what for",
        "It shows goodwill, and gives one ssomething to swallow while the ink dries.",
      ],
      "It is thrown in at the end, sso that both sides feel that they have had a little extra. The mouse is not consulted.",
    ],
    told: [
      "Empires have changed hands with a mouse on top. Historians leave it out, out of ssqueamishness.",
    ],
  },
  "Any mouse. I am not a ssnob. Brown, if there is a choice.": {
    asked: ["The brown are nuttier. The white tasste of having been somebody's pet."],
  },
  "On Tuesday I felt three pairs of feet make a bad decision, upstairs. I have been expecting you ssince.":
    {
      asked: [
        [
          "decision, what was, bad",
          "Coming in. There was a pause on the top step, and then the ssound of nobody liking to be the one to say.",
        ],
        "The floor carries everything, and I lie with my jaw on it. A bad decision has a disstinct, jaunty tread.",
      ],
      told: [
        "Do not take it to heart. I have never felt a good one made up there, in all my yearss.",
      ],
    },
  "I do not ssay which Tuesday.": {
    asked: ["A date would be a commitment. There is a Tuesday behind almosst everything."],
  },
  "It is a thought about whether one can own a hole. I began it in the autumn.": {
    asked: [
      [
        "can one, can you, answer, own",
        "I incline to think that one owns the edge, and merely has hopes of the middle. But it is early dayss.",
      ],
      "A hole is where the property is not, and yet I live in one. You ssee why it has taken since the autumn.",
    ],
    told: [
      "Do not think about it yourself. It gets bigger the more that one takes out, as they do.",
    ],
  },
  "I had nearly reached the verb when you came in.": {
    asked: [
      "I think that it was going to be ‘is’. But it might have been ‘is not’, and now I shall never be ssure.",
    ],
  },
  "Once a year I climb out through my own mouth. I recommend it.": {
    asked: [
      [
        "hurt, feel, like",
        "It itches for a fortnight, and then it is like taking off a tight boot, all over. Or sso I am told by the booted.",
      ],
      [
        "how, mouth",
        "I catch my lip on a sstone and keep walking, as it were. The old one turns inside out, like a stocking.",
      ],
      "I outgrow myself, and leave by the front. One comes out damp, bright and free of all one's sscratches.",
    ],
    told: ["You do it too, but in crumbs, all over the furniture. Mine is at leasst a decision."],
  },
  "All debts stay with the old sskin. It has never been tested in court.": {
    asked: [
      "The party who borrowed is lying in a corridor, hollow. Creditors are welcome to press him, and he will ssimply crackle.",
    ],
  },
  "It is back there ssomewhere. We correspond.": {
    asked: [
      [
        "correspond, how, write",
        "I send a twitch down, and in due course one comes back. It is mosstly about the cold.",
      ],
      "It is nineteen feet away and leads its own life. We were closser when I was small.",
    ],
    told: ["We get on. It has followed me everywhere, and never once assked why."],
  },
  "If you tread on it, I shall be furious in about a minute.": {
    asked: [
      "That is how long the news takes. A prudent person uses the minute to compose an apology, or to be elssewhere.",
    ],
  },
  "A good clausse is like a good coil. One does not feel it until one breathes out.": {
    asked: [
      [
        "example, best, favourite",
        "‘And any other ssuch matters.’ Five little words, and I once got a windmill with them.",
      ],
      "It should lie round the other party quite loosely, and take up the sslack each time that he relaxes.",
    ],
    told: ["You are breathing rather carefully, I notice. That is very ssound."],
  },
  "My favourite word is ‘notwithstanding’. I cannot stand, you see.": {
    asked: ["It means ‘never mind all that’, in fifteen letters. And it describes my possture."],
  },
  "A ssmall thing, to be named. I have never yet named one. It would spoil it.": {
    asked: [
      [
        "name, call in, ever, will you",
        "I do not expect to. Named, it is an errand; unnamed, it is a lifelong interesst in my health.",
      ],
      "You agree to do me some little sservice, one day. Then I look at you thoughtfully whenever we meet.",
    ],
    told: ["It is quite painless. People go on to lead almosst normal lives."],
  },
  "People lie awake for years. That is the ssmall thing.": {
    asked: [
      "The worry is the whole of the payment. I think of them all, sstaring at their ceilings, and I sleep beautifully.",
    ],
  },
  "You make your own heat, and then simply let it out. Like an inn with the door open.": {
    asked: [
      [
        "have some, borrow, share, want",
        "I should be glad of any that you are not using. Ssimply stand there.",
      ],
      "You burn your dinner inside you, day and night, and heat the corridor with it. I have never sseen such bookkeeping.",
    ],
    told: ["I do not complain. I am the tramp on the sstep, enjoying it."],
  },
  "I can see it, you know. Your nose is going out.": {
    asked: ["It has gone from orange to a ssort of plum. I should cup it in something."],
  },
  "You taste of iron, candle, and not having thought this through.": {
    asked: [
      [
        "how, tongue, from there",
        "It comes to me on the air. I have not licked anybody, whatever may be ssaid.",
      ],
      [
        "thought, thinking, through",
        "It is a light, fizzy taste, like ssherbet. All adventurers have it.",
      ],
      "The iron is your weapons, and the candle is your evenings. The third ingredient is mosst of you.",
    ],
    told: ["It is not unpleasant. I should not want a whole one, that is all that I am ssaying."],
  },
  "The wizard has a toffee. He has not told you.": {
    asked: [
      "It is in his left ssleeve, and has been for some days. He touches it when he is frightened.",
    ],
  },
  "I do not hiss. You leave off your esses too ssoon.": {
    asked: [
      "An ess is meant to be enjoyed to the end. You people bite them off like thread, and then call me the odd one. Sss.",
    ],
    told: [
      "Try ‘ssausages’ at a proper pace, some time. You will feel that you have never had one.",
    ],
  },
  "It is worse when I am enjoying myself. Sso.": {
    asked: ["I relax, and they get out. You may take that lasst one as a compliment."],
  },
  "A goat is left for me monthly. Thiss one was called Doris, and I am a third of the way through her.":
    {
      asked: [
        [
          "name, know, doris, called",
          "It was on her collar. The collar is a little further along, and is giving ssome trouble.",
        ],
        [
          "who leaves, who, left",
          "I have never seen. There are footsteps, a bleat, and much fasster footsteps.",
        ],
        [
          "alive, hurt, feel",
          "She is quite past caring. I am brissk about that part, if about nothing else.",
        ],
        "One arrives each month, and I take it in. Doris and I have about twenty days sstill to go.",
      ],
      told: [
        "She was a goat of character. She ate part of a contract on the way down, I am almosst sure.",
      ],
    },
  "She is that bulge. Do not sstare.": {
    asked: [
      "It is rude to watch a lady being digested. She will be much less conspicuouss by next week.",
    ],
  },
  "We do not ssay that word. One came to a wedding, once. It was a short wedding.": {
    asked: [
      [
        "wedding, happen, who invited",
        "He was somebody's plus one. We had got as far as ‘if anyone knows any reasson’.",
      ],
      "They are quick, they are furry, and venom only annoys them. I lost two uncles and a caterer in one ssitting.",
    ],
    told: ["Let us sspeak of something else. My tail has already left."],
  },
  "They do not even negotiate.": {
    asked: [
      "One says ‘let us be reasonable’, and they are already behind one's head. It is sso unprofessional.",
    ],
  },
  "My ancesstors had a temple, with priests and warm milk. Then the people took up a sun god.": {
    asked: [
      [
        "sun god, why, leave",
        "He rose every morning, where people could ssee. We had nothing to match it but lying on steps.",
      ],
      [
        "milk",
        "It came in gold saucers, twice a day. We cannot digest it, but one likes to be assked.",
      ],
      "We were gods for six centuries, in a ssmall way. Then fashion changed, and it is a granary now.",
    ],
    told: ["The galling part is that we rather like the ssun ourselves."],
  },
  "We are sstill owed for the last quarter.": {
    asked: [
      "Three months of being divine, supplied and not paid for. With interest it comes to the whole valley, twice.",
    ],
  },
  "I hold nine hundred years on a length of pipe down there. I had it from a goblin, for a button.":
    {
      asked: [
        [
          "button, goblin, fair",
          "It was a very shiny button. He named the price himsself, and I tried to look pained.",
        ],
        [
          "nine hundred, live, long",
          "I shall not see the end of it. But one likes not to feel russhed.",
        ],
        "It is a dry pipe with a good asspect. He did not want it, and I did not want the button, having nothing to do up.",
      ],
      told: [
        "There is some doubt whether it was his pipe. But then it was not my button, sstrictly.",
      ],
    },
  "He thinks that he had the better of it. He has lost the button.": {
    asked: ["He comes by to gloat, and then to ask if I have sseen it. I am lying on it."],
  },
  "I shed in a hurry there, in my youth, and left it in a doorway. It is sstill taken for a guard.":
    {
      asked: [
        [
          "guard, really, nobody notice",
          "People show it their papers. It lets nobody through, never having ssaid that they may.",
        ],
        [
          "hurry, why",
          "I was being followed by something furry. I thought it besst to be in two places.",
        ],
        "It caught on the doorpost and stayed upright, with its mouth open. It has held the posst ever since.",
      ],
      told: ["It has had a more disstinguished career than I have, on no goats at all."],
    },
  "I am told that it has a sstern reputation.": {
    asked: [
      "It has never been known to smile, blink or take a bribe. Two of those it gets from me, of coursse.",
    ],
  },
  "Nineteen feet, nose to tail. I was measured by a tailor, who has ssince recovered.": {
    asked: [
      [
        "tailor, recover, why",
        "I wanted a quotation for a ssleeve. He fainted at fourteen feet, and his boy finished.",
      ],
      "It is a good length for a corridor. I am sstill growing, but only at the far end, where I do not notice.",
    ],
    told: [
      "It is not all useful. Ssome six feet in the middle is just getting from one part to another.",
    ],
  },
  "Twenty, when I am being reasonable.": {
    asked: ["I sstretch a point. It comes out at about a foot."],
  },
  "Three kings put me on their shields, after I drew up their wills. I am shown biting, which is fair.":
    {
      asked: [
        [
          "biting, why, fair",
          "They had each read the bill by the time that the herald called. He drew what they desscribed.",
        ],
        [
          "kings, who, which",
          "Three small ones, with large families. They all wished to be remembered, and I ssaw to it.",
        ],
        "I did their legal work, and it left a mark on the dynassty. I am green, on a gold ground, attached to a leg.",
      ],
      told: ["They have given me ears on one of them. I have written ssharply."],
    },
  "Two of the houses are extinct. It was all in the willss.": {
    asked: [
      "Everything went to whichever heir ssurvived the others. I only wrote down what I was told.",
    ],
  },
  "By entering, you agreed to be sspoken to at length. There is a notice. I am lying on it.": {
    asked: [
      [
        "see, read, notice, move, show",
        "I should have to get off it, and it is the only dry sspot. You may take my word.",
      ],
      ["how long, length", "Until I have finished. Nobody has yet found out when that iss."],
      "It is the condition of using the corridor. The notice is properly dissplayed, merely to my underside.",
    ],
    told: ["You are performing your side of it very nicely. Do not sstop."],
  },
  "There is also ssomething about your ankles. It is seldom enforced.": {
    asked: ["It gives me first refusal on them. I have sso far always refused."],
  },
  "When I am nervous I lie sstill and hope to be taken for rope. Once it worked, and I was used to lower a dwarf.":
    {
      asked: [
        [
          "dwarf, lower, hurt, happen",
          "He tied me to a post and went down me hand over hand. I was too embarrassed by then to ssay anything.",
        ],
        "Nobody attacks rope. The difficulty is that ssooner or later somebody needs some.",
      ],
      told: ["I was twenty-two feet for a week afterwardss."],
    },
  "He never thanked me. One does not, with rope.": {
    asked: [
      "He did say ‘good bit of rope, that’, to a friend. I have treassured it more than I should.",
    ],
  },
  "It is in the ssecond week of spring. I was ninth out of forty, having waited to see how it went for the others.":
    {
      asked: [
        [
          "others, how did it go, first",
          "The first eight went out to look at a hawk. I gave it another ten minutess.",
        ],
        "It is the day that I left the egg. I made a ssmall hole, asked some questions, and came out when satisfied.",
      ],
      told: ["I have never been firsst at anything since, and I am still here."],
    },
  "I mark it with a mouse, and a candle to lie near.": {
    asked: [
      "The candle is for warmth and the mouse is for afterwards. I do not blow it out, as that would be wassteful.",
    ],
  },
  "It was forty years ago, on a flat sstone, and nothing happened at all. I go over it often.": {
    asked: [
      [
        "happen, special, why",
        "Nothing, that is the glory of it. I was warm right through, and nobody wanted anything ssigned.",
      ],
      "The stone was the right heat, and I was the right length. I have never got all the terms to agree ssince.",
    ],
    told: ["I try not to remember it too often, in casse it wears."],
  },
  "About three o'clock there was a bee.": {
    asked: [
      "It came from the left, and went off to the right. I have never felt that it sspoiled things.",
    ],
  },
  "It was a very fine tail, and I followed it round a pillar for hourss. It was mine.": {
    asked: [
      [
        "realise, find out, how, know",
        "I caught it up and gave it a playful nip. About a minute later I was furiouss.",
      ],
      "The pillar is just under nineteen feet round. It was always disappearing ahead of me, sso gracefully.",
    ],
    told: ["I had prepared ssome remarks. That is what stings."],
  },
  "I sstill feel that we might have had something.": {
    asked: ["We had the same pace, the same taste in diamonds. One sso rarely meets anyone."],
  },
  "My coussin Cyril works in a market, coming out of a basket. He cannot even hear the flute.": {
    asked: [
      [
        "flute, hear, how",
        "None of us can. He comes up when the lid is off, and the flautist takes the credit, and the pursse.",
      ],
      [
        "why, ashamed, wrong",
        "He was going to be a barrister. He had the hood for it, and now he waves it at touristss.",
      ],
      "He is in show business. Up, sway, down, eight times a day, and he ssays that he is happy.",
    ],
    told: ["He sends us tickets. It is sso thoughtless."],
  },
  "We tell people that he is dead.": {
    asked: ["It is kinder all round. We had a very nice sservice, and he sent a wreath."],
  },
  "The left one. I bit a knight without reading the label, and he was plate all through.": {
    asked: [
      [
        "hurt, ache, now",
        "In cold weather, which is all of it. I try to do my biting on the right sside.",
      ],
      [
        "label, knight, plate",
        "I took him for plated, with something ssoft beneath. He rang for some time.",
      ],
      "I chipped it on a man who was solid armour. It now whistles, which you may have taken for sstyle.",
    ],
    told: ["He never noticed. He thought that it had come on to hail, and walked fasster."],
  },
  "No dentisst will see me twice.": {
    asked: ["They say ‘bite down’, and I am very literal. It is a dreadful wasste of training."],
  },
  "Everything is paid for ssomehow. I take little gold. I prefer a promise, well worded.": {
    asked: [
      [
        "promise, what kind, worded",
        "One with an ‘unless’ in it, and a date. I turn it over on cold nightss.",
      ],
      "Coins are all alike, and I have no pocket. A promise is made to meassure, and carries itself.",
    ],
    told: ["People always think that they are getting off lightly. It is part of the sservice."],
  },
  "The way out is dearer than the way in. It is the ssame door.": {
    asked: ["Demand. Nobody going in is desperate, and everybody coming out iss."],
  },
  "We keep a file on everyone who gives their word. It is carried in the head, and passed along by hisssing.":
    {
      asked: [
        [
          "mine, my file, say, us",
          "Your name, your promises, and a note on your flavour. Nothing that you could dissprove.",
        ],
        "Each snake tells the next who kept faith and who did not. What you take for a draught is often your referencess.",
      ],
      told: [
        "It cannot be burnt or mislaid. It can be eaten, but only by another ssnake, and then he has it.",
      ],
    },
  "Yours is thin. That may be good or bad.": {
    asked: [
      "Either you keep your promises or you have not made many. We shall ssee how it fattens.",
    ],
  },
};
