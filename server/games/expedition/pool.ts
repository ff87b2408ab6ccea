import type { Candidate } from "../../../shared/games/expedition/drawing.ts";
import type { Dungeon } from "../../../shared/games/expedition/state.ts";
import type { Db } from "../../store/schema.ts";

export type PooledRoom = Candidate & Dungeon["rooms"][number];

/** Until a room has had this many real plays, its success rate is the simulated one. */
const PLAYS_FOR_A_RATE = 10;

export async function readPool(db: Db): Promise<PooledRoom[]> {
  const rows = await db.selectFrom("rooms").selectAll().orderBy("id").execute();
  return rows.map(({ id, hash, tags, next, plays, successes, simulated_rate, harm }) => {
    const simulated = plays < PLAYS_FOR_A_RATE;
    return {
      id,
      hash,
      tags: JSON.parse(tags) as string[],
      next: next ?? undefined,
      weight: 1,
      successRate: simulated ? simulated_rate : Math.round((100 * successes) / plays) / 100,
      simulated,
      harm,
    };
  });
}
