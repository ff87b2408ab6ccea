import type { FastifyRequest } from "fastify";
import type { Profile } from "../../shared/protocol/player.ts";
import type { Welcome } from "../../shared/protocol/session.ts";
import { readCode } from "../../shared/text/code.ts";
import type { Config } from "../platform/config.ts";
import { Problem } from "../platform/problem.ts";
import type { Store } from "../platform/store/store.ts";
import { playerWithToken } from "./identify.ts";
import { hashOfToken } from "./tokens.ts";

/** Refuses to make a player unless `SIGNUP` allows it. `code` has been through `readCode`. */
export async function checkSignup(
  request: FastifyRequest,
  config: Config,
  code: string | undefined,
): Promise<void> {
  refuseIfSignupClosed(config);
  if (config.SIGNUP === "open") return;
  if (code === undefined) {
    const detail =
      "A new player needs this server's code, as \"signupCode\", or a party's invitation.";
    throw new Problem(403, "bad_signup_code", detail, {
      say: "New players need a sign-up code here. Ask whoever runs this server.",
    });
  }

  await request.server.guess(request, ["signupCode"], async () => {
    // Hashes are compared, so that the time taken tells nothing of the code.
    if (hashOfToken(code) === hashOfToken(readCode(config.SIGNUP_CODE ?? ""))) return;
    request.server.log.info({ address: request.ip }, "wrong sign-up code");
    const detail = "That is not the sign-up code. Check it with whoever runs this server.";
    throw new Problem(403, "bad_signup_code", detail);
  });
}

export function refuseIfSignupClosed({ SIGNUP }: Config): void {
  if (SIGNUP !== "closed") return;
  const detail = "Only an admin can make a player here. Log in, or ask an admin for a login code.";
  throw new Problem(403, "signup_closed", detail);
}

/** `by` is the admin who made the player, if one did. */
export function logSignup(request: FastifyRequest, player: Profile): void {
  const by = request.player?.admin ? request.player.id : undefined;
  request.server.log.info({ ...whoIs(request, player), guest: player.guest, by }, "signed up");
}

/** For the log. */
export const whoIs = ({ ip }: FastifyRequest, { id, name }: Profile) => ({
  player: id,
  name,
  address: ip,
});

/** Logs the guest, if taking this seat made one. */
export async function logNewGuest(
  request: FastifyRequest,
  store: Store,
  { token }: Welcome,
): Promise<void> {
  const guest = token && (await playerWithToken(store, token).catch(() => undefined));
  if (guest) logSignup(request, guest);
}
