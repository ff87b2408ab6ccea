import { Command, Option } from "commander";
import { gameOption, gamesWith } from "./game-module.ts";

interface Flags {
  port?: string;
  host?: string;
  dataDir?: string;
  lan?: true;
  game?: string[];
}

export function serveCommand(): Command {
  return new Command("serve")
    .description("run the server and the browser client")
    .option("--port <number>", "port to listen on (PORT, default 3000)")
    .option("--host <address>", "address to listen on (HOST, default 127.0.0.1)")
    .option("--data-dir <folder>", "where games are stored (DATA_DIR, default ./data)")
    .addOption(new Option("--lan", "let phones on the same network join").conflicts("host"))
    .addOption(gameOption("also serve the game in this .js or .ts file"))
    .addHelpText("after", "\nThe other settings are environment variables: see docs/hosting.md.")
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  const { env } = process;
  const settings = {
    ...env,
    PORT: flags.port ?? env.PORT,
    HOST: flags.host ?? env.HOST,
    DATA_DIR: flags.dataDir ?? env.DATA_DIR,
  };
  const games = await gamesWith(flags.game ?? []);

  // Loaded only now, so that --help and a remote game do not wait for it.
  const { startServer } = await import("../server/start.ts");
  const { tuneProcess } = await import("../server/platform/tune-process.ts");
  const logTo = heldOutput();
  const options = { settings, games, lan: flags.lan, metrics: tuneProcess(), logTo };
  const server = await startServer(options).catch((error: unknown) => {
    logTo.release();
    throw error;
  });
  const stopAsked = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const link = await server.firstAdminLink().catch(() => undefined);
  console.log(`Guildhall is open at ${server.url}`);
  if (server.publicUrl) console.log(`Friends can reach it at ${server.publicUrl}`);
  if (link) console.log(`There is no admin yet. To become one, open ${link}`);
  logTo.release();

  await stopAsked;
  await server.stop();
  console.log("Guildhall is closed. Every game is saved.");
}

/** Holds back the log of the start, since a script may read the address from the first line. */
function heldOutput() {
  let held: string[] | undefined = [];
  return {
    write: (line: string) => void (held ? held.push(line) : process.stdout.write(line)),
    release() {
      process.stdout.write(held?.join("") ?? "");
      held = undefined;
    },
  };
}
