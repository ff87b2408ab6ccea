import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { PACKAGE_ROOT } from "../server/platform/package.ts";
import { StartError } from "../server/platform/start-error.ts";
import { writeSite } from "./site-folder.ts";

const SITES = join(PACKAGE_ROOT, "dist", "sites");

export function exportCommand(): Command {
  return new Command("export")
    .description("write a game as a web site that needs no server")
    .argument("<game>", "the game's id")
    .argument("<folder>", "a new or empty folder, or one that holds only an earlier export")
    .addOption(
      new Option("--look <look>", "the look that a visitor sees first")
        .choices(["pictures", "terminal"])
        .default("pictures"),
    )
    .action(exportSite);
}

function exportSite(game: string, folder: string, { look }: { look: string }): void {
  const games = existsSync(SITES) ? readdirSync(SITES) : [];
  if (!games.includes(game)) {
    const others = games.join(", ") || "none";
    throw new StartError(`"${game}" cannot be exported. The games that can: ${others}.`);
  }

  const built = join(SITES, game);
  const files = new Map(readdirSync(built).map((name) => [name, readFileSync(join(built, name))]));
  const page = String(files.get("index.html")).replace(/data-look="\w+"/, `data-look="${look}"`);
  writeSite(folder, files.set("index.html", Buffer.from(page)));

  console.log(printable(`The site is in ${folder}. Open its index.html, or publish the folder.`));
}
