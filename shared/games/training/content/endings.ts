export interface Ending {
  name: string;
  /** Stands in the ledger in place of the name, until it has been found. */
  hint: string;
  /** What the Guild Master says of it at the next attempt. */
  remark: string;
}

/** Every way that the exam can end, in the order of the ledger. Players' ledgers store the ids. */
export const ENDINGS = {
  scrap: {
    name: "Scrap Merchant",
    hint: "The guardian is only held together with screws.",
    remark: "We have only just put the guardian back together. There was a piece left over.",
  },
  sneak: {
    name: "Nobody Was Here",
    hint: "Some recruits are never seen at all.",
    remark: "The guardian says that nobody came last time. I have you down as a draught.",
  },
  sprint: {
    name: "A Highly Questionable Success",
    hint: "There is a very bad plan at the fountain. Sometimes it works.",
    remark: "We have put up a sign since last time. NO RUNNING IN THE FOUNTAIN.",
  },
  switch: {
    name: "Off and Not On Again",
    hint: "A good look at the guardian is never wasted.",
    remark: "The guardian had its first sleep in forty years. It has been asking after you.",
  },
  lunge: {
    name: "Left Before the End",
    hint: "Nobody says that you must finish a fight.",
    remark: "The guardian is still waiting for you to take your turn.",
  },
  blue: {
    name: "Indistinguishable from Water",
    hint: "What colour is a fountain? What colour could you be?",
    remark: "I see that it washed out. The towels were not so lucky.",
  },
  decoy: {
    name: "Management Material",
    hint: "Light wakes something. Calm it down, and it may run an errand.",
    remark: "The bat has applied to sit the exam. It says that it has done it already.",
  },
  golem: {
    name: "Friends in Low Places",
    hint: "Stand and listen, be kind to whoever comes, and remember them later.",
    remark: "The golem keeps lying down across things, in case you need it.",
  },
  airmail: {
    name: "By Air Mail",
    hint: "A friendly bat, a wide chasm, and more faith than sense.",
    remark: "The bat is off work with its back.",
  },
  delivery: {
    name: "The Gem Arrived First",
    hint: "It is easier to climb with both hands free.",
    remark: "Do hand it to me this time. I have only the one nose.",
  },
  thread: {
    name: "By a Thread",
    hint: "A pass is a pass, even with 1 HP.",
    remark: "I had already ordered the flowers last time. I kept them, just in case.",
  },
  dropped: {
    name: "Butterfingers",
    hint: "It is possible to come home alive, and wish that you had not.",
    remark: "We got it back with a very long spoon. Nobody is angry. We are only tired.",
  },
  corridor: {
    name: "Did Not Reach the Exam",
    hint: "It takes real talent to die in the corridor. Something short could help.",
    remark: "Last time I could still see your feet from my desk.",
  },
  box: {
    name: "Lost to a Small Box",
    hint: "Find the needle first. Then satisfy your curiosity.",
    remark: "The leaflet has a new page, thanks to you. It is about boxes.",
  },
  mallet: {
    name: "Thank You for Visiting",
    hint: "The usual way. It involves a mallet.",
    remark: "You have come back out to nearly your full height, I see.",
  },
  exhibit: {
    name: "Put on Display",
    hint: "Fall beside the fountain while you match it.",
    remark: "Two recruits have tried to hand you in since last time.",
  },
  ledge: {
    name: "Let Go",
    hint: "The fall never kills. The climbing can.",
    remark: "We have had the bottom of the chasm swept. It was mostly you.",
  },
  ballast: {
    name: "Overestimated a Bat",
    hint: "How much can one bat carry? There is a way to find out.",
    remark: "The bat sends its regards, and would like it known that it did say.",
  },
} as const satisfies Record<string, Ending>;

export type EndingId = keyof typeof ENDINGS;
export const ENDING_IDS = Object.keys(ENDINGS).filter((id): id is EndingId => id in ENDINGS);
