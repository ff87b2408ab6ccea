import { percent, type Report } from "../../engine/simulation.ts";
import type { Files } from "./balance.ts";
import { bestShares } from "./bots/dilemma.ts";
import { atRandom, rehearse, withTemper } from "./bots/rehearsal.ts";
import { TEMPERS } from "./content/tempers.ts";
import { highest } from "../../engine/numbers.ts";
import { openRoom } from "./language/checker.ts";
import type { Room } from "./language/room.ts";

/** The choice that is most often the best reply, and how often. */
function commonestBest(room: Room, runs: number, alive?: number): [id: string, share: number] {
  return highest([...bestShares(room, runs, alive)], ([, share]) => share)[0] ?? ["", 0];
}

export function roomBalance(files: Files, runs: number): Report {
  const rows = files.map(({ id, xml }) => {
    const room = openRoom(xml);
    const random = rehearse(room, atRandom, 10 * runs);
    const plays = [true, false].map((pledging) =>
      rehearse(room, withTemper(TEMPERS.thoughtful, pledging), runs),
    );
    const bests = [undefined, 2, 1].map((alive) => commonestBest(room, runs, alive));
    return [
      id,
      ...[...plays, random].map(
        ({ successRate, harm }) => `${percent(successRate)} ${harm.toFixed(1)}`,
      ),
      percent(Math.min(...random.shares.values())),
      ...bests.map(([choice, share]) => `${choice} ${percent(share)}`),
    ];
  });
  return {
    title: `Rooms: how many are won and the harm to each, for ${runs} thoughtful parties and ${10 * runs} random ones`,
    columns: [
      "Room",
      "Pledging",
      "Thoughtful",
      "Random",
      "Rarest resolution",
      "Most often the best pick",
      "With two alive",
      "With one alive",
    ],
    rows,
  };
}
