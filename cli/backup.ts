import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { dataDirOption, errorLog, existingStore, settingsWith } from "./stored.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("write everything to one SQLite file; safe while the server runs")
    .argument("<file>", "a file that is not there yet")
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: { dataDir?: string }) => {
      const { backUp } = await import("../server/platform/store/backup.ts");
      await backUp(await existingStore(dataDir), file, await errorLog());
      console.log(printable(`Everything is backed up in ${file}.`));
    });
}

export function restoreCommand(): Command {
  return new Command("restore")
    .description("fill the store from a backup, or copy a SQLite database to DATABASE_URL")
    .argument("<file>", "a backup, or a server's guildhall.sqlite")
    .option("--replace", "lose whatever the store holds now")
    .addOption(dataDirOption())
    .action(
      async (
        file: string,
        { dataDir, replace = false }: { dataDir?: string; replace?: boolean },
      ) => {
        const { restore } = await import("../server/platform/store/backup.ts");
        await restore(file, settingsWith(dataDir), replace, await errorLog());
        console.log(printable(`The store now holds what ${file} does.`));
      },
    );
}
