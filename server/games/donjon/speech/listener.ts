import type { FastifyBaseLogger } from "fastify";
import { KIND_IDS, KINDS, type KindId } from "../../../../shared/games/donjon/content/kinds.ts";
import type { Judgment, SpeechScene } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { ListenerSettings } from "./settings.ts";
import { createBuiltIn, tooManyLines } from "./built-in.ts";
import { detailsOf } from "./details.ts";
import { LONGEST_LINE } from "./grams.ts";
import { withoutMonsterNames } from "./names.ts";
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
    const line = text.slice(0, LONGEST_LINE);
    const words = scene ? withoutNames(line, scene) : line;
    const hearer = scene && addressedKind(scene);
    const fallback = builtIn.judge(words, caller, hearer);
    if (!jev || !byJev || text === "") return fallback;

    fallback.catch(() => undefined);
    const ask = await jev;
    const judgment = await ask(line, scene);
    if (!judgment) return fallback;
    const sayings = scene && (await fallback.catch(() => undefined))?.sayings;
    return {
      ...judgment,
      ...detailsOf(withoutMonsterNames(words), hearer),
      ...(sayings && { sayings }),
    };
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

function addressedKind({ monsters, addressed }: SpeechScene): KindId | undefined {
  const kind = monsters.find(({ name }) => name === addressed)?.kind;
  return KIND_IDS.find((id) => KINDS[id].name === kind);
}
