import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { resetPassword, setAdmin } from "../server/admin/players.ts";
import type { Store } from "../server/platform/store/store.ts";
import { dataDirOption, errorLog, existingStore } from "./stored.ts";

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
      .addOption(dataDirOption())
      .action(async (player: string, { dataDir }: { dataDir?: string }) => {
        const { openStore } = await import("../server/platform/store/store.ts");
        const store = await openStore(await existingStore(dataDir), await errorLog());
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
