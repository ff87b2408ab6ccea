import type { FollowUps } from "../../../voice.ts";

export const meeting: FollowUps = {
  "You may kneel. It saves time.": {
    asked: [
      ["time, save", "Everybody ends up on the floor eventually. This way you choose the spot."],
      "Kneeling is the usual thing, before a dragon. The knees generally think of it first.",
    ],
    told: ["The offer stands, even if you do."],
  },
  "Ah. Lunch has brought its own cutlery.": {
    asked: [
      [
        "cutlery, knife, fork",
        "Those little swords of yours. I have never known a meal so well laid.",
      ],
      "You are the lunch, and your weapons are the cutlery. It is only a first impression; do try to improve on it.",
    ],
    told: ["Lunch seldom answers back. I find that it sharpens the appetite."],
  },
  "Who dares, and so forth.": {
    asked: [
      [
        "so forth, rest, speech",
        "It goes on, ‘to disturb my slumber’, and then there is a long part about doom. People used to faint before the end.",
      ],
      "It is the traditional challenge. After nine centuries, one abridges.",
    ],
    told: ["The full version takes an hour, and has gestures."],
  },
  "I have burned cities for less than that hat.": {
    asked: [
      [
        "city, cities, less, burn",
        "One went for a bell tower, and one for a mayor who yawned. I have standards.",
      ],
      "The hat offends me. It is in the same view as I am, and it is making no effort.",
    ],
    told: [
      ["no hat, not wearing", "Then it is your head. I am so sorry."],
      "I am being very good about the hat. I should like that noticed.",
    ],
  },
  "Three of you. I was told there would be an army.": {
    asked: [
      ["who, told", "A herald told me. He was running at the time, and may have rounded up."],
      "I was promised ten thousand, with banners. It is the smallest number that I consider polite.",
    ],
    told: ["Do spread out, at least. It will look like more."],
  },
  "You are between me and my mirror.": {
    asked: [
      [
        "where, see",
        "It is behind you, at a respectful distance. I need a good way off to get all of me in.",
      ],
      "I keep a mirror, a frozen lake in a frame. I was just getting to a good part.",
    ],
    told: ["A little to the left. Ah, there I am."],
  },
  "Speak, morsel. Make it about me.": {
    asked: [
      ["morsel", "You are the morsel. It is a term of affection, and of portion."],
      "I am the best subject available. Begin with the scales, and work outwards.",
    ],
    told: ["That was very nearly about me. Persevere."],
  },
  "I count my hoard nightly. You are not in it yet.": {
    asked: [
      [
        "how much, how many, long",
        "Some ninety thousand things. I finish at about dawn, and am always delighted.",
      ],
      "I count everything that I own, each night, and I am always looking to expand. You would go under Sundries.",
    ],
    told: ["There is a place near the candlesticks that would just suit you."],
  },
  "Behold. No, properly. Behold.": {
    asked: [
      ["how, properly", "Head back, mouth a little open, and drop whatever you are holding."],
      "Beholding is like looking, but one comes away changed. You were merely looking.",
    ],
    told: ["Better. There was a flicker of awe in the left eyebrow."],
  },
  "Tremble! Please. I have started, so you may as well.": {
    asked: [
      "Trembling is your half of the scene. Without it I am just somebody shouting in a passage.",
    ],
    told: ["One knee would do. I can work with one knee."],
  },
  "None of you is called George, I hope.": {
    asked: [
      [
        "why, wrong, who, george",
        "A George did for my great-uncle, with a lance. The family has never cared for the name.",
      ],
      "We lost a great-uncle to a George. It is not fear; it is more of an allergy.",
    ],
    told: [
      [
        "i am george, my name, called george",
        "Then you will kindly keep both hands where I can see them.",
      ],
      "One cannot be too careful. They look just like anybody.",
    ],
  },
  "An audience! And I have just been polished!": {
    asked: [
      ["who, how, polish", "Six goblins do it, with a barrel of wax and a sheep on a pole."],
      "I have had a week of waxing, and nobody to dazzle. You have come at the very peak of the shine.",
    ],
    told: ["Do look quickly. The dust is already on its way."],
  },
  "Darlings! You have come all this way to be terrified!": {
    asked: ["I assume that you came for the terror. Nobody takes all those stairs for the bats."],
    told: ["I shall begin gently, darlings, and build."],
  },
  "I shall pause here, for the gasp.": {
    asked: [
      "The gasp comes when people first take me in. I leave room for it, or they miss my next remark.",
    ],
    told: [
      ["gasp", "There it is. A little late, but nicely rounded."],
      "I am still pausing. I can keep it up for years.",
    ],
  },
  "Forty generations of dragons, and all of it leading up to this.": {
    asked: [
      "Forty generations of my family, each more splendid than the last, and then me. They were sketches, really.",
    ],
    told: ["My ancestors would be so proud. And then so jealous."],
  },
  "Come in, come in. Take anything you like. I do enjoy that part.": {
    asked: [
      [
        "really, can i, take, anything",
        "You may certainly pick it up. It is the leaving with it that nobody has managed.",
      ],
      "I enjoy the part where somebody has both arms full, and notices that my eye is open.",
    ],
    told: ["The heavy things are the nicest. They slow one down so."],
  },
  "I am asleep. Tiptoe a little nearer.": {
    asked: [
      [
        "asleep, talk, awake",
        "I talk in my sleep. It is a great deal better than most people manage awake.",
      ],
      "It is a little game of mine. You creep up, I open one eye, and we both feel so alive.",
    ],
    told: ["Snore. There, that settles it."],
  },
  "I have heartburn. You cannot conceive of the scale.": {
    asked: [
      ["ate, eat, cause, why", "A paladin, on Tuesday. He will not lie down."],
      "It is ordinary heartburn, but with actual flames, and a great deal of throat to travel.",
    ],
    told: ["I suffer magnificently. Stand aside if I hiccup."],
  },
  "Oh, more of them.": {
    asked: ["Adventurers, I mean. You come in a steady trickle, like the damp."],
    told: ["I dare say that you are all different, close to."],
  },
  "I was flying, just then. Over something burning. So pretty.": {
    asked: [
      ["what, burning, where", "A cornfield, I think. From above it is all one lovely orange."],
      "It was a dream, and you have walked in on it. I had just caught a beautiful updraught.",
    ],
    told: ["I shall try to get back to it later, before it goes out."],
  },
  "‘Hail’ is customary. But I shall take it.": {
    asked: [
      "‘Hail’ is what one says to emperors and dragons. ‘Hello’ is for the man who brings the turnips.",
    ],
    told: [
      ["hail", "There. Did you feel how the room improved."],
      "We shall work up to ‘Hail’. I am a patient teacher, for a furnace.",
    ],
  },
  "Good evening. It is now, at any rate.": {
    asked: ["Whatever sort of evening you were having, it now has me in it."],
    told: ["I have the same effect on mornings, but I am seldom up."],
  },
  "Yes, hello. Take a moment, everyone needs one.": {
    asked: ["The moment is for getting used to me. Some people like to hold on to a wall."],
    told: ["There is no hurry. One archbishop took until Easter."],
  },
  "Greetings, morsel. You may continue to look.": {
    asked: ["At me. I do not charge for it, which I consider my charitable work."],
    told: ["You have missed a bit. There is a whole tail."],
  },
  "‘Hello.’ To a dragon. How bracingly modern.": {
    asked: [
      "It used to be ‘O Terror of the Skies’, from a lying position. ‘Hello’ is quite a cold plunge.",
    ],
    told: ["I shall be getting nods next."],
  },
  "You are acknowledged. Try not to let it change you.": {
    asked: ["It means that I have noticed you. People have founded noble houses on less."],
    told: ["It is changing you already. I did warn you."],
  },
  "Oh! Hail. You did creep up.": {
    asked: [
      "I was thinking about myself, and one gets so absorbed. You also have very small feet.",
    ],
    told: ["I was not startled. That scorch mark was already there."],
  },
  "Hail, hail! What a glorious day to be me!": {
    asked: ["I woke up, and I was me again. The luck of it never wears off."],
    told: ["I only wish that everybody could try it. No, I do not."],
  },
  "One waits to be spoken to. But proceed.": {
    asked: [
      "The dragon speaks first, as with royalty. It gives the other party time to find its voice.",
    ],
    told: ["The breach has been noted. I am rising above it."],
  },
  "Hello. You must tell me some time where your village is.": {
    asked: [
      ["why, village, burn", "I like to call on people's families. I seldom need to land."],
      "It is a purely social interest. I take a great interest in thatch.",
    ],
    told: ["No matter. I generally find them by the bells."],
  },
  "Hail, and so on. Get to the praise.": {
    asked: [
      "Praise is the part where you tell me what I am like. I know already, but I enjoy a recital.",
    ],
    told: ["If you are stuck, ‘resplendent’ is a good way in."],
  },
  "Hello, little candle.": {
    asked: ["You are small and upright, and would light very easily. I mean it fondly."],
    told: ["There, you flickered. Charming."],
  },
  "I have heard of you. You keep your word. It is so nice when food has principles.": {
    asked: [
      "Word goes round among dragons, and yours is said to be good. It gives one pause, before a meal.",
    ],
    told: ["Do keep it up. Principles make one so much harder to swallow."],
  },
  "My relations speak well of you, and they do not speak well of me.": {
    asked: [
      ["why, me, they", "Envy, chiefly. I also sat on a cousin's kingdom."],
      "The family says that you deal fairly. It is the first thing that we have agreed on since the flood.",
    ],
    told: ["I am trying not to hold it against you."],
  },
  "Ah, the perjurers. You were discussed at dinner. You were nearly dinner.": {
    asked: [
      "You broke your word to a dragon, and we all correspond. You came up between the soup and the squire.",
    ],
    told: ["The vote was close. Somebody was full."],
  },
  "My kin say that your word is plate. I accept only solid.": {
    asked: [
      [
        "plate, solid",
        "Plate is a little gold on top, and tin all the way down. So, I hear, are your promises.",
      ],
      "You have given your word to my kind before, and it came off on their claws.",
    ],
    told: ["I shall be biting anything that you tell me, to test it."],
  },
  "You have come back for another look. Everybody does.": {
    asked: ["Nobody gets all of me the first time. I repay study."],
    told: ["You need not make excuses. I go back to the mirror myself."],
  },
  "My little admirers. I trust that the ballad is coming along.": {
    asked: [
      "The ballad about me, which I assume that you are writing. I cannot think what else you would do with the evenings.",
    ],
    told: ["Take your time. Only do not rhyme me with ‘flagon’."],
  },
  "I remember your tribute. It is under my left hip.": {
    asked: [
      "I sleep on everything that I am given, and I know each piece by the lump. Yours is a pleasant one.",
    ],
    told: ["The right hip has begun to feel left out."],
  },
  "Ah, my patrons. The collection is always open.": {
    asked: ["You have paid me before, which makes you patrons of the arts. I am the arts."],
    told: ["No gift is too large. I have tested this."],
  },
  "You. I have had to be seen from the other side all week.": {
    asked: ["You marked me, last time, and on the side that I use for entrances."],
    told: ["I have been sidling. I, sidling."],
  },
  "Our last meeting never happened, and I have come to avenge it.": {
    asked: [
      "You had some luck against me, and I have had it struck from the record. The grudge I kept.",
    ],
    told: ["There is nothing to discuss, and I think of it hourly."],
  },
  "You promised me gold. I cleared a space. I have been sleeping in a dent.": {
    asked: [
      ["dent, space", "I scooped a hollow in the hoard, ready. I roll into it every night."],
      "You said that there would be gold, and there was not. I had told people.",
    ],
    told: ["My spine remembers, whatever you may say."],
  },
  "There is a gap in my hoard, exactly the shape of your word.": {
    asked: [
      "You promised me something, and did not bring it. I count nightly, and nightly it is not there.",
    ],
    told: ["A draught comes through it. It whistles your name."],
  },
  "I am {name}. You may have a moment.": {
    asked: ["It is my name, and people generally like to sit down after hearing it."],
    told: ["Say it slowly. It is meant to echo."],
  },
  "{name}, the Unquenched, the Much Discussed. There is more, but you would need chairs.": {
    asked: [
      [
        "more, rest, chairs, title",
        "The Gilded, the Inevitable, Warmer of Nations, and so on until supper. There is an interval.",
      ],
      [
        "unquenched",
        "Nobody has ever put me out. A town once tried, with buckets, and it was rather refreshing.",
      ],
      "They are my titles. Some were earned, and the rest were screamed.",
    ],
    told: ["I am having two more made."],
  },
  "{name}. You will have been frightened with it as a child.": {
    asked: [
      "Nurses use my name to get children to bed. I have done more for early nights than anyone living.",
    ],
    told: ["It may have been before you could remember. It will be in there somewhere."],
  },
  "So this is {floor}. It is improved already.": {
    asked: ["It has me in it now. Before, it was only some walls."],
    told: ["I expect that they will put up a plaque."],
  },
  "The light in {floor} does nothing for me. Walk faster.": {
    asked: [
      "I need a low gold light, from beneath, as off a hoard. This makes me look like a ham.",
    ],
    told: ["Kindly do not remember me like this."],
  },
  "I nearly bought {floor}, once. Then I thought: why pay.": {
    asked: [
      [
        "how much, price, cost",
        "The agent named a figure. I looked at him until it was a smaller one.",
      ],
      "I wanted a second lair, and was shown round. But paying for things only encourages people.",
    ],
    told: ["I should have had to knock it all through, in any case."],
  },
  "Announce me. They will want to know, in {floor}.": {
    asked: [
      ["how, say", "‘Behold’, then my name, then fall over. It is quite simple."],
      "It is unkind to come upon people without warning. They have no time to think of a compliment.",
    ],
    told: ["From the chest, when you do it. You have one somewhere."],
  },
  "I had an aunt in {floor}. You can still see the marks.": {
    asked: [
      ["marks, happen", "She disliked the wallpaper. The marks are where it was."],
      "Aunt Scorchia. She spent one winter here, and it is remembered as the warm one.",
    ],
    told: ["We are a family that leaves an impression."],
  },
  "How low they have made the ceilings in {floor}. It is spite.": {
    asked: [
      [
        "who, spite",
        "The builders. They knew that I might come one day, and they measured for goblins.",
      ],
      "I cannot lift my head, and I do all my best work with it up.",
    ],
    told: ["My horns have been ploughing a furrow since the stairs."],
  },
  "I shall light the fire. Stand behind something.": {
    asked: [
      "I have only a rough idea of ‘small’. The sticks will certainly be among the things that catch.",
    ],
    told: ["Eyebrows grow back. I am always being told so."],
  },
  "I cannot sleep on this. Somebody put a coin down.": {
    asked: [
      ["one, coin, enough", "One will do, under the hip. I can imagine the rest."],
      "I am used to sleeping on gold. Bare stone is so hard, and worth so little.",
    ],
    told: ["I shall lie awake, then, and be brave about it aloud."],
  },
  "You may tell stories. You know which.": {
    asked: ["The ones with me in them. Today's will do, if you leave out yourselves."],
    told: ["Begin where I come in. The rest is only preamble."],
  },
  "You may accompany me. I happen to be going your way.": {
    asked: [
      ["where, way, going", "Wherever you were about to go. I had thought of it first."],
      "I am not joining you; you are attending me. It will look much the same from outside.",
    ],
    told: ["Do try to look like a retinue."],
  },
  "Very well. Somebody must be magnificent for you.": {
    asked: [
      "Every party needs somebody to be looked at, and I have been through the three of you twice.",
    ],
    told: ["You carry the things. I shall carry the occasion."],
  },
  "I shall come. Walk behind, and gasp occasionally.": {
    asked: [
      ["gasp, often", "At corners, and whenever I catch the light."],
      "It is a procession, and I am the front. You will also find it much the cooler end.",
    ],
    told: ["And mind the tail. It takes corners late."],
  },
  "I have decided to collect you.": {
    asked: [
      "You are now part of my hoard, in the walking section. It means that nobody else may break you.",
    ],
    told: ["I have never had a set of three before."],
  },
  "Do go on. It is like having a cricket.": {
    asked: ["A cricket is small, and chirps by a fire, and one would miss it. I am the fire."],
    told: ["There it goes again. So cosy."],
  },
  "I shall put that in my memoirs. As mine.": {
    asked: ["I am writing my life, and any good remark made near me is part of it."],
    told: ["You will be in the index, under ‘bystanders’."],
  },
  "You are quite my favourite thing that I have not eaten.": {
    asked: [
      "It is a short list, and people keep moving off it. You are ahead of a very nice bishop.",
    ],
    told: ["Do not let it make you plump."],
  },
};
