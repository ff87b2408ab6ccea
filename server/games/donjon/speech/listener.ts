import type { FastifyBaseLogger } from "fastify";
import type { Judgment, SpeechScene } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { ListenerSettings } from "./settings.ts";
import { createBuiltIn, tooManyLines } from "./built-in.ts";
import { withoutNames } from "./scene.ts";

interface Hearing {
  scene?: SpeechScene;
  /** Whether the line may spend the operator's key, if there is one. */
  byJev?: boolean;
}

export interface Listener {
  /** `caller` is whose share of the listener the line uses. */
  hear(text: string, caller: string, options?: Hearing): Promise<Judgment>;
  /** Starts loading the model, for a line that is likely to come. */
  wake(): void;
  close(): Promise<unknown>;
}

/** For one caller. It lets a script send a batch, and stops a flood. */
const MAX_WAITING = 100;
const WAKING_MS = 60_000;

export function createListener(settings: ListenerSettings, log: FastifyBaseLogger): Listener {
  const { TYPESAFE_API_KEY: key, TYPESAFE_BASE_URL: url } = settings;
  const builtIn = createBuiltIn();
  const jev = key && import("./jev.ts").then(({ createJev }) => createJev(key, url, log));
  const waiting = new Map<string, number>();
  let wokenAt = 0;

  async function judge(text: string, caller: string, { scene, byJev }: Hearing): Promise<Judgment> {
    const fallback = builtIn.judge(scene ? withoutNames(text, scene) : text, caller);
    if (!jev || !byJev || text === "") return fallback;

    fallback.catch(() => undefined);
    const ask = await jev;
    return (await ask(text, scene)) ?? fallback;
  }

  function count(caller: string, change: number): void {
    const lines = (waiting.get(caller) ?? 0) + change;
    if (lines > 0) waiting.set(caller, lines);
    else waiting.delete(caller);
  }

  return {
    async hear(text, caller, options = {}) {
      if ((waiting.get(caller) ?? 0) >= MAX_WAITING) throw tooManyLines();
      count(caller, 1);
      return judge(text, caller, options).finally(() => count(caller, -1));
    },
    wake() {
      if (Date.now() - wokenAt < WAKING_MS) return;
      wokenAt = Date.now();
      builtIn.judge("", "").catch(() => undefined);
    },
    close: builtIn.close,
  };
}
