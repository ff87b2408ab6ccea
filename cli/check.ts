import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { StartError } from "../server/platform/start-error.ts";
import { misspeltField } from "../server/plugins/contract.ts";
import type { GamePlugin } from "../server/plugins/plugin.ts";
import { printError, readGameFile } from "./files.ts";
import { explain, gamesWith, isGameModule, loadGameModule } from "./game-module.ts";

export function checkCommand(): Command {
  return new Command("check")
    .description("check a game against the laws, or list a file's problems by line")
    .argument("<files...>", "games as .js or .ts, rooms as XML, worlds as .zork or .bork")
    .action(check);
}

async function check(paths: string[]): Promise<void> {
  const games = await gamesWith([]);
  const files: Awaited<ReturnType<typeof readGameFile>>[] = [];
  for (const path of paths) {
    try {
      if (isGameModule(path)) await checkModule(path, games);
      else files.push(await readGameFile(path, games));
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      printError(error.message);
      process.exitCode = 1;
    }
  }

  const checkers = new Map(
    games.map((game) => {
      const own = files.filter((file) => file.game === game);
      return [game, own.length > 0 ? game.files?.checker(own) : undefined];
    }),
  );
  for (const file of files) {
    const report = checkers.get(file.game)?.(file);
    report?.lines.forEach(say);
    if (!report?.playable) process.exitCode = 1;
  }
}

async function checkModule(path: string, games: GamePlugin[]): Promise<void> {
  const game = await loadGameModule(path, games);
  const misspelt = misspeltField(game);
  if (misspelt) throw new StartError(`${path}: its game ${misspelt}`);

  const { checkLaws, LAW_NAMES } = await import("../shared/testing/index.ts");
  const [broken] = checkLaws(game);
  if (broken) throw new StartError(`${path}: ${explain(broken, path)}`);
  say(`${path}: "${game.title}" is ready to play. It keeps all ${LAW_NAMES.length} laws.`);
  if (game.seats.max > 1 && !game.secrets?.disguise)
    say(`${path}: it has no "secrets.disguise", so its views were not tested for hidden facts.`);
}

const say = (line: string): void => console.log(printable(line));
