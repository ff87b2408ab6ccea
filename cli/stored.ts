import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { Option } from "commander";
import { readConfig, type Config } from "../server/platform/config.ts";
import { StartError } from "../server/platform/start-error.ts";
import { systemUser } from "../server/platform/this-process.ts";

export const dataDirOption = (): Option =>
  new Option("--data-dir <folder>", "where games are stored (DATA_DIR, default ./data)");

export function settingsWith(dataDir: string | undefined): Config {
  return readConfig({ ...process.env, DATA_DIR: dataDir ?? process.env.DATA_DIR });
}

/** The settings of a store that is there already, so that a slip makes no empty one. */
export async function existingStore(dataDir: string | undefined): Promise<Config> {
  const config = settingsWith(dataDir);
  const { DATABASE_FILE } = await import("../server/platform/store/sqlite/engine.ts");
  if (config.DATABASE_URL || existsSync(join(config.DATA_DIR, DATABASE_FILE))) return config;
  throw new StartError(
    `There is no database in ${resolve(config.DATA_DIR)}. Set DATA_DIR to the server's.`,
  );
}

/** It goes to stderr, since stdout is the command's answer. */
export async function commandLog(level: "info" | "error") {
  const { pino } = await import("pino");
  return pino({ level, base: null }, process.stderr);
}

export const commandLineAdmin = () => ({ name: `${systemUser()}, at the command line` });
