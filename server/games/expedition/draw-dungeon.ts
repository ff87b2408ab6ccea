import type { RoomProblemCode } from "../../../shared/games/expedition/protocol/rooms.ts";
import { pick, seededDice, type Dice } from "../../../shared/engine/dice.ts";
import { arrange, drawRooms } from "../../../shared/games/expedition/rules/draw-rooms.ts";
import {
  DUNGEONS,
  RANDOM_TITLES,
  THEMES,
} from "../../../shared/games/expedition/content/dungeons.ts";
import { ExpeditionOptions } from "../../../shared/games/expedition/protocol/session.ts";
import { ROOMS_PER_DUNGEON } from "../../../shared/games/expedition/content/numbers.ts";
import type { Dungeon } from "../../../shared/games/expedition/rules/state.ts";
import { Problem } from "../../platform/problem.ts";
import { peopleIn, type Session } from "../../sessions/model/session.ts";
import { measureRoom, type Checker } from "./rooms/check-room.ts";
import { documentsOf } from "../../platform/store/documents.ts";
import type { Prepared } from "../../sessions/model/games.ts";
import { loadRooms } from "./open-rooms.ts";
import { dealPool, favourUnseen, hasRooms, shippedPool, type PooledRoom } from "./pool.ts";

/** Draws a session's rooms from the pool as it is now. */
export async function drawDungeon(
  { store, workers }: Omit<Checker, "caller">,
  session: Session,
  onlyToCheck = false,
): Promise<Prepared> {
  const options = ExpeditionOptions.parse(session.options);
  if (options.trial) {
    const caller = session.seats[0]?.playerId ?? session.id;
    return prepareTrial({ store, workers, caller }, options.trial);
  }

  const dice = seededDice(`dungeon:${session.seed}`);
  const { title, tag, fixed } = planOf(options, dice);
  const own = fixed || session.daily || options.rooms === "shipped";
  if (onlyToCheck && !own && !tag && (await store.read((db) => hasRooms(db, ROOMS_PER_DUNGEON))))
    return {};

  const dealt = await store.read((db) => (own ? shippedPool(db) : dealPool(db, dice, tag)));
  // Ratings change through the day, and everyone's daily dungeon must be the same.
  const pool = session.daily
    ? dealt.map((room) => ({ ...room, weight: 1 }))
    : await store.read((db) =>
        favourUnseen(db, dealt, session.seedChosen ? [] : peopleIn(session)),
      );

  if (tag && !pool.some(({ tags }) => tags.includes(tag))) {
    throw new Problem<RoomProblemCode>(
      404,
      "unknown_tag",
      `No room has the tag "${tag}". Try one of: ${[...THEMES.keys()].join(", ")}.`,
    );
  }
  if (pool.length < ROOMS_PER_DUNGEON) {
    throw new Problem<RoomProblemCode>(
      409,
      "too_few_rooms",
      "Too many rooms are flagged or deleted to make this dungeon.",
    );
  }

  const drawn = fixed ? withGapsFilled(fixed, pool, dice) : drawRooms(pool, dice, tag);
  const opened = await loadRooms(
    store,
    drawn.map(({ hash }) => hash),
  );
  const rooms = fixed ? drawn : arrange(drawn, ({ hash }) => opened.get(hash));
  const prepared: Dungeon = {
    title,
    ...(tag && { tag }),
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

function planOf(
  options: ExpeditionOptions,
  dice: Dice,
): { title: string; tag?: string; fixed?: string[] } {
  const { dungeon = options.tag ? "themed" : "random" } = options;
  if (options.tag && dungeon !== "themed") {
    throw new Problem(400, "invalid_request", '"options.tag" goes only with the dungeon "themed".');
  }
  if (dungeon === "random") return { title: pick(RANDOM_TITLES, dice) };
  if (dungeon === "themed") {
    const tag = options.tag || pick([...THEMES.keys()], dice);
    return { title: THEMES.get(tag) ?? `On the Subject of ‘${tag}’`, tag };
  }

  const made = DUNGEONS.find(({ id }) => id === dungeon);
  if (made) return { title: made.title, fixed: made.rooms };
  const ids = ["random", "themed", ...DUNGEONS.map(({ id }) => id)].join(", ");
  throw new Problem<RoomProblemCode>(
    404,
    "unknown_dungeon",
    `There is no dungeon called "${dungeon}". The dungeons are: ${ids}.`,
  );
}

/** Another room stands in for any that has been flagged. */
function withGapsFilled(ids: string[], pool: PooledRoom[], dice: Dice): PooledRoom[] {
  const spares = drawRooms(
    pool.filter(({ id }) => !ids.includes(id)),
    dice,
  );
  return ids.flatMap((id) => pool.find((room) => room.id === id) ?? spares.pop() ?? []);
}

async function prepareTrial(checker: Checker, hash: string): Promise<Prepared> {
  const xml = (await documentsOf(checker.store, { documents: [hash] }))[hash];
  // The hash may be of any document, such as a world.
  const revision = xml && (await measureRoom(checker, xml));
  if (!revision)
    throw new Problem<RoomProblemCode>(
      404,
      "unknown_room",
      "There is no such trial. POST /rooms/try starts one.",
      { say: "That trial is over. Start another from the room's page in the Workshop." },
    );

  await loadRooms(checker.store, [hash]);
  const { simulated_rate, harm } = revision;
  const rooms = [{ id: "trial", hash, successRate: simulated_rate, simulated: true, harm }];
  return {
    prepared: { title: "A Trial Run", rooms },
    documents: [hash],
    unranked: true,
    trial: true,
  };
}
