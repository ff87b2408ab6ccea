import type { FastifyInstance } from "fastify";
import type { Config } from "../platform/config.ts";
import { prepared } from "../platform/database/prepared.ts";
import { isProblem, Problem } from "../platform/problem.ts";
import type { Store } from "../platform/store/store.ts";
import { profileOf, type Player } from "./repository.ts";
import { claimOfScreen, screenOnly } from "./screen-tokens.ts";
import { isForStrangers } from "./strangers.ts";
import { hashOfToken } from "./tokens.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** Whose token came with the request, if one did. */
    player: Player | undefined;
  }
  interface FastifyContextConfig {
    /** For a route that once read no token, and so must not begin to refuse one. */
    ignoresBadToken?: boolean;
  }
}

const HOW =
  'Send the header "Authorization: Bearer TOKEN", with the token that POST /sessions gave.';

/** Reads the token on every route, so that a player's requests are counted as theirs and not their address's. */
export function identifyPlayers(app: FastifyInstance, store: Store, config: Config): void {
  app.decorateRequest("player");
  app.decorateRequest("screen");
  app.addHook("onRequest", async (request) => {
    const header = request.headers.authorization;
    const { schema, config: route } = request.routeOptions;
    if (header === undefined || route.unlimited) return;

    try {
      const token = /^bearer +(\S+)$/i.exec(header)?.[1];
      if (!token) throw new Problem(401, "bad_token", `No token could be read. ${HOW}`);
      const screen = claimOfScreen(token);
      if (screen && !route.forScreens) throw screenOnly();
      if (screen) request.screen = screen;
      else request.player = await playerWithToken(store, token);
    } catch (error) {
      const isOpen = config.SIGNUP === "open" || isForStrangers(request);
      const isOptional = isOpen && (!schema?.security || route.ignoresBadToken);
      if (isOptional && isProblem(error)) return;
      await app.spend(request);
      throw error;
    }
  });
}

export function requirePlayer<Known extends Pick<Player, "id">>(player: Known | undefined): Known {
  if (!player) throw new Problem(401, "no_token", `This needs a token. ${HOW}`);
  return player;
}

export async function playerWithToken(store: Store, token: string): Promise<Player> {
  const tokenHash = hashOfToken(token);
  const [row] = (await store.read((db) => db.executeQuery(holderOf(db, { tokenHash })))).rows;
  if (row) return Object.assign(profileOf(row), { tokenHash });

  const detail = "This token is not known here. Log in again, or send none to become a new guest.";
  throw new Problem(401, "bad_token", detail);
}

const holderOf = prepared((db, { tokenHash }: { tokenHash: string }) =>
  db
    .selectFrom("tokens")
    .innerJoin("players", "players.id", "tokens.player_id")
    .selectAll("players")
    .where("hash", "=", tokenHash)
    .where("banned", "=", 0),
);

export function requireAdmin(known: Player | undefined): Player {
  const player = requirePlayer(known);
  if (!player.admin) throw new Problem(403, "not_admin", "Only an admin can do that.");
  return player;
}
