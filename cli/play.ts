import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { SPEEDS, TEXT_MODES, type TextMode } from "../client/common/pace.ts";
import { GUILDHALL } from "../client/terminal/io/command-name.ts";
import { homeFolder } from "../client/terminal/home.ts";
import { playInTerminal } from "../client/terminal/main.ts";
import { StartError } from "../server/platform/start-error.ts";
import type { GamePlugin } from "../server/plugins/plugin.ts";
import { readGameFile } from "./files.ts";
import { gamesWith, isGameModule } from "./game-module.ts";

interface Flags {
  server?: string;
  name?: string;
  seed?: string;
  daily?: true;
  public?: true;
  seats?: number;
  option?: Record<string, string>;
  join?: string;
  transfer?: string;
  login?: string | true;
  signupCode?: string;
  lan?: true;
  resume?: string | true;
  text?: TextMode;
  speed?: string;
}

const LAN_PORT = "3020";

export function playCommand(): Command {
  return new Command("play")
    .description("play in the terminal, by keyboard or from piped lines")
    .argument(
      "[game]",
      "a game's id (default: training), a game's .js or .ts file, or a world's .zork file",
    )
    .option("--server <url>", "play on this server (default: one in this process)", readAddress)
    .option("--name <name>", "your name in the story")
    .option("--seed <text>", "play a repeatable, unranked game")
    .addOption(new Option("--daily", "play today's shared seed").conflicts("seed"))
    .option("--public", "let anyone watch, or join")
    .option("--seats <n>", "host a party of this many", readSeats)
    .option(
      "--option <name=value>",
      "a setting of the game, such as dungeon=themed; repeatable",
      readOption,
    )
    .addOption(
      new Option("--join <code>", "join a party by its code or invite link").conflicts([
        "seats",
        "seed",
        "daily",
        "resume",
      ]),
    )
    .addOption(
      new Option("--lan", "let the same network join this process's server").conflicts("server"),
    )
    .option("--transfer <code>", "become the player who got this one-time code")
    .addOption(
      new Option("--login [name]", "log in with a password, which is asked for").conflicts(
        "transfer",
      ),
    )
    .option("--signup-code <code>", "sign up on a server that needs its code")
    .addOption(
      new Option("--resume [id]", "go on with your latest game, or this one").conflicts([
        "seed",
        "daily",
      ]),
    )
    .addOption(
      new Option("--text <mode>", "how the story appears (remembered)").choices(TEXT_MODES),
    )
    .addOption(new Option("--speed <n>", "5 is fastest (remembered)").choices(SPEEDS.map(String)))
    .action(play);
}

async function play(wanted: string | undefined, flags: Flags): Promise<void> {
  const { name, seed, daily, seats, resume, transfer, login, signupCode, text, speed } = flags;
  const [, linked, join] = /^(?:(.+)\/join\/)?([^/]*)/.exec(flags.join ?? "") ?? [];
  const server = flags.server ?? (linked && readAddress(linked));
  const { game, file, games } = await whatToPlay(wanted, Boolean(server));
  const visit = {
    request: {
      game,
      name,
      seed,
      daily,
      seats,
      options: flags.option,
      visibility: flags.public && ("public" as const),
    },
    file,
    resume,
    join,
    credentials: { login, transfer, signupCode, name, invited: Boolean(join) },
    pace: { ...(text && { mode: text }), ...(speed && { speed: Number(speed) }) },
    resumeCommand: `${GUILDHALL} play ${games ? `${quoted(wanted)} ` : ""}--resume${server ? ` --server ${server}` : flags.lan ? " --lan" : ""}`,
  };
  if (server) return playInTerminal({ ...visit, server, serverName: server });

  const DATA_DIR = resolve(process.env.DATA_DIR || homeFolder());
  const own = await startOwnServer(DATA_DIR, games, flags.lan);
  try {
    await playInTerminal({ ...visit, server: own.url, serverName: DATA_DIR, hosting: flags.lan });
  } finally {
    await own.stop();
  }
}

/** The id of the game that is meant, with the text of a file to play in it or the games to serve it among. */
async function whatToPlay(
  wanted: string | undefined,
  remote: boolean,
): Promise<{ game?: string; file?: string; games?: GamePlugin[] }> {
  if (wanted === undefined || !/[./\\]/.test(wanted)) return { game: wanted };
  if (!isGameModule(wanted)) {
    const { game, text } = await readGameFile(wanted, await gamesWith([]));
    return { game: game.id, file: text };
  }
  if (remote) {
    const advice = `Start that one with "serve --game ${wanted}", and name the game by its id.`;
    throw new StartError(`${wanted} cannot be sent to another server. ${advice}`);
  }
  const games = await gamesWith([wanted]);
  return { game: games.at(-1)?.id, games };
}

const quoted = (path = ""): string => (/^[\w./-]+$/.test(path) ? path : JSON.stringify(path));

/** With `lan` the port is the same each time if it is free, so that friends find a host who comes back. */
async function startOwnServer(DATA_DIR: string, games: GamePlugin[] | undefined, lan = false) {
  const { startServer } = await import("../server/start.ts");
  const on = (PORT: string) =>
    startServer({ settings: { DATA_DIR, PORT, LOG_LEVEL: "error" }, games, lan });
  return lan ? on(process.env.PORT || LAN_PORT).catch(() => on("0")) : on("0");
}

/** "localhost:3000" is as good as "http://localhost:3000/". */
function readAddress(text: string): string {
  const address = text.includes("://") ? text : `http://${text}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new InvalidArgumentError("It must be an address such as http://localhost:3000.");
}

function readSeats(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

function readOption(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name && value !== undefined) return { ...earlier, [name]: value };
  throw new InvalidArgumentError("It must look like name=value.");
}
