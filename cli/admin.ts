import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { printable } from "../client/terminal/screen.ts";
import { readConfig } from "../server/config.ts";
import { resetPassword, setAdmin } from "../server/players/admin.ts";
import { StartError } from "../server/start-error.ts";
import type { Store } from "../server/store/store.ts";

export function adminCommand(): Command {
  const admin = new Command("admin").description(
    "look after the players; safe while the server runs",
  );

  function add(
    name: string,
    description: string,
    task: (store: Store, player: string) => Promise<string>,
  ): void {
    admin
      .command(name)
      .description(description)
      .argument("<name>", "a player with a password")
      .option("--data-dir <folder>", "where games are stored (DATA_DIR, default ./data)")
      .action(async (player: string, { dataDir }: { dataDir?: string }) => {
        const store = await openExisting(dataDir);
        console.log(printable(await task(store, player).finally(() => store.close())));
      });
  }

  add("grant", "let a player flag, restore and delete rooms", async (store, player) => {
    await setAdmin(store, player, true);
    return `${player} is now an admin.`;
  });
  add("revoke", "take that away again", async (store, player) => {
    await setAdmin(store, player, false);
    return `${player} is no longer an admin.`;
  });
  add(
    "reset-password",
    "print a new password for a player, and log them out",
    async (store, player) => {
      return `${player} is logged out everywhere. Their new password is: ${await resetPassword(store, player)}`;
    },
  );
  return admin;
}

async function openExisting(dataDir: string | undefined): Promise<Store> {
  const { DATA_DIR } = readConfig({ ...process.env, DATA_DIR: dataDir ?? process.env.DATA_DIR });
  const [{ openStore }, { DATABASE_FILE }, { pino }] = await Promise.all([
    import("../server/store/store.ts"),
    import("../server/store/sqlite.ts"),
    import("pino"),
  ]);
  if (!existsSync(join(DATA_DIR, DATABASE_FILE))) {
    throw new StartError(
      `There is no database in ${resolve(DATA_DIR)}. Set DATA_DIR to the server's.`,
    );
  }
  return openStore(DATA_DIR, pino({ level: "error" }));
}
