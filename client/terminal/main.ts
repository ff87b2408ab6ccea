import {
  createClient,
  Refused,
  type Client,
  type GameCard,
  type NewSessionInput,
  type Snapshot,
} from "../api/index.ts";
import type { Pace } from "../common/pace.ts";
import { defaultSeats, isOver } from "../common/sessions.ts";
import { runCommand } from "./commands.ts";
import type { Context } from "./context.ts";
import { loadTerminalGame } from "./games/registry.ts";
import { homeFolder, openHome } from "./home.ts";
import { GUILDHALL } from "./io/command-name.ts";
import { confirm, pipedKeyboard } from "./io/keyboard.ts";
import { createScreen } from "./io/screen.ts";
import { terminalKeyboard } from "./io/terminal-keyboard.ts";
import { inviteLink, showInvite } from "./lobby.ts";
import { playSession } from "./play.ts";
import type { Tools } from "./plugin/terminal-game.ts";
import { showStanding } from "./result.ts";
import { signIn, type Credentials } from "./sign-in.ts";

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
  credentials: Credentials;
  /** The text of a file to play in `request.game`, which that game turns into options. */
  file?: string;
  pace: Partial<Pace>;
}

/** The terminal client, on this process's standard input and output. */
export async function playInTerminal(visit: Visit): Promise<void> {
  const { stdin, stdout } = process;
  const screen = createScreen(stdout);
  const home = openHome(homeFolder(), (warning) => screen.line([warning, "yellow"]));
  const client = createClient(visit.server, { tokens: home.tokenStore(visit.serverName) });
  const keyboard =
    stdin.isTTY && stdout.isTTY ? terminalKeyboard(stdin, stdout) : pipedKeyboard(stdin, stdout);

  const pace = { ...home.pace(), ...visit.pace };
  if (Object.keys(visit.pace).length > 0) home.savePace(pace);

  let hasParty = false;
  try {
    if (keyboard.interactive) {
      screen.line(["Guildhall", "bold"], ["  /help lists the commands", "dim"]);
    }
    await signIn(visit.credentials, client, keyboard, screen);

    const { games } = await client.games();
    let session = await openSession(visit, games, { client, screen });
    const card = games.find(({ id }) => id === session.game);
    const game = await loadTerminalGame(session.game);
    const context: Context = { client, screen, keyboard, home, pace, card, game };

    for (;;) {
      hasParty = session.size > 1;
      showStanding(session, screen);
      showInvite(session, context);
      const last = await playSession(session, context);
      if (!isOver(last)) {
        const back = last.begun
          ? visit.resumeCommand
          : `${GUILDHALL} play --join ${inviteLink(last, client.serverUrl)}`;
        return screen.line(`\nTo come back: ${back}`);
      }
      const next = last.result?.next;
      const goesOn = next && (await wants(`${next.title}?`, last, context));
      if (!goesOn && !(await wants("Another go?", last, context))) return;
      session = await client.rematch(last.id, {
        screens: true,
        chapter: goesOn ? next.chapter : undefined,
      });
    }
  } finally {
    if (visit.hosting && hasParty && keyboard.interactive) {
      screen.line([
        "Your friends play through this terminal, and will go on while it is open.",
        "yellow",
      ]);
      await keyboard.ask("Press Enter to close it. ");
    }
    keyboard.close();
  }
}

async function openSession(visit: Visit, games: GameCard[], tools: Tools): Promise<Snapshot> {
  const { request, join, resume, file } = visit;
  const { client } = tools;
  const options =
    file === undefined ? request.options : await optionsFromFile(file, request.game, tools);
  if (join) return client.join({ code: join, name: request.name });
  if (resume) return resumeSession(client, resume, request.game);

  const unfinished = request.daily && (await unfinishedDaily(client, request.game));
  if (unfinished) {
    tools.screen.line(["You have begun today's game already. Going on with it.", "dim"]);
    return client.session(unfinished);
  }

  const card = games.find(({ id }) => id === request.game?.toLowerCase());
  return client.create({
    ...request,
    options,
    seats: request.seats ?? (card && defaultSeats(card)),
  });
}

/** A token that the server has forgotten has no try. Opening a game replaces it. */
async function unfinishedDaily(client: Client, game = "training"): Promise<string | undefined> {
  return (await client.me()) && (await client.dailyStanding(game)).resume;
}

async function optionsFromFile(
  text: string,
  gameId = "",
  tools: Tools,
): Promise<Snapshot["options"]> {
  const game = await loadTerminalGame(gameId);
  if (game?.optionsFromFile) return game.optionsFromFile(text, tools);
  const detail = `The game "${gameId}" takes no file. Play it by its id alone.`;
  throw new Refused({ status: 400, code: "invalid_request", detail });
}

async function resumeSession(
  client: Client,
  wanted: string | true,
  gameId?: string,
): Promise<Snapshot> {
  const { sessions } = await client.sessions({ over: false, limit: 100 });
  const found = sessions.find(({ id, game }) =>
    wanted === true ? game === (gameId ?? game) : id === wanted,
  );
  // Joining again also takes back a seat that was left to a bot.
  if (found) return client.join({ code: (await client.session(found.id)).code ?? "" });
  const detail = "You have no such game to resume here.";
  throw new Refused({ status: 404, code: "unknown_session", detail });
}

/** Commands still work at this question, since it is the only time to use one on a finished game. */
async function wants(question: string, last: Snapshot, context: Context): Promise<boolean> {
  const { keyboard, screen } = context;
  if (!keyboard.interactive) return false;
  screen.line();
  return confirm(keyboard, question, true, async (line) => {
    if (line.startsWith("/")) return runCommand(line, last, context);
    screen.line(["Answer y or n.", "yellow"]);
    return undefined;
  });
}
