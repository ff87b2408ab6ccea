import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: {
    lines: ["We share the corridor! I think we're friends. I haven't asked, in case we're not."],
  },
  below: {
    lines: [
      "It gets colder and crosser the further you drip. There's bandits and snakes, and something warm right at the bottom.",
    ],
  },
  deeper: {
    lines: [
      "I'm a bit wobbly about it, but I'm a bit wobbly about everything. Down's my best direction.",
    ],
  },
  otherLife: {
    lines: [
      "I'd like to be a pond. Frogs would live in me, and people would come and sit by me on purpose.",
    ],
  },
  cold: {
    lines: ["It's cold and dark and damp, yes! Isn't it lovely. I'd be a crisp anywhere else."],
  },
  contentment: {
    lines: ["I do like it here! It's wet, and it slopes. I'd only like more people in it."],
  },
  likesJob: {
    lines: ["I love my job! It's mostly lying down and being wet, and I'd be doing that anyway."],
  },
  tenure: { lines: ["I've been here since I dripped in, and that's about forty years of drips."] },
  hours: {
    lines: [
      "I don't get days off, but nobody can tell when I'm resting. I'm doing it now, with the back.",
    ],
  },
  accent: {
    lines: ["I do it with bubbles! A big one for the loud words and little ones for the rest."],
  },
  thoughts: {
    lines: ["I was thinking how nice it is that you're still here. And a bit about spoons."],
  },
  wounds: {
    lines: ["It doesn't really hurt, I just go round it. It's more that it's unfriendly."],
  },
  news: {
    lines: ["There's a new drip by the north wall! And now there's you. It's never been so busy."],
  },
  school: { lines: ["I can count to one, and I've eaten most of a book. Some of it stayed in."] },
  touch: { lines: ["Oh, yes please! Be quick, and wipe your hand after. It only tingles."] },
  smell: {
    lines: [
      "That's me, I'm afraid. It's pond, with a bit of sandal. I do wash, but then I'm the water.",
    ],
  },
  fighting: { lines: ["I'm not very good. I go splat on people, and hope they get tired."] },
  talents: { lines: ["I can get under any door, and fit any jar, and keep a spoon for years!"] },
  colour: { lines: ["Green! It's the one I've had the most practice at."] },
  childhood: {
    lines: ["I was a drip, and then a splash, and then a puddle. It was a very quiet childhood."],
  },
  spending: { lines: ["I wouldn't spend it! I'd keep it in my middle and watch it go round."] },
  tips: {
    lines: [
      "Be nice to things before you hit them! Everybody down here wants something, and nobody ever asks.",
    ],
  },
  tale: {
    lines: [
      "Once a king's crown fell down the drain and landed on me, and for a whole day the rats bowed.",
    ],
  },
  conscience: {
    lines: ["I do feel bad when people go ‘ow’. I never mean it, it's just how I arrive."],
  },
  plans: { lines: ["I'm going to tell the mould all about you. Then I might drip for a bit."] },
  whyJoined: {
    lines: [
      "You were nice to me, and then you were leaving, and I thought, those could both keep happening!",
    ],
  },
  homesick: { lines: ["I miss my dip a bit, and the mould. But I'd miss you more, and you move."] },
  ownName: {
    lines: [
      "It's the noise I make when I land! All slimes are called after that. I'm glad mine's a nice one.",
    ],
  },
  trouble: { lines: ["I don't think so. Nobody checks on me, they just step over."] },
  reunion: { lines: ["Oh, I hope so! I'll keep your footprint, so I know it's you."] },
  size: { lines: ["I'm about two buckets. More after rain, and less after a fright."] },
  pets: {
    lines: [
      "I had a tadpole in me once. I raised it right up to a frog, and it left without a word.",
    ],
  },
  rules: { lines: ["I don't know any rules. I just go downhill, and nobody's arrested me."] },
  sports: {
    lines: ["I like hide and seek! I'm very good at hiding, and nobody's ever done the seeking."],
  },
  swimming: {
    lines: ["I don't swim so much as join in. It takes ages to sort out which bit's me."],
  },
};
