#!/usr/bin/env node
import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { Refused } from "../client/api/index.ts";
import { VERSION } from "../server/platform/package.ts";
import { Problem } from "../server/platform/problem.ts";
import { StartError } from "../server/platform/start-error.ts";
import { addAdminCommands, adminCommand } from "./admin.ts";
import { backupCommand, restoreCommand } from "./backup.ts";
import { checkCommand } from "./check.ts";
import { exportCommand } from "./export.ts";
import { playCommand } from "./play.ts";
import { serveCommand } from "./serve.ts";

// A reader such as `head` may stop early, which is no fault of ours.
process.stdout.on("error", () => process.exit(0));

const admin = adminCommand();
const program = new Command("guildhall")
  .description("Story games that friends play together.")
  .version(VERSION)
  .addCommand(serveCommand())
  .addCommand(playCommand())
  .addCommand(checkCommand())
  .addCommand(exportCommand())
  .addCommand(admin)
  .addCommand(backupCommand())
  .addCommand(restoreCommand());

try {
  if (process.argv.slice(2, 4).includes("admin")) await addAdminCommands(admin);
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartError || error instanceof Refused || error instanceof Problem))
    throw error;
  // Here a bad field is a bad flag, and only the detail says which.
  const isBadFlag = error instanceof Refused && error.code === "invalid_request";
  console.error(`guildhall: ${printable(isBadFlag ? error.detail : error.message)}`);
  process.exitCode = 1;
}
