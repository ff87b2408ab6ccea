import { Refused, type Client } from "../api/index.ts";
import { GUEST_NAME } from "../api/players.ts";
import type { Keyboard } from "./io/keyboard.ts";
import type { Screen } from "./io/screen.ts";

export interface Credentials {
  /** A name to log in as, or true to be asked for one. The password is always asked for. */
  login?: string | true;
  /** A one-time code, from another device or from an admin. */
  transfer?: string;
  signupCode?: string;
  /** What a new player is called. */
  name?: string;
  /** A party's code is being used, which may be enough. */
  invited: boolean;
}

/** Becomes the player whom the flags name, and otherwise makes sure that this server will let a guest in. */
export async function signIn(
  { login, transfer, signupCode, name = GUEST_NAME, invited }: Credentials,
  client: Client,
  keyboard: Keyboard,
  screen: Screen,
): Promise<void> {
  if (transfer) return void (await client.logIn({ code: transfer }));
  if (login) {
    const player = await client.logIn({
      name: login === true ? lineOf(await keyboard.ask("Name: "), "name") : login,
      password: lineOf(await keyboard.askSecret("Password: "), "password"),
    });
    return screen.line([
      `You are logged in as ${player.name}, and stay so on this computer.`,
      "dim",
    ]);
  }

  // A server of release 0.1 has no such route, and lets anyone in.
  const signup = await client.serverRules().then(
    (rules) => rules.signup,
    () => "open",
  );
  if (signup === "open" || (signup === "code" && invited) || (await client.me())) return;
  if (signup === "closed")
    throw refusal(
      "This server is for its own players. Add --login, or --transfer with a code from an admin.",
    );

  if (signupCode === undefined && !keyboard.interactive)
    throw refusal(
      "New players need a code here. Add --signup-code CODE, or --login if you have a password.",
    );
  const code = signupCode ?? lineOf(await keyboard.ask("This server's sign-up code: "), "code");
  await client.signUp(name, undefined, code);
}

function lineOf(answer: Awaited<ReturnType<Keyboard["ask"]>>, what: string): string {
  if (typeof answer === "string" || answer.line.trim() === "")
    throw refusal(`No ${what} was given.`);
  return answer.line;
}

const refusal = (detail: string): Refused => new Refused({ status: 401, code: "no_token", detail });
