import { counted } from "../../../text/english.ts";
import type { Chapter, Delver } from "./state.ts";

/** What an ambition may look at. `friend` is the one whom it names, if it names one. */
export interface Outlook {
  self: Delver;
  friend: Delver;
  others: Delver[];
  chronicle: Chapter[];
  /** Somebody is alive. */
  standing: boolean;
}

export interface Ambition {
  title: string;
  /** `{friend}` stands for a name. */
  goal: string;
  /** Whether it would be met if the expedition ended now, and a few words on how it stands. */
  judge(outlook: Outlook): [met: boolean, progress: string];
}

type Judge = Ambition["judge"];
type Count = (outlook: Outlook) => number;

const atLeast =
  (needed: number, count: Count): Judge =>
  (outlook) => [count(outlook) >= needed, `${Math.min(count(outlook), needed)} of ${needed}`];

/** It fails for good once `spoilt` counts any. */
const unless =
  (spoilt: Count, judge: Judge): Judge =>
  (outlook) =>
    spoilt(outlook) > 0 ? [false, "spoilt"] : judge(outlook);

const most =
  (unit: string, figure: (delver: Delver) => number): Judge =>
  ({ self, others }) => {
    const rival = Math.max(...others.map(figure));
    return [figure(self) > rival, `${figure(self)} ${unit}, against ${rival}`];
  };

const rooms =
  (counts: (chapter: Chapter, outlook: Outlook) => boolean): Count =>
  (outlook) =>
    outlook.chronicle.filter((chapter) => counts(chapter, outlook)).length;

const alive: Judge = ({ self }) => [!self.ghost, self.ghost ? "you are dead" : "so far, so good"];
const isHurt = ({ health }: Chapter, { seat }: Delver) => (health[seat] ?? 0) < 0;
const pickOf = ({ picks }: Chapter, { seat }: Delver) =>
  picks.find((pick) => pick.seat === seat)?.choice;
const deathOf = ({ chronicle }: Outlook, { seat }: Delver) =>
  chronicle.find(({ fallen }) => fallen.includes(seat))?.room ?? Infinity;

