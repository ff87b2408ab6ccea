import type { FollowUps } from "../../../voice.ts";

export const subjects: FollowUps = {
  "Glorious, thank you. A little dry in the throat, but that is the fire.": {
    asked: [
      [
        "throat, dry, water, drink",
        "It comes of keeping a furnace behind the tonsils. I gargle with a pond.",
      ],
      "I am always glorious. It is less a mood than a condition.",
    ],
    told: ["It is good of me to keep it up, I think."],
  },
  "Nobody asks, you know. They assume that one is fine because one is enormous.": {
    asked: [
      "One may be enormous and still have a poor night. There is simply more room to have it in.",
    ],
    told: ["I am fine, as it happens. But it is nice to have the choice."],
  },
  "Nine hundred. I am just coming into my looks.": {
    asked: [
      ["old, long, live", "It is no age, for a dragon. Mother still cuts up my knights."],
      "We ripen slowly. The first five centuries are mostly neck.",
    ],
    told: ["Come back at twelve hundred. I shall be unbearable."],
  },
  "I remember when your capital was a nice place to land.": {
    asked: [
      "It was a meadow then, with a few slow sheep. Now it is all spires, just where one wants to sit.",
    ],
    told: ["They have quite ruined it with people."],
  },
  "I have a lair further down. Gold throughout, with a southern draught.": {
    asked: [
      [
        "where, visit, see",
        "A long way down, and I am not at home to callers. They always leave with something in a sock.",
      ],
      "It is one great cavern, carpeted in coin to a depth of nine feet. The draught takes the smoke off.",
    ],
    told: ["It is simple, but it is priceless."],
  },
  "I keep a mountain as well, but one never gets up there.": {
    asked: [
      "It is just a small one, with a peak, for the summers. I believe that some goats have got in.",
    ],
    told: ["One likes to know that it is there."],
  },
  "Being seen. Being described. Lying on things that other people wanted.": {
    asked: [
      [
        "lying, things, wanted",
        "Crowns, chiefly. A thing is so much softer when there has been a war about it.",
      ],
      "They are simple pleasures. All that I ask is everybody's whole attention.",
    ],
    told: ["You are helping with the first one now."],
  },
  "And I do a little glass-blowing. Involuntarily, at the beach.": {
    asked: ["I sneeze, and the sand turns to glass. There is a cove that one can skate on."],
    told: ["My early work is much trodden on."],
  },
  "Knights, chiefly. It is a bore getting them out of the shell.": {
    asked: [
      ["taste, like", "Like chicken that has been to a good school."],
      ["shell, how, armour", "One warms them until they loosen, and then uses a lance as a pin."],
      "Knights deliver themselves, which is the great thing. I have not had to shop in centuries.",
    ],
    told: ["I do not touch the horses. They did not ask to come."],
  },
  "I had a salad once. It was in the knight.": {
    asked: ["He had lunched lightly, and I came upon it without warning. I felt well for days."],
    told: ["I count it as a vegetable year."],
  },
  "I have not decided. I seldom eat anyone in the middle of a compliment.": {
    asked: [
      [
        "compliment, stop, finish, end",
        "When it ends, I review the position. One bishop kept his going for three days.",
      ],
      "It depends upon how the conversation goes. I never eat anything that is still being interesting.",
    ],
    told: ["I should keep the adjectives coming, in your place."],
  },
  "You are hardly a meal. You are more what comes round on a tray.": {
    asked: [
      "You are about one bite, with a stick through it. I should want a dozen, and something to follow.",
    ],
    told: ["It is no criticism. Some of my happiest evenings have been trays."],
  },
  "Mother is a legend. So is my sister, but only locally.": {
    asked: [
      [
        "sister",
        "She has a hill, and a village that is fairly frightened. We are all very encouraging.",
      ],
      "Mother is in the oldest books, generally near the end. My sister is on an inn sign.",
    ],
    told: ["I am the one with the looks. It has been hard on them."],
  },
  "We gather once a century, and some geography is lost.": {
    asked: ["Somebody brings up an old will, and by morning there is a strait."],
    told: ["We always say that we must do it more often."],
  },
  "It is lonely at the top. I have admirers, and survivors, but nobody drops in.": {
    asked: [
      ["survivors", "Those are admirers who left early."],
      "People do not call on a dragon without a lance or a sack. It makes it hard to relax.",
    ],
    told: ["I have myself, of course. Most people have to manage with less."],
  },
  "It is also lonely at the far end, where the tail is.": {
    asked: [
      "It is such a long way off. I send it a twitch now and then, and hear back by evening.",
    ],
    told: ["We met once, going round a pillar."],
  },
  "I am a dragon. I am what the word ‘behold’ was being saved for.": {
    asked: [
      [
        "behold, word",
        "People used to waste it on babies and sunrises. Then I hatched, and it all made sense.",
      ],
      "A dragon is wings, fire and gold, arranged to the best advantage. Everything else alive is a rough draft.",
    ],
    told: ["Take it in a yard at a time. It is easier."],
  },
  "If you say ‘lizard’, say it from further off.": {
    asked: [
      "A lizard lives under a stone, and eats flies. I live on a fortune, and eat people who say ‘lizard’.",
    ],
    told: ["About a mile is usual."],
  },
  "Eleven thousand scales, and each one my favourite.": {
    asked: [
      ["count, how, know", "I go through them every morning, and greet each one."],
      "Every scale is perfect, so I have given up choosing. There is one behind the left ear that is slightly more so.",
    ],
    told: ["Do not single any out. The others hear."],
  },
  "I have them buffed on Fridays. It takes until Thursday.": {
    asked: [
      "They begin at the nose, and by the tip of the tail the nose has dulled. I get Thursday evening to myself.",
    ],
    told: ["Beauty is mostly lying still."],
  },
  "The flame is not a weapon. It is a form of emphasis.": {
    asked: [
      [
        "hot, how",
        "Hot enough to make a sword reconsider. It comes up from somewhere behind the breastbone, with the feelings.",
      ],
      "Where you would underline a word, I remove the building. People do remember the point.",
    ],
    told: ["I am very seldom asked to repeat myself."],
  },
  "I can do a whole barn, or one crumpet. The crumpet is harder.": {
    asked: [
      "A barn needs only enthusiasm. For a crumpet one must purse the lips, and think of something sad.",
    ],
    told: ["Several barns began as crumpets."],
  },
  "It is my setting. A jewel must have one.": {
    asked: [
      "The dungeon is dark and plain, so that I stand out. I assume that it was dug with that in mind.",
    ],
    told: ["It does its best. It has only rock to work with."],
  },
  "I believe that there are other rooms, where I am not. I cannot think what they are for.": {
    asked: ["I hear of kitchens, and crypts, and so on. I suppose that people wait in them."],
    told: ["I think of them sometimes, with nothing to look at."],
  },
  "I was very big outside. They rang bells wherever I went.": {
    asked: [
      [
        "bells, why, rang",
        "It was a welcome, I think. Everybody ran out of the town to get a better view.",
      ],
      "I toured for centuries, and no one who saw me ever spoke of anything else.",
    ],
    told: ["They still keep buckets by the door, in my memory."],
  },
  "The sun and I are civil. We are in the same line of work.": {
    asked: ["We both rise, blaze, and ruin the crops. We nod."],
    told: ["It keeps longer hours, but I have the range."],
  },
  "How nice for you. I shall call you all ‘morsel’, it saves hurt feelings.": {
    asked: ["I never learn names. One gets attached, and then it is dinner."],
    told: ["You may sort out among yourselves which is Morsel and which is Other Morsel."],
  },
  "Heroes, I suppose. Well, you have come to the high point.": {
    asked: ["I am the high point. After me it is all stairs and disappointment."],
    told: ["You might as well go home now, and start telling people."],
  },
  "It is vast, it is counted, and it is not where you are going.": {
    asked: [
      ["where, find", "It is beneath me, in the only sense in which gold could be."],
      [
        "how much, big, worth, vast",
        "Some ninety thousand things, not counting coin. It has its own foothills.",
      ],
      "It is nine centuries of other people's valuables. I discuss it fondly, and never with directions.",
    ],
    told: ["You have gone a little bright about the eyes. I should see to that."],
  },
  "I do not spend it. Would you spend your mattress. Well, you might.": {
    asked: ["Gold is for lying on. Spend it, and one has a cold patch and some shopping."],
    told: ["I have turned it twice, and it is as good as new."],
  },
  "I am not paid. I am appeased.": {
    asked: [
      ["difference, appeased", "Pay is for doing something. I am given gold so that I shall not."],
      "People leave valuables where I shall find them, and I go on not visiting. It is steady work.",
    ],
    told: ["I am never quite appeased. One must leave them something to aim at."],
  },
  "It comes to much the same, but there is no tax.": {
    asked: ["A man did come about tax, once. He put me down as an act of nature, and ran."],
    told: ["I should claim him as a lunch, if there were."],
  },
  "I could leave whenever I liked. I should have to be begged, by someone with taste.": {
    asked: [
      [
        "why, begged, taste",
        "If one simply goes, it looks as though one was free. I need to be torn away.",
      ],
      "Nothing keeps me here but the lack of a proper invitation. It should be fervent, and mention my eyes.",
    ],
    told: ["I am not hinting. I am merely standing near the subject."],
  },
  "A tour might be amusing. The lower floors have never had me.": {
    asked: [
      "A few select caverns, one night each. It seems hard that they should go without, merely for being deep.",
    ],
    told: ["I travel very simply. I need only the whole passage."],
  },
  "Nothing. What an idea. Small men with one arrow left, slightly.": {
    asked: [
      [
        "arrow, men, small, why",
        "It is always the last arrow that does it. They miss with forty, and then remember their fathers.",
      ],
      "I fear nothing. I merely like to see a quiver either full or empty.",
    ],
    told: ["I said ‘slightly’. I wish that I had said it more quietly."],
  },
  "And that one day somebody will say, ‘Oh, a dragon,’ and go on eating.": {
    asked: ["To be hated is a living. To be usual would finish me."],
    told: ["I have nightmares in which they pass the salt."],
  },
  "I sleep on gold, a decade at a time. I wake with a king's face printed on my cheek.": {
    asked: [
      ["king, face, cheek", "It comes off the coins. I was Osric the Bold until lunch, last time."],
      "Dragons sleep long, and gold holds the warmth. Ten years is a nap; one does not even undress.",
    ],
    told: ["I am not at my best for the first year or so."],
  },
  "I dream of being even more so.": {
    asked: [
      "Larger, redder, and more talked about. It is hard to picture, which is why I have to be asleep.",
    ],
    told: ["Then I wake, and it is so nearly true."],
  },
  "There are forty ballads about me. I die in most, but I have the best verse.": {
    asked: [
      [
        "die, dead, why",
        "Poets have to get home, so they kill me in verse thirty. I have never felt a thing.",
      ],
      "Each one has a knight, a maiden and me. People go to the bar during the other two.",
    ],
    told: ["I always cry when I fall. I had so much to give."],
  },
  "I sing, myself. It is generally recorded as an earthquake.": {
    asked: ["I am a very deep bass. The last time that I did a lullaby, a river changed its mind."],
    told: ["I have brought the house down in several towns."],
  },
  "I have had one great love, and we are still very happy. You are standing between us and the mirror.":
    {
      asked: [
        [
          "who, yourself, love",
          "It is me. Our eyes met across a lake, and neither could look away.",
        ],
        "I have been devoted to myself for nine hundred years, with never a cross word.",
      ],
      told: ["People said that it would not last."],
    },
  "There was a lighthouse, once. I was young, and it kept looking at me.": {
    asked: [
      "It was tall and bright, and glanced my way every ten seconds. Then I learned that it did the same to ships.",
    ],
    told: ["I still cannot pass a headland."],
  },
  "Wizards do with years of study what I do with a cough.": {
    asked: [
      [
        "magic, spell, cast, can you",
        "I do not do magic; I am it. Spells are for those who were born ordinary.",
      ],
      "A wizard reads for forty years, and produces one ball of fire. I get those when a crumb goes down the wrong way.",
    ],
    told: ["They are so proud of it, too. I always clap."],
  },
  "They taste of sherbet. It is the only way to tell a real one.": {
    asked: ["The magic fizzes on the tongue. A fraud tastes only of beard."],
    told: ["It is a pity that the test can be given only once."],
  },
  "They come, they say ‘foul beast’, they go ‘whoomph’. One longs for a new approach.": {
    asked: [
      ["whoomph", "That is the sound of a hero catching. The cloak goes first."],
      ["new, approach, instead", "One might try bringing a cake, and asking about my day."],
      "Adventurers all make the same speech, and stand in the same place. There is a mark on the floor.",
    ],
    told: ["‘Foul’, too. I am waxed weekly."],
  },
  "I keep the armour in a room. On windy nights it applauds.": {
    asked: ["The draught gets in among the gauntlets, and they clap. I generally go in and bow."],
    told: ["They were a difficult audience in life."],
  },
  "I might be persuaded. I spare people beautifully, when I have been put in the mood.": {
    asked: [
      [
        "how, mood, persuade",
        "Tell me something glorious about myself, or stand up to me without squeaking.",
      ],
      "I enjoy showing mercy. I lift one claw, and look away, and there is not a dry eye.",
    ],
    told: ["Those whom I have spared still speak of it. Often in their sleep."],
  },
  "Praise, or nerve. Either will do. Both, and I may weep.": {
    asked: [
      "Admire me, or defy me; either shows that you have been paying attention. It is cringing that I cannot digest.",
    ],
    told: ["If I do weep, stand clear. It comes out boiling."],
  },
  "I have seen it happen to others, and it seems to take all the attention.": {
    asked: [
      [
        "you die, will you, immortal, afraid",
        "I have no plans to. I should hate to be talked about so much, and miss it.",
      ],
      "Everybody gathers round, and says the nicest things. It seems wasted on the one person who is not listening.",
    ],
    told: ["I have thought of having just the funeral."],
  },
  "I shall leave my bones to the nation. On it, if I can manage the angle.": {
    asked: [
      "I mean to expire at a great height, over the capital. It will be a gift that they cannot put in a cupboard.",
    ],
    told: ["They will be able to hold markets in the ribs."],
  },
  "I have been one, twice. The hours are dreadful.": {
    asked: [
      [
        "who, where, worship",
        "Some hill people, and later an island. They were sweet, but it was all goats.",
      ],
      ["why, stop, hours, happen", "People pray at dawn. I gave notice both times."],
      "I landed, and they drew the obvious conclusion. It was lovely until they began wanting things.",
    ],
    told: ["I kept the incense."],
  },
  "All that asking for rain. I said, have you looked at me.": {
    asked: [
      "They would pray for rain, to a creature made of fire. I did them a very fine drought.",
    ],
    told: ["One should read the god before applying."],
  },
  "A knight says, ‘I have come to slay you.’ That is all. It is in the delivery.": {
    asked: [
      [
        "get it, funny, explain, mean",
        "The joke is that he thinks so. It helps to see the size of him.",
      ],
      "It is a true story, and it happens about monthly. I do the little voice.",
    ],
    told: ["It goes down very well with dragons. So does he."],
  },
  "What is the difference between a hero and toast? About four seconds.": {
    asked: ["A hero, plus four seconds of me, is toast. Five, if he has been in the rain."],
    told: ["I have timed it. Comedy is a science."],
  },
  "I take a lake, now and then. It comes straight back as weather.": {
    asked: [
      ["whole, lake, fish", "The whole lake, fish and all. They arrive poached."],
      "Water meets the furnace, and comes out of my nose as cloud. I have spoiled a great many fêtes.",
    ],
    told: ["If it drizzles on Thursday, that was me."],
  },
  "No spirits. There was an incident, and now there is a bay.": {
    asked: [
      ["incident, happen, bay", "A cask of brandy, and a hiccup. It had been a peninsula."],
      "Strong drink and an inner fire do not mix. Or rather they do, all at once.",
    ],
    told: ["I am told that the bathing is excellent."],
  },
  "There are other dragons, in the sense that there are other pictures than the one in the frame.":
    {
      asked: [
        [
          "other, many, where",
          "A few dozen, on various mountains. They are perfectly nice, if one has not seen me.",
        ],
        "I mean that I am the picture, and they are what is stacked in the attic.",
      ],
      told: ["Each of them says the same, poor deluded things."],
    },
  "We keep a kingdom apart. It is the only way to stay fond.": {
    asked: ["Two dragons in one kingdom is one dragon and no kingdom. We write."],
    told: ["On a clear night I can see my cousin's smoke, and that is plenty."],
  },
  "Goblins are garnish. Slimes are sauce. Bandits at least bring things to one place.": {
    asked: [
      [
        "eat, taste, sauce, garnish",
        "I seldom actually eat them. It is just how I remember who is who.",
      ],
      [
        "bandits",
        "They go about gathering gold into one cave, and then I call. They are like bees.",
      ],
      "I sort my neighbours by where they would go on the plate. It is not unfriendly; everybody has a place.",
    ],
    told: ["We get on very well. They flatten themselves to the wall, and I go by."],
  },
  "The rocks call me ‘young one’. I let it pass. They do not burn.": {
    asked: [
      "The rocks were here before anything, and think nine hundred a difficult age. I breathed on one, and it thanked me.",
    ],
    told: ["It is rather nice to be thought young. Do not tell them."],
  },
  "Sixty feet, tip to tip. Evening comes early wherever I go.": {
    asked: [
      ["fly, can you", "Superbly, given a sky. In here it would be more of a demolition."],
      "When I spread them, they shut out the sun. Hens go to bed for miles around.",
    ],
    told: ["You are seeing them folded, which is like seeing a cathedral in its box."],
  },
  "No, you may not have a ride. You may have a shadow.": {
    asked: [
      "I am not a conveyance. Somebody did once get on, and I believe that he is still coming down.",
    ],
    told: ["It is a very good shadow. People have picnicked in it."],
  },
  "It is the only thing down here worth looking at, and only when I am.": {
    asked: [
      "It is a great sheet of ice in a gold frame. When I move away it shows a wall, and I feel for it.",
    ],
    told: ["I try to look in hourly, to keep its spirits up."],
  },
  "It was a frozen lake. I had it framed. I must not sigh near it.": {
    asked: [
      ["sigh, melt", "One warm breath and it runs. I once had a tender thought, and lost my chin."],
      "No glass was large enough, so I took a lake in January. There is a pike in it, just by my ear.",
    ],
    told: ["I admire myself holding my breath. It adds to the effect."],
  },
  "That hat. It is not the hat as such. It is that somebody saw it, and thought, yes.": {
    asked: [
      ["wrong, why", "The shape, the colour, and the confidence."],
      "I have a sensitive eye, and that hat has got into it. Somebody made it on purpose.",
    ],
    told: ["Let us not quarrel. Just stand so that it is behind something."],
  },
  "The city had a bell tower of much the same shape.": {
    asked: [
      "It had a sort of brim, and leaned. I meant to take only the tower, but one thing lights another.",
    ],
    told: ["The skyline has been much admired since."],
  },
  "It was called Upper Something. It is now a very good place for roses.": {
    asked: [
      [
        "why, say, said, do",
        "It made a remark about my neck. The whole town did not say it, but the whole town laughed.",
      ],
      ["roses", "It is the ash. They win prizes, and I am never mentioned."],
      "It was a small place that was rude to me. I should remember the rest of the name, but the sign went first.",
    ],
    told: ["There was a Lower Something, too. It has lovely manners."],
  },
  "I do not burn many. One a century keeps the others attentive.": {
    asked: ["More than one a century, and people stop rebuilding. It is like pruning."],
    told: ["I am not due for some years. You may unclench."],
  },
  "I was promised ten thousand, with banners. I had my horns done.": {
    asked: [
      [
        "horns",
        "Filed, oiled, and gilded at the tips. It took two days, and I had to sleep sitting up.",
      ],
      "Word came that a host was marching against me, and I was so touched. Then you came round the corner.",
    ],
    told: ["I had a remark ready for the cavalry."],
  },
  "The last army was lovely. All those little flags, going the other way.": {
    asked: [
      "It came over the hill, saw me yawn, and remembered the harvest. I have never seen such a well-drilled turn.",
    ],
    told: ["They left me the drums."],
  },
  "Perkins. He does between the scales, with a rake.": {
    asked: [
      [
        "rake, between, why",
        "Things lodge there: arrows, coins, now and then a squire. A brush would only tickle.",
      ],
      "Perkins is my valet. He is a quiet man, with no eyebrows.",
    ],
    told: ["I should be lost without him. I have been, eight times."],
  },
  "He is the ninth Perkins. I do sneeze.": {
    asked: [
      [
        "happen, others, eight, sneeze",
        "They were doing the nostrils. It is the dust, and there is so little warning.",
      ],
      "The name goes with the post. It saves having the apron altered.",
    ],
    told: ["This one has a rope round his waist, and I have high hopes."],
  },
  "It was a wet year. An old man with a boat looked me in the eye and said, ‘No room.’": {
    asked: [
      ["who, man, noah", "I did not catch his name. He had a beard, and two of everything."],
      "It rained until there was no land, and I asked for a place on the only boat. He said that it was wooden, and that I was a risk.",
    ],
    told: ["He found room for wasps."],
  },
  "I flew for forty days. It did wonders for the chest.": {
    asked: ["There was nowhere to land, so I did not. I ate what floated."],
    told: ["I have never been so trim, or so clean."],
  },
  "‘Myself’, in twelve volumes. I have reached the egg.": {
    asked: [
      ["egg", "It is a very full account. I was a remarkable egg, and people said so at the time."],
      [
        "read, copy, finish, when",
        "It will be some centuries yet. I keep having to go back and agree with it.",
      ],
      "It is the story of my life, told by the best authority. The first eleven volumes are the world getting ready.",
    ],
    told: ["The hatching will be in all the shops."],
  },
  "I dictate. The scribes keep catching.": {
    asked: ["Catching fire. I get to a stirring passage, and there goes the chapter, and the man."],
    told: ["We have tried damp ones, but the ink runs."],
  },
  "Two hundred, all original. Swords are the only thing that gets between them.": {
    asked: [
      [
        "clean, brush, swords",
        "I rinse with boiling oil, whenever a castle offers it. The swords have to be worked out with the tongue.",
      ],
      "I have two hundred teeth, and have never lost one. The swords come in with the knights, like pips.",
    ],
    told: ["I should smile for you, but people misunderstand."],
  },
  "There is an enchanted one stuck at the back. Whoever draws it out is king of somewhere.": {
    asked: [
      [
        "try, pull, draw, can i, where",
        "It is behind the last molar. Several have gone in after it, and none has been crowned.",
      ],
      "It is one of those swords of destiny. It was in a stone, and I was eating in a hurry.",
    ],
    told: ["It sings when I have anything cold."],
  },
  "Three shall come from above, and one of them shall say something lovely about me. A hermit foretold it, while I held him.":
    {
      asked: [
        [
          "hermit, held",
          "I held him over a ravine, to help him see further. It came to him almost at once.",
        ],
        [
          "us, we, me, lovely",
          "It may well be you. There is one easy way to find out, and it begins, ‘O radiant’.",
        ],
        "It is foretold that three visitors will come, and one will pay me a compliment. As prophecies go, it is very easy to help along.",
      ],
      told: ["I do not like to hurry destiny. But I am listening."],
    },
  "It gives no date. I have been sitting nicely for sixty years.": {
    asked: [
      "It might be any day, so I keep my chin up and my tail round my feet. I have had cramp since the second spring.",
    ],
    told: ["I ought to have held him a little longer, and got the month."],
  },
  "Sir Aubrey. He came to slay me and stayed to tea, for eleven years. I almost kept him, but he had a wife.":
    {
      asked: [
        [
          "wife",
          "She wrote every Christmas, to ask whether he had finished slaying me. In the end she came with the cart.",
        ],
        [
          "tea, eleven, stay, why",
          "He arrived at four, and it seemed rude to begin. Then we got talking.",
        ],
        "Sir Aubrey was the one knight who ever asked how I was. He always said that he would slay me after the next cup.",
      ],
      told: ["He did a very good crumpet, on the end of his lance."],
    },
  "I still have his gauntlet. He is not in it.": {
    asked: ["He threw it down when he arrived, and neither of us liked to pick it up."],
    told: ["I dust it myself."],
  },
  "A George did for my great-uncle, with a lance, and got a day named after him. We have avoided them since.":
    {
      asked: [
        [
          "how, lance, happen",
          "Great-uncle was lying down after lunch. The pictures make it look a good deal more sporting.",
        ],
        "One man called George killed one elderly dragon, and has been dining out on it ever since. There are flags.",
      ],
      told: ["We keep the day too. We draw the curtains."],
    },
  "I am told that it is quite a common name. I try not to think of it.": {
    asked: [
      "I gather that they are everywhere: bakers, uncles, quite small boys. Any of them might have a lance.",
    ],
    told: ["I am not fond of Geoffreys, either. They start the same."],
  },
  "Aunt Scorchia. She wintered there, and disliked the wallpaper. Those are the marks.": {
    asked: [
      ["wallpaper", "It had little shepherdesses. She gave it a fair trial, of nearly a minute."],
      "Aunt Scorchia is Mother's sister, and has strong views on decoration. She expresses them all the same way.",
    ],
    told: ["She is thought the gentle one."],
  },
  "She was asked to leave, by a very brave note.": {
    asked: [
      "It was pushed under the door on a very long pole. It said, ‘We hope that you have enjoyed your stay.’",
    ],
    told: ["She has kept it. She admires nerve; we all do."],
  },
  "He was called Pockets. He made a joke about lizards, and I laughed, and he was standing in front.":
    {
      asked: [
        [
          "joke, tell, lizards",
          "I cannot tell it, or I shall laugh again, and you are standing just where he was.",
        ],
        "Pockets was my jester, and my laugh is mostly flame. It was the greatest success of his career.",
      ],
      told: ["I had always told him to work from the side."],
    },
  "I do miss him. It was a good joke.": {
    asked: ["Nobody else has dared to tease me. I keep the bells, such as they are."],
    told: ["It is how he would have wished to go. Later, perhaps."],
  },
  "He came to ask me to move. I kept him waiting forty years, and gave my answer to his grandson.":
    {
      asked: [
        [
          "move, where, why",
          "I was lying across his only road to the sea. It had the afternoon sun.",
        ],
        "An emperor wanted a favour, and I said that I should think about it. He had a palace built, to wait in.",
      ],
      told: ["One should never seem eager."],
    },
  "It was no.": {
    asked: [
      "I had known from the start that I would not move. But they had all come such a long way.",
    ],
    told: ["I moved the following week, as it happens. I felt like it."],
  },
  "There are nine tapestries of me. The best took forty nuns a lifetime, and they ran out of red.":
    {
      asked: [
        [
          "red, ran out",
          "The last third of me is in a sort of plum. I was very gracious about it.",
        ],
        ["where, see, hang", "In various cathedrals. The best goes round a corner."],
        "They are woven portraits, as near life size as the nuns could bear. I sat for each of them.",
      ],
      told: ["It kept them out of mischief."],
    },
  "In one I am being slain, but it is a very good likeness.": {
    asked: [
      "A knight is putting a spear through my neck, which never happened. But they have got the eyelashes.",
    ],
    told: ["I have it hung with him behind a cupboard."],
  },
  "There is no soft patch. There is a painted one, on the left, which has disappointed a great many archers.":
    {
      asked: [
        [
          "right, real, where",
          "There is no real one. I cannot think why you are walking round that way.",
        ],
        "Everybody has heard that a dragon has a weak spot, so I provide one. They hit it, and then we both stand there.",
      ],
      told: ["It is some of my best brushwork."],
    },
  "Do not look on the right.": {
    asked: [
      "The right is closed for cleaning. There is nothing there, and it is not at all tender.",
    ],
    told: ["I shall just lean against this wall, for reasons of my own."],
  },
  "I ate a paladin on Tuesday, and he is still being righteous.": {
    asked: [
      [
        "alive, still, inside",
        "He is not alive, only unbowed. I get a hymn, about an hour after meals.",
      ],
      "Paladins are very rich, and full of holy fire, which argues with mine. I know it perfectly well, and then I see one.",
    ],
    told: ["Last night I had an urge to give to the poor."],
  },
  "I have taken a chalk cliff for it.": {
    asked: [
      "Chalk settles the stomach, and I need a coastal dose. They will have to move the lighthouse.",
    ],
    told: ["It has helped a little. He is down to a mutter."],
  },
  "Six goblins, a barrel of wax and a sheep on a pole. It takes a week, and I am worth it.": {
    asked: [
      ["sheep, pole", "The sheep is for the final buff. Nothing else gets into the curves."],
      "The goblins put on the wax, and the sheep takes it off. By the end one can see one's face in me, which is the only drawback.",
    ],
    told: ["Do not breathe on the flank. It has just been done."],
  },
  "The sheep has come to enjoy it.": {
    asked: ["It sees the world, and it is always warm. It has begun to lean into the corners."],
    told: ["It is the glossiest sheep in the kingdom."],
  },
  "Forty generations, each more splendid than the last. I am where it was all going.": {
    asked: [
      [
        "first, ancestor, before",
        "The first was little more than a newt with a temper. We do not hang that portrait.",
      ],
      "Each of my forebears added something: a horn here, a manner there. In me it was finally got right.",
    ],
    told: ["I like to think that they would feel it had been worth dying out for."],
  },
  "There seems little point in a forty-first.": {
    asked: ["Any child of mine could only be a falling-off. It would be unkind to the egg."],
    told: ["Mother raises the matter every century."],
  },
  "It was a cornfield, I think, or Tuesday's market town. From above it is all just a lovely orange.":
    {
      asked: [
        [
          "who, people, hurt, you burn",
          "Nobody was singed; it was a dream. I am much more productive asleep.",
        ],
        "I dream of flying over fires. At that height one does not get the details, only the warmth on one's underside.",
      ],
      told: ["It is my colour, you see. I like to see it get about."],
    },
  "I was only dreaming. I have not been out in years.": {
    asked: ["One means to go out, and then one has a little lie-down, and it is another reign."],
    told: ["I expect that the sky has let itself go."],
  },
  "Red, gold, enormous, and everybody stops to look. I was doing it first.": {
    asked: [
      "The sunset has taken my colours, my size and my effect on poets. I have chosen to regard it as homage.",
    ],
    told: ["It does it every night, too. So needy."],
  },
  "And it cannot keep it up for ten minutes.": {
    asked: [
      "It flares up, and then it goes grey and slinks off behind a hill. I have looked like this since breakfast.",
    ],
    told: ["No stamina. One sees it so often in imitators."],
  },
  "Three kings. Osric the Bold, Osric the Rash, and Osric the Last.": {
    asked: [
      ["why, eat, ate", "Each came to avenge the one before. It was like a standing order."],
      "They were grandfather, father and son, and I had them in that order. The country is now a republic.",
    ],
    told: ["The Last was not called that until quite late in the afternoon."],
  },
  "The crowns go straight through. I have kept them.": {
    asked: ["Gold does not digest. Perkins sees to it, and we do not discuss how."],
    told: ["They have been rinsed."],
  },
  "‘Morsel’ is a term of affection. And you do all arrive with knives, so one thinks of lunch.": {
    asked: [
      [
        "eat, lunch, going to",
        "Not necessarily. One may call a person ‘honey’ without fetching a spoon.",
      ],
      "A morsel is something small and delightful, that is soon over. I cannot think of a better word for a person.",
    ],
    told: ["Be good, and you may rise to ‘titbit’."],
  },
  "I have called bishops ‘crumb’.": {
    asked: ["‘Crumb’ is a rank below ‘morsel’. They had been preaching at me."],
    told: ["One of them answered to it for the rest of his life. It was about a minute."],
  },
  "Beauty, wit, generosity, wingspan, beauty again, and four that there are no words for.": {
    asked: [
      ["twice, again, beauty", "There was too much of it for one entry."],
      ["four, words", "Scholars have tried. One of them is a way that I have of turning round."],
      "They are my nine best qualities, in order. The full list is kept in a barn.",
    ],
    told: ["It was agony getting it down to nine."],
  },
  "Modesty was tenth. It did not push itself forward.": {
    asked: ["I have a great deal of modesty, but it is so easily shouted down by the facts."],
    told: ["I hardly ever mention it. You will have noticed."],
  },
  "The agent showed me round, and named a price. I looked at him, and it came down. But the ceilings were impossible.":
    {
      asked: [
        ["price, how much, down", "By the end he was offering me money, and his horse."],
        "I viewed the place, with a thought of buying. But I should have had to live there stooping.",
      ],
      told: ["It had been described as ‘airy’."],
    },
  "He is in another line of work now, and another country.": {
    asked: [
      "He found that he no longer cared for showing people round. I hear that he keeps bees, near a great deal of water.",
    ],
    told: ["I do change lives."],
  },
};
