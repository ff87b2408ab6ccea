import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: { lines: ["We share the pitch. It wasn't my idea, but it halves the lurking."] },
  below: {
    lines: [
      "The purses get heavier and so do the owners. Snakes, rocks that talk, and dragons under that.",
    ],
  },
  deeper: {
    lines: [
      "I'm not keen, but that's where the money is. I'll be ready when I've counted my fingers.",
    ],
  },
  otherLife: {
    lines: [
      "Something with a counter and a chair. I'd still take people's money, but they'd get a bun.",
    ],
  },
  cold: { lines: ["Perishing. I've asked for a brazier, but it gives away the ambush."] },
  contentment: {
    lines: ["Like's a strong word. It's dry in places, and the law won't do stairs."],
  },
  likesJob: { lines: ["I like the people. It's a pity about what I have to do to them."] },
  tenure: {
    lines: [
      "Eleven years this spring. They gave me a clock for the tenth, and I'd stolen it myself.",
    ],
  },
  hours: { lines: ["Dusk till dawn, seven nights, and a half day if I'm hanged."] },
  accent: { lines: ["It's my work voice. Low and reasonable, so people don't bolt."] },
  thoughts: { lines: ["What your boots would fetch, and whether I left the candle burning."] },
  wounds: {
    lines: ["I feel it like anybody, and there's no sick pay. I'd as soon not have any more."],
  },
  news: {
    lines: [
      "Rent's up, takings are down, and somebody's left an egg in my alcove. That's the week.",
    ],
  },
  school: {
    lines: [
      "I can do any sum you like, and no letters at all. I left school early, with the bell.",
    ],
  },
  touch: {
    lines: ["I'd sooner you didn't. People who get that close usually leave without their watch."],
  },
  smell: { lines: ["That's the mask. It's wool, it's eleven years old, and laundry's extra."] },
  fighting: {
    lines: [
      "I'm adequate. One good knock with the cudgel, and then I rely on their being reasonable.",
    ],
  },
  talents: {
    lines: ["Locks, sums, and guessing a purse by the sound. I can do an owl, too, for signals."],
  },
  colour: { lines: ["Black, for work. Privately I'm fond of a primrose yellow."] },
  childhood: { lines: ["Quite happy. I'd a hoop, and then I'd all the other children's hoops."] },
  spending: {
    lines: ["Rent first. Then a hot dinner, and if there's any over, something for the knee."],
  },
  tips: {
    lines: [
      "Keep your money in two places, and ask people what they want before you hit them. It's generally cheaper.",
    ],
  },
  tale: {
    lines: [
      "I once held up a coach that was already being held up. We did it together, and he's godfather to my cudgel.",
    ],
  },
  conscience: {
    lines: ["About four in the morning, yes. Then I remember the rent, and it passes."],
  },
  plans: {
    lines: [
      "Finish the shift, hand over nine tenths, and soak my feet. Further off than that, I try not to look.",
    ],
  },
  whyJoined: {
    lines: ["You made me a decent offer, and nobody else ever had. And I was sick of that pillar."],
  },
  homesick: { lines: ["I miss the alcove now and then. It was mine, in a rented sort of way."] },
  ownName: {
    lines: ["It's a working name. Short, easy to shout, and not yet known to the magistrates."],
  },
  trouble: { lines: ["Only if the chief finds out, and he'd have to come down here to do it."] },
  reunion: { lines: ["Very likely. They move us about, and I never forget a purse."] },
  size: { lines: ["Five foot nine, and an inch and a half of that's from the hanging."] },
  pets: {
    lines: [
      "I've a horse upstairs, called Alibi. I've not seen him in years, but I keep up the payments.",
    ],
  },
  rules: { lines: ["It's not legal, no. That's rather the nature of the business."] },
  sports: { lines: ["Cards, on slow nights. We all cheat, so it comes out fair."] },
  swimming: {
    lines: [
      "Only when pursued. I did a mile once, with a bailiff behind me and a clock under one arm.",
    ],
  },
};
