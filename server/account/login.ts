import type { FastifyRequest } from "fastify";
import type { Login } from "../../shared/protocol/account.ts";
import type { SignedIn } from "../../shared/protocol/player.ts";
import { nameKey } from "../../shared/text/names.ts";
import type { Db } from "../platform/database/schema.ts";
import { address, codeAllowances } from "../platform/http/allowances.ts";
import { isProblem, Problem } from "../platform/problem.ts";
import { newSecret } from "../platform/random.ts";
import { findByName } from "../players/names.ts";
import { isPassword } from "../players/passwords.ts";
import { playerRow, profileOf, type Player, type PlayerRow } from "../players/repository.ts";
import { saveToken } from "../players/tokens.ts";
import { closeEndedSockets } from "../sessions/runtime/ended-tokens.ts";
import type { Services } from "../sessions/runtime/services.ts";
import { knownDevice } from "./devices.ts";
import { playerWithCode, useUpCode } from "./login-codes.ts";

/** A failure is logged with the player whose name was tried, never with the name: it may be a password. */
export async function logIn(
  services: Services,
  request: FastifyRequest,
  { name = "", password = "", code }: Login,
): Promise<SignedIn> {
  const { store, log } = services;
  const how = { address: request.ip, by: code === undefined ? "password" : "code" };
  let row = code === undefined ? await store.read((db) => findByName(db, name)) : undefined;
  const token = newSecret();

  try {
    const found = (row =
      code === undefined
        ? await withPassword(services, request, row, { name, password })
        : await request.server.guess(request, codeAllowances(request), () =>
            store.read((db) => playerWithCode(db, code)),
          ));
    await store.write(async (db) => {
      if ((await playerRow(db, found.id)).banned)
        throw new Problem(403, "banned", "An admin has banned you from this server.");
      if (code !== undefined) await useUpCode(db, code);
      await saveToken(db, token, found.id);
    });
    log.info({ player: found.id, name: found.name, ...how }, "logged in");
    return { ...profileOf(found), token };
  } catch (error) {
    if (isProblem(error, "bad_login") || isProblem(error, "banned"))
      log.info({ player: row?.id, name: row?.name, ...how, code: error.body.code }, "login failed");
    throw error;
  }
}

export async function logOut(services: Services, { id, tokenHash = "" }: Player): Promise<void> {
  const forget = (db: Db) => db.deleteFrom("tokens").where("hash", "=", tokenHash).execute();
  await services.store.write(forget, { notice: `player ${id}` });
  await closeEndedSockets(services, id);
}

async function withPassword(
  { store }: Services,
  request: FastifyRequest,
  row: PlayerRow | undefined,
  { name, password }: { name: string; password: string },
): Promise<PlayerRow> {
  const device = row && (await store.read((db) => knownDevice(db, request, row.id)));
  const caller = row && device ? row.id : address(request);
  async function attempt(): Promise<PlayerRow> {
    if ((await isPassword(password, row?.password, caller)) && row) return row;
    throw new Problem(401, "bad_login", "That name and password do not go together.");
  }
  return row && device
    ? request.server.guess(request, ["devicePassword"], attempt, { name: row.id, device })
    : request.server.guess(request, ["password", "login"], attempt, { name: nameKey(name) });
}
