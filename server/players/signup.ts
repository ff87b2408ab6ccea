import type { FastifyRequest } from "fastify";
import { readCode } from "../../shared/text/code.ts";
import type { Config } from "../platform/config.ts";
import { Problem } from "../platform/problem.ts";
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
