import { odds, succeeds, type Attempt, type Game, type Seat, type Table } from "guildhall/game";

interface Heist {
  thieves: { name: string; gold: number }[];
  /** Whose turn it is, and what they have grabbed but not yet got out of the cave. */
  seat: Seat;
  sack: number;
}

const GOAL = 30;
const WAKINGS = ["One yellow eye opens.", "The snoring stops.", "You tread on a tail."];

const dragon: Game<Heist, Heist> = {
  id: "dragon",
  title: "The Dragon's Nap",
  blurb: `Steal ${GOAL} gold from under a dragon. Every coin in your sack clinks.`,
  seats: { min: 1, max: 4 },
  version: 1,

  start({ seats }, table) {
    table.tell(`The dragon sleeps on its gold. The first to bring out ${GOAL} wins.`);
    return { thieves: seats.map(({ name }) => ({ name, gold: 0 })), seat: 0, sack: 0 };
  },

  awaited,

  choices(heist, seat) {
    if (!awaited(heist, seat)) return [];
    const grab = { id: "grab", key: "g", label: "Grab a handful", odds: odds(stealth(heist)) };
    const leave = { id: "leave", key: "l", label: `Tiptoe out with ${heist.sack} gold` };
    return heist.sack > 0 ? [grab, leave] : [grab];
  },

  act(heist, { choice }, table) {
    if (choice === "grab") grab(heist, table);
    else leave(heist, table);
    return heist;
  },

  // This game has no secrets, so everyone sees the whole state.
  view: (heist) => heist,

  result(heist) {
    const winner = winnerOf(heist);
    if (!winner) return null;
    const scoreLines = [{ label: `${winner.name}'s haul`, points: winner.gold }];
    const seats = heist.thieves.map((thief) => ({ won: thief === winner, score: thief.gold }));
    return { won: true, score: winner.gold, scoreLines, rank: "Burglar", seats };
  },

  bot: ({ sack }, seat) => ({ seat, choice: sack < 10 ? "grab" : "leave" }),
};

export default dragon;

function awaited(heist: Heist, seat: Seat): boolean {
  return seat === heist.seat && !winnerOf(heist);
}

const winnerOf = ({ thieves }: Heist) => thieves.find(({ gold }) => gold >= GOAL);

function stealth({ sack }: Heist): Attempt {
  return { label: "Stealth", modifier: 0, target: 3 + Math.floor(sack / 2) };
}

function grab(heist: Heist, table: Table): void {
  if (succeeds(stealth(heist), table)) {
    heist.sack += table.dice.roll(6);
    return table.tell(`The sack holds ${heist.sack} gold.`);
  }
  table.tell(`${table.vary(WAKINGS)} You drop the sack and run.`);
  passTheSack(heist);
}

function leave(heist: Heist, table: Table): void {
  const thief = heist.thieves[heist.seat];
  if (!thief) return;
  thief.gold += heist.sack;
  table.tell(`${thief.name} gets out, and now has ${thief.gold} gold.`);
  passTheSack(heist);
}

function passTheSack(heist: Heist): void {
  heist.sack = 0;
  heist.seat = (heist.seat + 1) % heist.thieves.length;
}
