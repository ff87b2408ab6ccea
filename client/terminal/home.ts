import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { readPace, type Pace } from "../common/pace.ts";
import type { TokenStore } from "../api/index.ts";

const Saved = z.object({ tokens: z.record(z.string(), z.string()), pace: z.unknown().optional() });
type Saved = z.infer<typeof Saved>;

export type Home = ReturnType<typeof openHome>;

export function homeFolder(): string {
  return process.env.GUILDHALL_HOME || envPaths("guildhall", { suffix: "" }).data;
}

/** What the terminal client remembers between runs: a token for each server, and the pace. */
export function openHome(folder: string, warn: (warning: string) => void) {
  const file = join(folder, "terminal.json");

  function read(): Saved {
    try {
      return Saved.parse(JSON.parse(readFileSync(file, "utf8")));
    } catch {
      return { tokens: {} };
    }
  }

  function change(edit: (saved: Saved) => Saved): void {
    const draft = `${file}.${process.pid}`;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, JSON.stringify(edit(read()), null, 2), { mode: 0o600 });
      renameSync(draft, file);
    } catch {
      warn(`${file} cannot be written, so this game cannot be resumed. Set GUILDHALL_HOME.`);
    }
  }

  return {
    pace: (): Pace => readPace(read().pace),
    savePace: (pace: Pace) => change((saved) => ({ ...saved, pace })),

    tokenStore(server: string): TokenStore {
      let token: string | undefined = read().tokens[server];
      return {
        get: () => token,
        set(fresh) {
          token = fresh;
          if (fresh)
            change((saved) => ({ ...saved, tokens: { ...saved.tokens, [server]: fresh } }));
        },
      };
    },
  };
}
