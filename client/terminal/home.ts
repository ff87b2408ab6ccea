import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { readPace, type Pace } from "../pace.ts";
import type { Pocket } from "../api/api.ts";

const Notes = z.object({ tokens: z.record(z.string(), z.string()), pace: z.unknown().optional() });
type Notes = z.infer<typeof Notes>;

export type Home = ReturnType<typeof openHome>;

export function homeFolder(): string {
  return process.env.GUILDHALL_HOME || envPaths("guildhall", { suffix: "" }).data;
}

/** What the terminal client remembers between runs: a token for each server, and the pace. */
export function openHome(folder: string, warn: (warning: string) => void) {
  const file = join(folder, "terminal.json");

  function read(): Notes {
    try {
      return Notes.parse(JSON.parse(readFileSync(file, "utf8")));
    } catch {
      return { tokens: {} };
    }
  }

  function change(edit: (notes: Notes) => Notes): void {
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
    keepPace: (pace: Pace) => change((notes) => ({ ...notes, pace })),

    pocket(server: string): Pocket {
      let token: string | undefined = read().tokens[server];
      return {
        token: () => token,
        keep(fresh) {
          token = fresh;
          if (fresh)
            change((notes) => ({ ...notes, tokens: { ...notes.tokens, [server]: fresh } }));
        },
      };
    },
  };
}
