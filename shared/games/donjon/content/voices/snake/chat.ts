import type { Subject } from "../../voice.ts";

/** Subjects on which it has one thing to say. */
export const chat: Record<string, Subject> = {
  colleague: {
    lines: [
      "I pass no remarks on colleagues. Whoever works beside me has ssigned something, and that is enough.",
    ],
  },
  below: { lines: ["More of the same, but colder, and less open to disscussion."] },
  deeper: {
    lines: ["I am willing, with resservations. Down is at least the easy direction, for my shape."],
  },
  otherLife: {
    lines: [
      "I should have liked to be a judge. A raised bench, in a ssunny window, and nobody allowed to interrupt.",
    ],
  },
  cold: {
    lines: [
      "Bitterly. I am whatever temperature the floor is, and the floor makes no effort whatssoever.",
    ],
  },
  contentment: {
    lines: [
      "On balance, yess. It is cold, but there are no hawks, and everybody has to come past me.",
    ],
  },
  likesJob: {
    lines: ["I do. It is mostly lying sstill and being right, and I would do that anyway."],
  },
  tenure: { lines: ["Some forty sskins, on and off. I came in to get out of a shower."] },
  hours: {
    lines: [
      "I never close. But as I ssleep with my eyes open, nobody can prove which hours are which.",
    ],
  },
  accent: {
    lines: ["It is the tongue. Each half ssays the ess, and they do not always finish together."],
  },
  thoughts: {
    lines: [
      "I am wondering what you would agree to, if it were put nicely. It is only a passtime.",
    ],
  },
  wounds: {
    lines: [
      "I feel everything, in due course. Pain from the far end arrives late, like a letter, and I ansswer it.",
    ],
  },
  news: {
    lines: [
      "The goat has moved four inches. Otherwise it has been a quiet month, until yoursselves.",
    ],
  },
  school: {
    lines: [
      "I read five languages, and the ssmall print in nine. Counting I do in my head, for want of fingers.",
    ],
  },
  touch: {
    lines: [
      "You may touch, with the sscales and not against. I do not advise a hug, as I might join in.",
    ],
  },
  smell: {
    lines: ["That is not I. I replace my entire ssurface yearly, which is more than you can say."],
  },
  fighting: {
    lines: ["Very good, for about a ssecond. After that I prefer to return to the table."],
  },
  talents: {
    lines: ["Waiting, wording and knots. I can alsso go through a keyhole, for the first inch."],
  },
  colour: {
    lines: [
      "The deep orange of a sstone that has had the sun on it all day. You would only see grey.",
    ],
  },
  childhood: {
    lines: [
      "Brief, and ssandy. I was eight inches long, and by the first evening I had negotiated not being eaten.",
    ],
  },
  spending: {
    lines: [
      "A flat stone, with a fire kept under it in perpetuity. The resst I should lend, for the company.",
    ],
  },
  tips: {
    lines: [
      "Never accept the first offer, and never be the one in a hurry. Most things down here would rather talk, if assked properly.",
    ],
  },
  tale: {
    lines: [
      "I once saw a man sell his shadow, and keep the right of way. He sstill gets a penny whenever it crosses a road.",
    ],
  },
  conscience: { lines: ["Sseldom. Everything that I have done to people, they had initialled."] },
  plans: {
    lines: [
      "I shall finish my goat, and then go over thiss conversation for things that I might have charged for.",
    ],
  },
  whyJoined: {
    lines: [
      "You waited, and you dealt. Alsso you are warm, and were about to take it away with you.",
    ],
  },
  homesick: {
    lines: [
      "I miss the desert at about four each afternoon. The ssand used to be just right by then.",
    ],
  },
  ownName: {
    lines: [
      "I chose it mysself. Nobody stays to name us, so one takes the first good noise that one makes.",
    ],
  },
  trouble: {
    lines: ["Not I. My instructions say that none shall pass, but they do not ssay what."],
  },
  reunion: {
    lines: [
      "I expect sso. I go round, you see, and everything that goes round comes across people again.",
    ],
  },
  size: {
    lines: ["Nineteen feet long, and about as thick as your leg. Thicker, where the goat iss."],
  },
  pets: { lines: ["I have kept sseveral mice. Never for very long."] },
  rules: {
    lines: ["It is perfectly legal. I looked it up, shortly after writing it, to be ssure."],
  },
  sports: {
    lines: [
      "Sstaring, at which I am unbeaten. And there is a board game with ladders, in which I am told that I am unfairly portrayed.",
    ],
  },
  swimming: { lines: ["Beautifully. It is the ssame as walking, but people scream less."] },
};
