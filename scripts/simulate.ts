import { existsSync, readdirSync } from "node:fs";
import { Argument, Command, InvalidArgumentError } from "commander";
import type { Report } from "../shared/engine/simulation.ts";
import { isRecord } from "../shared/protocol/patch.ts";
import type { Simulations } from "./games/simulation.ts";

const simulations = await findSimulations();

await new Command("npm run simulate --")
  .description("Let bots play a game many times, and print how they did.")
  .addArgument(new Argument("<game>").choices(Object.keys(simulations)))
  .option("--runs <count>", "games for each figure", wholeNumber)
  .action(async (game: string, { runs }: { runs?: number }) => {
    const simulation = simulations[game];
    if (simulation) print(await simulation.report(runs ?? simulation.runs));
  })
  .parseAsync();

/** Gathers every `games/<id>/simulations.ts` beside this file. */
async function findSimulations(): Promise<Simulations> {
  const games = new URL("games/", import.meta.url);
  const found: Simulations = {};
  for (const id of readdirSync(games)) {
    const file = new URL(`${id}/simulations.ts`, games);
    if (!existsSync(file)) continue;
    const module: unknown = await import(file.href);
    if (isRecord(module)) Object.assign(found, module.default);
  }
  return found;
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text))
    throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

function print({ title, columns, rows }: Report): void {
  const table = [columns, ...rows];
  const width = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));

  console.log(`${title}\n`);
  for (const row of table) {
    const cells = row.map((cell, column) =>
      column === 0 ? cell.padEnd(width(column)) : cell.padStart(width(column)),
    );
    console.log(cells.join("   "));
  }
}
