import { seededDice } from "../../engine/dice.ts";
import { percent, playOut, randomBot, type Report } from "../../engine/simulation.ts";
import { bestShares } from "./bots/dilemma.ts";
import { drawRooms } from "./rules/draw-rooms.ts";
import { DUNGEONS, THEMES } from "./content/dungeons.ts";
import { expeditionIn } from "./game.ts";
import { highest } from "./interpreter/scene.ts";
import { openRoom } from "./language/checker.ts";
import { PARTY_SIZE } from "./content/numbers.ts";
import { atRandom, rehearse, withTemper } from "./bots/rehearsal.ts";
import { CAST, TEMPERS } from "./content/tempers.ts";

type Files = { id: string; xml: string }[];

/** Thoughtful players, one of them with three of the bots, or picks at random. */
export type Crew = "thoughtful" | "solo" | "random";
const CREWS: Crew[] = ["thoughtful", "solo", "random"];

export function expeditionBalance(files: Files, runs: number): Report {
  const survival = survivalAmong(files);
  const plans = ["random", ...THEMES.keys(), ...DUNGEONS.map(({ id }) => id)];
  return {
    title: `Expeditions: parties of which someone survives, of ${runs} for each figure`,
    columns: ["Dungeon or theme", "Four thoughtful", "One, with bots", "Four at random"],
    rows: plans.map((plan) => [plan, ...CREWS.map((crew) => percent(survival(plan, crew, runs)))]),
  };
}

/** Gives the share of expeditions that a crew wins. A plan is "random", a theme or a dungeon's id. */
export function survivalAmong(files: Files): (plan: string, crew: Crew, runs: number) => number {
  const pool = files.map(({ id, xml }) => {
    const room = openRoom(xml);
    const { successRate, harm } = rehearse(room, atRandom, 100);
    return { ...room, id, hash: id, weight: 1, successRate, harm, simulated: true };
  });
  const game = expeditionIn((hash) => pool.find(({ id }) => id === hash) ?? openRoom(""));

  function roomsFor(plan: string, seed: string) {
    const made = DUNGEONS.find(({ id }) => id === plan);
    if (made) return made.rooms.flatMap((id) => pool.filter((room) => room.id === id));
    return drawRooms(pool, seededDice(`dungeon:${seed}`), THEMES.has(plan) ? plan : undefined);
  }

  return (plan, crew, runs) => {
    let wins = 0;
    for (let run = 0; run < runs; run++) {
      const seats = Array.from({ length: PARTY_SIZE }, (_seat, seat) => ({
        name: CAST[(run + seat) % CAST.length]?.name ?? "",
        bot: crew === "solo" && seat > 0,
      }));
      const setup = {
        seats,
        options: {},
        prepared: { title: plan, rooms: roomsFor(plan, `run ${run}`) },
      };
      const bot = crew === "random" ? randomBot(game) : game.bot.bind(game);
      if (playOut(game, bot, `run ${run}`, setup).won) wins += 1;
    }
    return wins / runs;
  };
}

export function roomBalance(files: Files, runs: number): Report {
  const rows = files.map(({ id, xml }) => {
    const room = openRoom(xml);
    const thoughtful = rehearse(room, withTemper(TEMPERS.thoughtful), runs);
    const random = rehearse(room, atRandom, 10 * runs);
    const [[choice, share] = ["", 0]] = highest([...bestShares(room, runs)], ([, best]) => best);
    const rarest = Math.min(...random.shares.values());
    return [
      id,
      percent(thoughtful.successRate),
      percent(random.successRate),
      percent(rarest),
      `${choice} ${percent(share)}`,
    ];
  });
  return {
    title: `Rooms: ${runs} thoughtful parties and ${10 * runs} random ones for each`,
    columns: [
      "Room",
      "Won, thoughtful",
      "Won, random",
      "Rarest resolution",
      "Most often the best pick",
    ],
    rows,
  };
}
