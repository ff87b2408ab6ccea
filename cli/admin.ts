import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import type { AdminCommand, GamePlugin } from "../server/plugins/plugin.ts";
import { gameOption, gamesWith } from "./game-module.ts";
import { commandLineAdmin, commandLog, dataDirOption, existingStore } from "./stored.ts";

/** It has no subcommands until `addAdminCommands`, since loading the games would slow every other command. */
export function adminCommand(): Command {
  return new Command("admin")
    .description("look after players, games and reports; safe while the server runs")
    .addHelpText("after", "\nA player is named by their name or their id.");
}

export async function addAdminCommands(admin: Command): Promise<void> {
  const { ADMIN_COMMANDS } = await import("../server/admin/commands.ts");
  // A game's commands must be known before the line is read, so `--game` is read twice.
  const reader = new Command().addOption(gameOption(""));
  reader.parseOptions(process.argv.slice(2));
  const games = await gamesWith(reader.opts<{ game?: string[] }>().game ?? []);

  for (const one of [...ADMIN_COMMANDS, ...games.flatMap((game) => game.adminCommands ?? [])]) {
    const command = admin
      .command(one.usage)
      .description(one.description)
      .addOption(dataDirOption())
      .addOption(gameOption("a game that the server runs besides its own"));
    command.action(async () => {
      const { dataDir } = command.opts<{ dataDir?: string }>();
      const lines = await run(one, command.args, dataDir, games);
      for (const line of lines) console.log(printable(line));
    });
  }
}

async function run(
  command: AdminCommand,
  args: string[],
  dataDir: string | undefined,
  games: GamePlugin[],
): Promise<string[]> {
  const { openServices } = await import("../server/services.ts");
  const config = await existingStore(dataDir);
  const { services, backends, close } = await openServices(config, await commandLog("info"), games);
  return command.run({ services, backends, admin: commandLineAdmin() }, ...args).finally(close);
}