/** They ask nothing of a room but what every room has. Games store their ids, so an entry keeps its id. */
export const AMBITIONS: Record<string, Ambition> = {
  richest: {
    title: "The Nest Egg",
    goal: "Finish with more gold than anyone else.",
    judge: most("gold", ({ gold }) => gold),
  },
  pauper: {
    title: "The Vow of Poverty",
    goal: "Finish with 2 gold or less.",
    judge: ({ self }) => [self.gold <= 2, `${self.gold} gold`],
  },
  spender: {
    title: "The Big Spender",
    goal: "Part with 8 gold along the way.",
    judge: atLeast(8, ({ self }) => self.deeds.spent),
  },
  earner: {
    title: "The Little Something",
    goal: "Come out of three rooms richer than you went in.",
    judge: atLeast(
      3,
      rooms(({ gold }, { self }) => (gold[self.seat] ?? 0) > 0),
    ),
  },
  "never-first": {
    title: "After You",
    goal: "Never be the first to pick in a room.",
    judge: unless(
      ({ self }) => self.record.firsts,
      () => [true, "so far, so good"],
    ),
  },
  eager: {
    title: "The Keen One",
    goal: "Be the first to pick in five rooms.",
    judge: atLeast(5, ({ self }) => self.record.firsts),
  },
  "last-word": {
    title: "The Last Word",
    goal: "Be the last to pick in four rooms.",
    judge: atLeast(4, ({ self }) => self.deeds.last),
  },
  loner: {
    title: "The Free Spirit",
    goal: "Pick what nobody else picks in six rooms.",
    judge: atLeast(6, ({ self }) => self.deeds.alone),
  },
  shadow: {
    title: "The Shadow",
    goal: "Pick the same as {friend} in five rooms.",
    judge: atLeast(
      5,
      rooms(
        (room, { self, friend }) =>
          Boolean(pickOf(room, self)) && pickOf(room, self) === pickOf(room, friend),
      ),
    ),
  },
  guardian: {
    title: "The Guardian",
    goal: "See {friend} out alive.",
    judge: ({ friend }) => [
      !friend.ghost,
      friend.ghost ? "dead, at present" : `${friend.health} health`,
    ],
  },
  spite: {
    title: "The Old Score",
    goal: "See {friend} hurt in three rooms that leave you unhurt.",
    judge: atLeast(
      3,
      rooms((room, { self, friend }) => isHurt(room, friend) && !isHurt(room, self)),
    ),
  },
  heir: {
    title: "The Heir",
    goal: "Outlive {friend}, who has left you everything.",
    judge: (outlook) => [
      deathOf(outlook, outlook.friend) < deathOf(outlook, outlook.self),
      outlook.friend.ghost ? "dead" : `${outlook.friend.health} health to go`,
    ],
  },
  rival: {
    title: "The Neighbour",
    goal: "Finish with more gold and more health than {friend}.",
    judge: ({ self, friend }) => [
      self.gold > friend.gold && self.health > friend.health,
      `${self.gold} gold to ${friend.gold}, ${self.health} health to ${friend.health}`,
    ],
  },
  frame: {
    title: "The Frame",
    goal: "Get {friend} into the Hat of Blame.",
    judge: atLeast(1, ({ friend }) => friend.record.blame),
  },
  "hat-trick": {
    title: "The Hat Fancier",
    goal: "Wear the Hat of Blame twice.",
    judge: atLeast(2, ({ self }) => self.record.blame),
  },
  blameless: {
    title: "The Clean Record",
    goal: "Have nobody else blame you, ever.",
    judge: unless(
      ({ self }) => self.deeds.accused,
      () => [true, "so far, so good"],
    ),
  },
  honest: {
    title: "As Good As Your Word",
    goal: "Keep six pledges, and break none.",
    judge: unless(
      ({ self }) => self.record.lies,
      atLeast(6, ({ self }) => self.record.promises),
    ),
  },
  liar: {
    title: "The Silver Tongue",
    goal: "Break three pledges.",
    judge: atLeast(3, ({ self }) => self.record.lies),
  },
  "long-game": {
    title: "The Long Game",
    goal: "Break a pledge in a room that hurts another and leaves you unhurt.",
    judge: atLeast(
      1,
      rooms(
        (room, { self, others }) =>
          room.broken.some(({ seat }) => seat === self.seat) &&
          !isHurt(room, self) &&
          others.some((other) => isHurt(room, other)),
      ),
    ),
  },
  martyr: {
    title: "The Martyr",
    goal: "Be the only one hurt in two rooms.",
    judge: atLeast(
      2,
      rooms(
        (room, { self, others }) =>
          isHurt(room, self) && !others.some((other) => isHurt(room, other)),
      ),
    ),
  },
  unscathed: {
    title: "The Best Coat",
    goal: "Come through six rooms alive and unhurt.",
    judge: atLeast(
      6,
      rooms(
        (room, outlook) =>
          room.room < deathOf(outlook, outlook.self) && !isHurt(room, outlook.self),
      ),
    ),
  },
  healthiest: {
    title: "The Picture of Health",
    goal: "Finish with more health than anyone else.",
    judge: most("health", ({ health }) => health),
  },
  "close-shave": {
    title: "The Better Story",
    goal: "Get out alive, with 4 health or less.",
    judge: ({ self }) => [!self.ghost && self.health <= 4, `${self.health} health`],
  },
  lamented: {
    title: "The Statue",
    goal: "Die, in an expedition that the others go on to win.",
    judge: (outlook) => {
      const died = deathOf(outlook, outlook.self) < Infinity;
      return [died && outlook.standing, died ? "now they must get out" : "you are still alive"];
    },
  },
  coward: {
    title: "The Long Life",
    goal: "Finish with more cowardice than anyone else.",
    judge: most("cowardice", ({ cowardice }) => cowardice),
  },
  lionheart: {
    title: "The Stiff Lip",
    goal: "Get out alive, with no cowardice.",
    judge: unless(({ self }) => self.cowardice, alive),
  },
  hero: {
    title: "The Big Moment",
    goal: "Make the roll that wins a room.",
    judge: atLeast(
      1,
      rooms(({ hero }, { self }) => hero === self.seat),
    ),
  },
  saboteur: {
    title: "The Hard Way",
    goal: "See the party lose three rooms, and still get out.",
    judge: ({ self: { record }, standing }) => [
      record.losses >= 3 && standing,
      `${counted(record.losses, "room")} lost`,
    ],
  },
};
