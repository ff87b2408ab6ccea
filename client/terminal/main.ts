import type { NewSessionInput } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Pace } from "../pace.ts";
import { createApi, Refused, type Api } from "../api/api.ts";
import { isOver } from "../words.ts";
import { GUILDHALL } from "./command-name.ts";
import { obey, type Scene } from "./commands.ts";
import { homeFolder, openHome } from "./home.ts";
import { confirm, pipedKeyboard, terminalKeyboard } from "./keyboard.ts";
import { inviteLink, showInvite } from "./lobby.ts";
import { playSession } from "./play.ts";
import { createScreen, type Screen } from "./screen.ts";
import type { Terminal } from "./telling.ts";

export interface Visit {
  server: string;
  /** The name under which this server's token is kept. An in-process server's port varies. */
  serverName: string;
  /** The command that comes back to a game here. */
  resumeCommand: string;
  /** Others reach the server, which stops when this visit ends. */
  hosting?: boolean;
  request: NewSessionInput;
  /** A session's id, or true for the latest unfinished one. */
  resume?: string | true;
  /** The code of a party to join. */
  join?: string;
  /** A one-time code that signs this terminal in as another device's player. */
  transfer?: string;
  /** The text of a world to upload and play. */
  world?: string;
  pace: Partial<Pace>;
}

/** The terminal client, on this process's standard input and output. */
export async function playInTerminal(visit: Visit): Promise<void> {
  const { stdin, stdout } = process;
  const screen = createScreen(stdout);
  const home = openHome(homeFolder(), (warning) => screen.line([warning, "yellow"]));
  const api = createApi(visit.server, home.pocket(visit.serverName));
  const keyboard =
    stdin.isTTY && stdout.isTTY ? terminalKeyboard(stdin, stdout) : pipedKeyboard(stdin, stdout);

  const pace = { ...home.pace(), ...visit.pace };
  if (Object.keys(visit.pace).length > 0) home.keepPace(pace);
  const terminal: Terminal = { screen, keyboard, pace };

  let company = false;
  try {
    if (keyboard.interactive) {
      screen.line(["Guildhall", "bold"], ["  /help lists the commands", "dim"]);
    }
    if (visit.transfer) await api.logIn({ code: visit.transfer });

    const options =
      visit.world === undefined
        ? visit.request.options
        : { world: await upload(api, visit.world, screen) };
    let session = await sitDown(api, { ...visit, request: { ...visit.request, options } });
    for (;;) {
      company = session.size > 1;
      showInvite(session, api.server, terminal);
      const last = await playSession(api, session, terminal, home);
      if (!isOver(last)) {
        const back = last.begun
          ? visit.resumeCommand
          : `${GUILDHALL} play --join ${inviteLink(last, api.server)}`;
        return screen.line(`\nTo come back: ${back}`);
      }
      if (!(await wantsAnother({ api, snapshot: last, terminal, home }))) return;
      session = await api.again(last.id);
    }
  } finally {
    if (visit.hosting && company && keyboard.interactive) {
      screen.line([
        "Your friends play through this terminal, and will go on while it is open.",
        "yellow",
      ]);
      await keyboard.ask("Press Enter to close it. ");
    }
    keyboard.close();
  }
}

async function sitDown(api: Api, { resume, request, join }: Visit): Promise<Snapshot> {
  if (join) return api.join({ code: join, name: request.name });
  if (!resume) return api.open(request);

  const found = (await api.sessions("unfinished")).find(({ id, game }) =>
    resume === true ? game === (request.game ?? game) : id === resume,
  );
  // Joining again also takes back a seat that was left to a bot.
  if (found) return api.join({ code: (await api.look(found.id)).code ?? "" });
  throw new Refused({ code: "unknown_session", detail: "You have no such game to resume here." });
}

/** Replaces the player's world of the same title, so that trying a file again and again keeps one. */
async function upload(api: Api, source: string, screen: Screen): Promise<string> {
  const [{ title }, { worlds }] = await Promise.all([
    api.checkWorld(source),
    api.introduce().then(api.worlds),
  ]);
  const earlier = worlds.find((world) => world.mine && world.title === title);
  const { id, warnings } = await api.saveWorld(source, earlier?.id);
  if (warnings.length > 0) {
    screen.line([`Warnings: ${warnings.length}. "${GUILDHALL} check" lists them.`, "yellow"]);
  }
  return id;
}

/** Commands still work here: it is the only time to rate the last room. */
async function wantsAnother(scene: Scene): Promise<boolean> {
  const { keyboard, screen } = scene.terminal;
  if (!keyboard.interactive) return false;
  screen.line();
  return confirm(keyboard, "Another go?", true, async (line) => {
    if (line.startsWith("/")) return obey(line, scene);
    screen.line(["Answer y or n.", "yellow"]);
    return undefined;
  });
}
