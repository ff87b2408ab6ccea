import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: {
    lines: [
      "I think of anyone who stands near me as scenery. It is useful to have something there, for scale.",
    ],
  },
  below: {
    lines: [
      "Darker rooms, with worse tempers in them. Everything down there is more dangerous than it is attractive.",
    ],
  },
  deeper: {
    lines: [
      "I am perfectly ready. It is the depths that should be asked whether they are ready for me.",
    ],
  },
  otherLife: {
    lines: ["I should be somebody else, for one afternoon, so as to see me come round a corner."],
  },
  cold: {
    lines: ["I have never been cold. I am told that it is what happens to a room when I leave."],
  },
  contentment: { lines: ["I like it wherever I am. The company is always so good."] },
  likesJob: {
    lines: [
      "I adore the part where I am looked at. The rest is beneath me, but then so is everything.",
    ],
  },
  tenure: { lines: ["Ninety years or so. I have barely unpacked."] },
  hours: { lines: ["One is never off, as a dragon. I do take the odd decade after lunch."] },
  accent: {
    lines: [
      "This is how the language is meant to sound. I was there when it was new, and I have kept mine nicely.",
    ],
  },
  thoughts: { lines: ["Myself. I had just got to the neck."] },
  wounds: {
    lines: [
      "I feel pain exquisitely, as I do everything. But I never admit to it while there is an audience.",
    ],
  },
  news: { lines: ["I have turned over. I had been on the other side since spring."] },
  school: {
    lines: ["I read eleven languages, chiefly off coins. And nobody living counts as I do."],
  },
  touch: {
    lines: [
      "You may touch one scale, briefly, with a clean finger. Then you may tell your grandchildren.",
    ],
  },
  smell: {
    lines: [
      "That is sulphur, beeswax and warm gold. People would bottle it, if the bottles did not melt.",
    ],
  },
  fighting: {
    lines: ["I am superb, I believe. It is hard to be sure, as they are over so quickly."],
  },
  talents: { lines: ["Entrances. I can also tell the date of a coin by sitting on it."] },
  colour: {
    lines: ["Gold, to lie on, and red, to be. The rest are for people who could not get those."],
  },
  childhood: {
    lines: [
      "I was an exquisite hatchling. I burned down my first haystack at a week old, and Mother had it framed.",
    ],
  },
  spending: {
    lines: [
      "Spend is an ugly word. If pressed, I might exchange some gold for slightly more gold.",
    ],
  },
  tips: { lines: ["Stand up straight, praise early, and never wear anything that conducts heat."] },
  tale: {
    lines: [
      "A thief once hid in my hoard for six years, pretending to be a statue. I knew, but he held the pose so well.",
    ],
  },
  conscience: {
    lines: [
      "I had a pang once, over a windmill. It turned out to be the miller, going down sideways.",
    ],
  },
  plans: {
    lines: [
      "I shall go over this conversation, and enjoy my parts. Then a count of the hoard, and a decade in bed.",
    ],
  },
  whyJoined: {
    lines: [
      "You looked so plain, going off by yourselves. And I had been seen by everybody in that corridor.",
    ],
  },
  homesick: {
    lines: ["I miss the hoard, at night. I keep wondering whether it is thinking of me."],
  },
  ownName: {
    lines: ["Mother chose it, for the way that it carries when screamed across a valley."],
  },
  trouble: {
    lines: [
      "Trouble is not something that I get into. It is something that places get, when I arrive.",
    ],
  },
  reunion: { lines: ["I should think so. Nobody has ever been content with seeing me once."] },
  size: {
    lines: [
      "Sixty feet across the wings, and rather more from nose to tail. I seem larger, because of the personality.",
    ],
  },
  pets: {
    lines: [
      "One does not own a cat, so no. I did keep a bishop for a while, but he would not breed.",
    ],
  },
  rules: {
    lines: [
      "It is legal if I do it. That has been tested in several courts, some of which are still standing.",
    ],
  },
  sports: {
    lines: [
      "I play chess, with real bishops. And I used to be rather good at skimming shields across a lake.",
    ],
  },
  swimming: { lines: ["I do not swim. I enter the water, and it becomes weather."] },
};
