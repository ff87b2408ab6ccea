import type { NewSessionInput } from "../../shared/protocol/requests.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import type { Pace } from "../pace.ts";
import { createApi, Refused, type Api } from "../wire/api.ts";
import { isOver } from "../words.ts";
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
      showInvite(session, api.server, terminal);
      const last = await playSession(api, session, terminal, home);
      if (!isOver(last)) {
        const back = last.begun
          ? visit.resumeCommand
          : `guildhall play --join ${inviteLink(last, api.server)}`;
        return screen.line(`\nTo come back: ${back}`);
      }
      if (!(await wantsAnother(terminal))) return;
      session = await api.again(last.id);
    }
  } finally {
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
    screen.line([`Warnings: ${warnings.length}. "guildhall check" lists them.`, "yellow"]);
  }
  return id;
}

async function wantsAnother({ keyboard, screen }: Terminal): Promise<boolean> {
  if (!keyboard.interactive) return false;
  screen.line();
  return confirm(keyboard, "Another go?", true);
}
