import { pick, seededDice, type Dice } from "../../../shared/engine/dice.ts";
import { drawRooms } from "../../../shared/games/expedition/drawing.ts";
import { DUNGEONS, RANDOM_TITLES, THEMES } from "../../../shared/games/expedition/dungeons.ts";
import { ExpeditionOptions } from "../../../shared/games/expedition/game.ts";
import type { Dungeon } from "../../../shared/games/expedition/state.ts";
import { Problem } from "../../problem.ts";
import type { Session } from "../../sessions/session.ts";
import type { Store } from "../../store/store.ts";
import { readPool, type PooledRoom } from "./pool.ts";

/** Draws a session's rooms from the pool as it is now. */
export async function prepareDungeon(store: Store, { seed, options }: Session) {
  const pool = await store.read(readPool);
  const { title, rooms } = chooseRooms(
    pool,
    ExpeditionOptions.parse(options),
    seededDice(`dungeon:${seed}`),
  );

  const prepared: Dungeon = {
    title,
    rooms: rooms.map(({ id, hash, successRate, simulated, harm }) => ({
      id,
      hash,
      successRate,
      simulated,
      harm,
    })),
  };
  return { prepared, documents: rooms.map(({ hash }) => hash) };
}

function chooseRooms(pool: PooledRoom[], options: ExpeditionOptions, dice: Dice) {
  const { dungeon = options.tag ? "themed" : "random" } = options;
  if (options.tag && dungeon !== "themed") {
    throw new Problem(400, "invalid_request", '"options.tag" goes only with the dungeon "themed".');
  }
  if (dungeon === "random")
    return { title: pick(RANDOM_TITLES, dice), rooms: drawRooms(pool, dice) };

  if (dungeon === "themed") {
    const themes = [...THEMES.keys()];
    const tag = options.tag || pick(themes, dice);
    if (!pool.some(({ tags }) => tags.includes(tag))) {
      throw new Problem(
        404,
        "unknown_tag",
        `No room has the tag "${tag}". Try one of: ${themes.join(", ")}.`,
      );
    }
    return { title: THEMES.get(tag) ?? `The Way of ‘${tag}’`, rooms: drawRooms(pool, dice, tag) };
  }

  const made = DUNGEONS.find(({ id }) => id === dungeon);
  if (!made) {
    const ids = ["random", "themed", ...DUNGEONS.map(({ id }) => id)].join(", ");
    throw new Problem(
      404,
      "unknown_dungeon",
      `There is no dungeon called "${dungeon}". The dungeons are: ${ids}.`,
    );
  }
  return {
    title: made.title,
    rooms: made.rooms.flatMap((id) => pool.filter((room) => room.id === id)),
  };
}
