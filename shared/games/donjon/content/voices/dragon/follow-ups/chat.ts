import type { FollowUps } from "../../../voice.ts";

export const chat: FollowUps = {
  "I think of anyone who stands near me as scenery. It is useful to have something there, for scale.":
    {
      asked: ["I have never really looked. One would have to turn away from the mirror."],
      told: ["I am wonderful to work with. Nobody has lived to say otherwise."],
    },
  "Darker rooms, with worse tempers in them. Everything down there is more dangerous than it is attractive.":
    {
      asked: [
        "The deeper one goes, the larger and ruder things become. I do not mix; I merely hear them through the floor.",
      ],
      told: ["You will look back on me as the civilised part."],
    },
  "I am perfectly ready. It is the depths that should be asked whether they are ready for me.": {
    asked: ["Nothing down there alarms me but the width of the stairs."],
    told: ["I shine all the more in the dark. It is hardly fair."],
  },
  "I should be somebody else, for one afternoon, so as to see me come round a corner.": {
    asked: [
      "It is the one great sight that I have been denied. Everybody else gets it for nothing.",
    ],
    told: ["I expect that I should faint. How heavenly."],
  },
  "I have never been cold. I am told that it is what happens to a room when I leave.": {
    asked: [
      "I have a furnace inside, so I bring my own warmth and light. The damp sees me coming, and turns to steam.",
    ],
    told: ["You may warm your hands, if you do it reverently."],
  },
  "I like it wherever I am. The company is always so good.": {
    asked: [
      "The place itself is low, wet and badly lit. But then I catch sight of myself in a puddle.",
    ],
    told: ["A window would be nice. People could look in."],
  },
  "I adore the part where I am looked at. The rest is beneath me, but then so is everything.": {
    asked: [
      "I do not think of it as work. I am simply myself, and somebody has found a use for it.",
    ],
    told: ["I am wasted on it, of course. I should be wasted on anything."],
  },
  "Ninety years or so. I have barely unpacked.": {
    asked: ["I came in out of the rain, and lay down for a moment. One knows how it is."],
    told: ["I have seen off sixty generations of goblin, and one ceiling."],
  },
  "One is never off, as a dragon. I do take the odd decade after lunch.": {
    asked: ["Even asleep I am being magnificent, so it all counts as work."],
    told: ["I tried a day of being ordinary, once. Nobody could tell."],
  },
  "This is how the language is meant to sound. I was there when it was new, and I have kept mine nicely.":
    {
      asked: [
        "Mother was strict about vowels. And one learns not to hurry a word, when it might come out alight.",
      ],
      told: ["Yours is charming too. So many bits left off."],
    },
  "Myself. I had just got to the neck.": {
    asked: [
      "I go through me daily, from the horns down. There is always something that I had not appreciated.",
    ],
    told: ["I did think about something else, once. It was not as good."],
  },
  "I feel pain exquisitely, as I do everything. But I never admit to it while there is an audience.":
    {
      asked: [
        "Most things bounce off the scales. What gets through goes straight to the pride, which is a much larger target.",
      ],
      told: ["If you should ever see a mark, it is a beauty spot."],
    },
  "I have turned over. I had been on the other side since spring.": {
    asked: ["It was felt on three floors. Nothing else has happened, or nothing with me in it."],
    told: ["I expect that it will be all over the dungeon by now."],
  },
  "I read eleven languages, chiefly off coins. And nobody living counts as I do.": {
    asked: ["I was taught at home, by a series of tutors. I got a great deal out of each."],
    told: ["I can find my own name on a page from forty feet."],
  },
  "You may touch one scale, briefly, with a clean finger. Then you may tell your grandchildren.": {
    asked: [
      "I am about as hot as a loaf, and I show every print. Embraces have been tried, but nobody gets far round.",
    ],
    told: ["A little higher. Not that I am enjoying it."],
  },
  "That is sulphur, beeswax and warm gold. People would bottle it, if the bottles did not melt.": {
    asked: ["I bathe in brimstone, and am waxed afterwards. Any other smell is adventurer."],
    told: ["The watering of the eyes is a normal part of the pleasure."],
  },
  "I am superb, I believe. It is hard to be sure, as they are over so quickly.": {
    asked: [
      "I rear up, I say something memorable, and I breathe out. There is a part with the tail, but we seldom reach it.",
    ],
    told: ["I should love to go to a second minute, one day."],
  },
  "Entrances. I can also tell the date of a coin by sitting on it.": {
    asked: [
      "It is all natural gift. I have never practised anything, in case it should be unfair.",
    ],
    told: ["I blow a smoke ring, too, that has been mistaken for a halo."],
  },
  "Gold, to lie on, and red, to be. The rest are for people who could not get those.": {
    asked: [
      "They are the colours of treasure, fire and me. I do not see what is left for blue to do.",
    ],
    told: ["I have a cousin who is green. We are very kind about it."],
  },
  "I was an exquisite hatchling. I burned down my first haystack at a week old, and Mother had it framed.":
    {
      asked: [
        "I grew up in a volcano, with a sister and a toy knight. At least, I was told that he was a toy.",
      ],
      told: ["I was the size of a goose, and already people stood back."],
    },
  "Spend is an ugly word. If pressed, I might exchange some gold for slightly more gold.": {
    asked: ["Anything that I want, I land beside, and it is given to me. Money is for keeping."],
    told: ["I parted with a penny four centuries ago. I still wonder how it is getting on."],
  },
  "Stand up straight, praise early, and never wear anything that conducts heat.": {
    asked: [
      "Most things down here want to be noticed more than they want to fight. I alone am above that, as you will have noticed.",
    ],
    told: ["It is excellent advice. I have had it from several people, as a regret."],
  },
  "A thief once hid in my hoard for six years, pretending to be a statue. I knew, but he held the pose so well.":
    {
      asked: [
        [
          "happen, end, then, after",
          "He sneezed, at last, and we were both so embarrassed that I showed him out.",
        ],
        "He had come for a ruby, and I woke, and he froze. I used to leave sandwiches on his arm.",
      ],
      told: ["I have real statues that I have been less fond of."],
    },
  "I had a pang once, over a windmill. It turned out to be the miller, going down sideways.": {
    asked: ["I do look back on what I have done. But it was all so beautifully lit."],
    told: ["I spare a great many people. Nobody writes down the towns that I flew past."],
  },
  "I shall go over this conversation, and enjoy my parts. Then a count of the hoard, and a decade in bed.":
    {
      asked: ["I keep my diary clear. One never knows when one may be needed for a legend."],
      told: ["It is a full life, but I bear up."],
    },
  "You looked so plain, going off by yourselves. And I had been seen by everybody in that corridor.":
    {
      asked: [
        "A dragon needs a public, and you are one that walks. It is also just possible that I like you.",
      ],
      told: ["Do not make anything of it. Well, a ballad."],
    },
  "I miss the hoard, at night. I keep wondering whether it is thinking of me.": {
    asked: ["It has my shape in it, you see. No floor has ever taken the trouble."],
    told: ["I count it from memory, and it is all still there."],
  },
  "Mother chose it, for the way that it carries when screamed across a valley.": {
    asked: [
      "In the old tongue it means ‘look up’. She tried several on some shepherds, and that one went furthest.",
    ],
    told: ["It was only a noise until I had it. I have done wonders with it."],
  },
  "Trouble is not something that I get into. It is something that places get, when I arrive.": {
    asked: [
      "If anybody asks, I shall say that I was being merciful, and stare until they write it down.",
    ],
    told: ["There may be a stiff note. They burn just like the others."],
  },
  "I should think so. Nobody has ever been content with seeing me once.": {
    asked: [
      "Follow the warmth, and the people running. Only do not leave it eighty years; your sort goes off so quickly.",
    ],
    told: ["I shall remember you. Not individually, but with affection."],
  },
  "Sixty feet across the wings, and rather more from nose to tail. I seem larger, because of the personality.":
    {
      asked: ["A surveyor went along me once with a chain. He took sandwiches."],
      told: ["And not an inch of it is padding."],
    },
  "One does not own a cat, so no. I did keep a bishop for a while, but he would not breed.": {
    asked: [
      "Small things are so difficult. One gives them a fond sigh, and there is the little empty collar.",
    ],
    told: ["I have sometimes thought of an adventurer. I am told that they can be taught to sit."],
  },
  "It is legal if I do it. That has been tested in several courts, some of which are still standing.":
    {
      asked: ["The rules are mine, and I make them as I go. It keeps them fresh."],
      told: ["Anyone may appeal. I hear appeals at mealtimes."],
    },
  "I play chess, with real bishops. And I used to be rather good at skimming shields across a lake.":
    {
      asked: ["I play to win, and so far everybody has thought it best that I should."],
      told: ["I tried hide-and-seek, but I cannot bear not to be seen."],
    },
};
