// Simulated expeditions, and the figures that they give.
import { seededDice } from "../../engine/dice.ts";
import { percent, playOut, randomBot, type Bot, type Report } from "../../engine/simulation.ts";
import { atRandom, rehearse } from "./bots/rehearsal.ts";
import { ordinary, talker } from "./bots/crews.ts";
import { DUNGEONS, THEMES } from "./content/dungeons.ts";
import { PARTY_SIZE } from "./content/numbers.ts";
import { CAST } from "./content/tempers.ts";
import { expeditionIn } from "./game.ts";
import { openRoom } from "./language/checker.ts";
import { AMBITIONS } from "./rules/ambition-table.ts";
import { standingOf } from "./rules/ambitions.ts";
import { arrange, drawRooms } from "./rules/draw-rooms.ts";
import { type ExpeditionState, type Library } from "./rules/state.ts";
import { living } from "./interpreter/scene.ts";

export type Files = { id: string; xml: string }[];

/**
 * Four who think of everyone and say nothing; four who also pledge, and believe each other or do not; one of those
 * with three bots; four bots; or picks at random.
 */
export type Crew = "thoughtful" | "trusting" | "deaf" | "solo" | "bots" | "random";

/** Plays expeditions through these rooms. A plan is "random", a theme or a dungeon's id. */
export function simulator(files: Files) {
  const pool = files.map(({ id, xml }) => {
    const room = openRoom(xml);
    const { successRate, harm } = rehearse(room, atRandom, 100);
    return { ...room, id, hash: id, weight: 1, successRate, harm, simulated: true };
  });
  const library: Library = (hash) => pool.find(({ id }) => id === hash) ?? openRoom("");
  const game = expeditionIn(library);

  function roomsFor(plan: string, seed: string) {
    const made = DUNGEONS.find(({ id }) => id === plan);
    if (made) return made.rooms.flatMap((id) => pool.filter((room) => room.id === id));
    const dice = seededDice(`dungeon:${seed}`);
    return arrange(drawRooms(pool, dice, THEMES.has(plan) ? plan : undefined), (room) => room);
  }

  /** Gives each run's last state. The last `cast` seats are bots. */
  function play(
    plan: string,
    runs: number,
    bot: Bot<ExpeditionState>,
    cast = 0,
  ): ExpeditionState[] {
    return Array.from({ length: runs }, (_none, run) => {
      const seats = Array.from({ length: PARTY_SIZE }, (_seat, seat) => ({
        name: CAST[(run + seat) % CAST.length]?.name ?? "",
        bot: seat >= PARTY_SIZE - cast,
      }));
      const prepared = { title: plan, rooms: roomsFor(plan, `run ${run}`) };
      const states = new Set<ExpeditionState>();
      const noting: typeof bot = (state, seat, dice) => (states.add(state), bot(state, seat, dice));
      playOut(game, noting, `run ${run}`, { seats, options: {}, prepared });
      return [...states];
    }).flat();
  }

  const crews: Record<Crew, [Bot<ExpeditionState>, number]> = {
    thoughtful: [ordinary(library), 0],
    trusting: [talker(library), 0],
    deaf: [talker(library, { deaf: true }), 0],
    solo: [ordinary(library, talker(library)), PARTY_SIZE - 1],
    bots: [ordinary(library), PARTY_SIZE],
    random: [
      randomBot({
        ...game,
        choices: (state, seat) => game.choices(state, seat).filter(({ optional }) => !optional),
      }),
      0,
    ],
  };
  const playAs = (plan: string, crew: Crew, runs: number) => play(plan, runs, ...crews[crew]);
  const survival = (plan: string, crew: Crew, runs: number) =>
    playAs(plan, crew, runs).filter(({ party }) => living(party).length > 0).length / runs;

  return { library, play, playAs, survival };
}

export function expeditionBalance(files: Files, runs: number): Report {
  const { survival } = simulator(files);
  const plans = ["random", ...THEMES.keys(), ...DUNGEONS.map(({ id }) => id)];
  const crews: Crew[] = ["thoughtful", "trusting", "deaf", "solo", "random"];
  return {
    title: `Expeditions: parties of which someone survives, of ${runs} for each figure`,
    columns: [
      "Dungeon or theme",
      "Four thoughtful",
      "Believing pledges",
      "Ignoring pledges",
      "One, with bots",
      "Four at random",
    ],
    rows: plans.map((plan) => [plan, ...crews.map((crew) => percent(survival(plan, crew, runs)))]),
  };
}

/** By ambition: the share of bots' seats that would have met it. Every seat is judged for each, whichever it was dealt. */
export function ambitionRates(files: Files, runs: number): Map<string, number> {
  const endings = simulator(files).playAs("random", "bots", runs);
  const isMet = (state: ExpeditionState, seat: number, id: string) => {
    const party = state.party.map((one) => ({
      ...one,
      ambition: one.ambition && { ...one.ambition, id },
    }));
    return standingOf({ ...state, party }, seat)?.met;
  };
  return new Map(
    Object.keys(AMBITIONS).map((id) => {
      const met = endings.flatMap((state) =>
        state.party.filter(({ seat }) => isMet(state, seat, id)),
      );
      return [id, met.length / (runs * PARTY_SIZE)];
    }),
  );
}

export function ambitionBalance(files: Files, runs: number): Report {
  return {
    title: `Ambitions: how often a bot meets each, in ${runs} expeditions of four bots`,
    columns: ["Ambition", "Met"],
    rows: Array.from(ambitionRates(files, runs), ([id, rate]) => [id, percent(rate)]),
  };
}
