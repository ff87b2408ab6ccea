import { counted, times } from "../../../text/english.ts";
import type { Seat } from "../../../engine/game.ts";
import { highest } from "../../../engine/numbers.ts";
import type { Delver } from "./state.ts";

export interface Award {
  seat: Seat;
  name: string;
  title: string;
  reason: string;
}

interface Prize {
  title: string;
  figure: (delver: Delver) => number;
  /** A figure that would be worth remarking on, by which different prizes are compared. */
  notable: number;
  reason: (figure: number) => string;
}

const PRIZES: Prize[] = [
  {
    title: "The Sticky Finger",
    figure: ({ gold }) => gold,
    notable: 16,
    reason: (gold) => `for ending with ${gold} gold`,
  },
  {
    title: "The White Feather",
    figure: ({ cowardice }) => cowardice,
    notable: 3,
    reason: (n) => `for a yellow streak ${counted(n, "finger")} wide`,
  },
  {
    title: "The Dented Helmet",
    figure: ({ record }) => record.wounds,
    notable: 16,
    reason: (harm) => `for soaking up ${harm} harm`,
  },
  {
    title: "The Open Purse",
    figure: ({ deeds }) => deeds.spent,
    notable: 9,
    reason: (gold) => `for parting with ${gold} gold`,
  },
  {
    title: "The Itchy Boot",
    figure: ({ record }) => record.firsts,
    notable: 5,
    reason: (n) => `for picking first ${times(n)}`,
  },
  {
    title: "The Order of the Snail",
    figure: ({ deeds }) => deeds.last,
    notable: 5,
    reason: (n) => `for picking last ${times(n)}`,
  },
  {
    title: "The Lone Wolf",
    figure: ({ deeds }) => deeds.alone,
    notable: 7,
    reason: (n) => `for doing what nobody else did ${times(n)}`,
  },
  {
    title: "The Clean Shirt",
    figure: ({ health }) => health,
    notable: 7,
    reason: (health) => `for strolling out with ${health} health`,
  },
  {
    title: "The Forked Tongue",
    figure: ({ record }) => record.lies,
    notable: 2,
    reason: (n) => `for saying one thing and doing another ${times(n)}`,
  },
  {
    title: "The Golden Scapegoat",
    figure: ({ record }) => record.blame,
    notable: 2,
    reason: (n) => `for wearing the Hat of Blame ${times(n)}`,
  },
  {
    title: "The Empty Chair",
    figure: ({ deeds }) => deeds.absent,
    notable: 2,
    reason: (n) => `for being elsewhere ${times(n)}`,
  },
  {
    title: "The Curious Reputation",
    figure: ({ quirks, before }) => quirks.length - before.quirks.length,
    notable: 3,
    reason: (n) => `for picking up ${counted(n, "quirk")}`,
  },
];

/** One award each, and no two the same. The most remarkable deed is honoured first. */
export function awardsFor(party: Delver[]): Award[] {
  const awards = new Map<Seat, Prize>();

  for (let round = 0; round < party.length; round++) {
    const waiting = party.filter(({ seat }) => !awards.has(seat));
    const prizes = PRIZES.filter((prize) => ![...awards.values()].includes(prize));
    const claims = prizes.flatMap((prize) => waiting.map((delver) => ({ prize, delver })));
    const [best] = highest(claims, ({ prize, delver }) => merit(prize, delver, party));
    if (best && best.prize.figure(best.delver) > 0) awards.set(best.delver.seat, best.prize);
  }

  return party.map((delver) => {
    const { seat, name } = delver;
    const prize = awards.get(seat);
    if (!prize) return { seat, name, title: "The Wooden Spoon", reason: "for having been there" };
    return { seat, name, title: prize.title, reason: prize.reason(prize.figure(delver)) };
  });
}

/** Leading the party in something counts for more than any figure. */
function merit({ figure, notable }: Prize, delver: Delver, party: Delver[]): number {
  const leads = figure(delver) > 0 && party.every((other) => figure(other) <= figure(delver));
  return figure(delver) / notable + (leads ? 100 : 0);
}
