import { createHash } from "node:crypto";
import { Problem } from "../problem.ts";
import { newId, newSecret } from "../random.ts";
import type { Store, Write } from "../store/store.ts";

export interface Player {
  id: string;
  name: string;
}

/** Who is sitting down. A new guest is not stored until `save` runs, with their first session. */
export interface Arrival {
  player: Player;
  token?: string;
  save?: Write;
}

const NAMELESS = "Wanderer";

export function playerOrGuest(known: Player | undefined, name = NAMELESS): Arrival {
  if (known) return { player: known };

  const player = { id: newId(), name };
  const token = newSecret();
  const created_at = new Date().toISOString();
  return {
    player,
    token,
    async save(db) {
      await db
        .insertInto("players")
        .values({ ...player, created_at })
        .execute();
      await db
        .insertInto("tokens")
        .values({ hash: hashOf(token), player_id: player.id, created_at })
        .execute();
    },
  };
}

export async function playerWithToken(store: Store, token: string): Promise<Player> {
  const player = await store.read((db) =>
    db
      .selectFrom("tokens")
      .innerJoin("players", "players.id", "tokens.player_id")
      .select(["players.id", "players.name"])
      .where("hash", "=", hashOf(token))
      .executeTakeFirst(),
  );
  if (player) return player;

  const detail =
    "This token is not known here. POST /sessions without one gives a new guest token.";
  throw new Problem(401, "bad_token", detail);
}

/** A token is long and random, so a fast hash hides it as well as a slow one would. */
const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");
