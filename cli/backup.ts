import { basename } from "node:path";
import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import type { Act } from "../server/admin/record.ts";
import type { Config } from "../server/platform/config.ts";
import { messageOf } from "../server/platform/error-details.ts";
import { printError } from "./files.ts";
import {
  commandLineAdmin,
  commandLog,
  dataDirOption,
  existingStore,
  settingsWith,
} from "./stored.ts";

export function backupCommand(): Command {
  return new Command("backup")
    .description("write everything to one SQLite file; safe while the server runs")
    .argument("<file>", "a file that is not there yet")
    .addOption(dataDirOption())
    .action(async (file: string, { dataDir }: { dataDir?: string }) => {
      const { backUp } = await import("../server/platform/store/backup.ts");
      const config = await existingStore(dataDir);
      const { isCurrent } = await backUp(config, file, await commandLog("info"));
      // Recording it would migrate an older store, which is being backed up so that this can be undone.
      if (isCurrent)
        await record(config, { action: "backup", text: `Made the backup ${basename(file)}.` });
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
        const config = settingsWith(dataDir);
        await restore(file, config, replace, await commandLog("error"));
        await record(config, { action: "restore", text: `Restored the backup ${basename(file)}.` });
        console.log(printable(`The store now holds what ${file} does.`));
      },
    );
}

/** Enters it in the admins' record, from which a running server logs it. The work is done whether or not this is. */
async function record(config: Config, act: Act): Promise<void> {
  const { recordAct } = await import("../server/admin/record.ts");
  const { openStore } = await import("../server/platform/store/store.ts");
  const log = await commandLog("error");
  try {
    const store = await openStore(config, log);
    await recordAct({ store, log }, commandLineAdmin(), act).finally(() => store.close());
  } catch (error) {
    printError(
      `warning: the ${act.action} is done, but is not in the admins' record: ${messageOf(error)}`,
    );
  }
}
