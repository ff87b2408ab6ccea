import { Argument, Command, InvalidArgumentError } from "commander";
import { shippedRooms } from "../server/games/expedition/rooms/shipped.ts";
import type { Report } from "../shared/engine/simulation.ts";
import { donjonBalance } from "../shared/games/donjon/balance.ts";
import { expeditionBalance, roomBalance } from "../shared/games/expedition/balance.ts";
import { trainingBalance } from "../shared/games/training/balance.ts";

const SIMULATIONS = {
  training: { report: trainingBalance, runs: 10_000 },
  expedition: { report: (runs: number) => expeditionBalance(shippedRooms(), runs), runs: 300 },
  donjon: { report: donjonBalance, runs: 1000 },
  rooms: { report: (runs: number) => roomBalance(shippedRooms(), runs), runs: 500 },
};

new Command("npm run simulate --")
  .description("Let bots play a game many times, and print how they did.")
  .addArgument(new Argument("<game>").choices(Object.keys(SIMULATIONS)))
  .option("--runs <count>", "games for each figure", wholeNumber)
  .action((game: keyof typeof SIMULATIONS, options: { runs?: number }) => {
    const { report, runs } = SIMULATIONS[game];
    print(report(options.runs ?? runs));
  })
  .parse();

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
