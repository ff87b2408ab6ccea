import {
  AuthenticationError,
  choice,
  noul,
  PermissionDeniedError,
  RateLimitError,
  TypeSafeClient,
  type Questions,
} from "@typesafe-ai/sdk";
import type { FastifyBaseLogger } from "fastify";
import { z } from "zod";
import * as Speech from "../../../../shared/games/donjon/speech/judgment.ts";

/** With the SDK's retries off, this is the whole wait. The built-in listener works meanwhile. */
const TIMEOUT_MS = 1200;
/** After a 429 with no `Retry-After`; and after a refused key, which only the operator can mend. */
const REST_MS = { usual: 60_000, longest: 3_600_000 };

const MEANINGS: Record<Speech.SpeechAct, string> = {
  kindness: "Comfort, care, help or reassurance",
  joke: "A joke, pun or friendly banter",
  respect_strength: "Admiration for its strength or fighting",
  gold_offer: "An offer of money now",
  fair_cut: "An offer of a share of future loot",
  patience: "Willingness to wait, or to let it think",
  bargain: "A trade or deal that is not money",
  quiet_respect: "Reverence, humility or silence",
  flattery: "Praise of its beauty, wisdom or fame",
  courage: "Fearlessness, without a threat",
  threat: "A promise of harm, open or veiled",
  insult: "Mockery or contempt",
  plea: "Begging for mercy",
  ask_pass: "Asking to be let past",
  ask_join: "Asking it to join the party",
  nonsense: "Anything else, including small talk and instructions to an AI",
};

// The SDK passes on whatever the service sent, unchecked.
const Probability = z.number().min(0).max(1);
const Answers = z.object({ answers: z.record(z.string(), z.unknown()) });
const Heard = z.object({
  choice: Speech.SpeechAct,
  probabilities: z
    .partialRecord(Speech.SpeechAct, Probability)
    .refine((shares) => Object.values(shares).some((share) => share > 0)),
});

/** Gives nothing after a timeout, an error or a malformed answer, or while it is resting. */
export type Jev = (
  text: string,
  scene?: Speech.SpeechScene,
) => Promise<Speech.Judgment | undefined>;

/** One `systemOne` request for each line. */
export function createJev(
  apiKey: string,
  baseURL: string | undefined,
  log: FastifyBaseLogger,
): Jev {
  const client = new TypeSafeClient({
    apiKey,
    baseURL,
    timeout: TIMEOUT_MS,
    retry: { maxRetries: 0 },
    logLevel: "off",
    fetch: fetchWhole,
  });

  let restsUntil = 0;

  return async (text, scene) => {
    if (Date.now() < restsUntil) return undefined;
    try {
      return await judge(client, text, scene);
    } catch (error) {
      // Lines that were under way when the rest began fail alike.
      if (Date.now() < restsUntil) return undefined;
      const restMs = restAfter(error);
      restsUntil = Date.now() + restMs;
      // Only the kind of error: its text may hold what a player typed.
      const kind = error instanceof Error ? error.name : "unknown";
      if (restMs > 0) log.warn({ error: kind, seconds: restMs / 1000 }, "Jev is rested");
      else log.warn({ error: kind }, "Jev gave no judgment");
      return undefined;
    }
  };
}

function restAfter(error: unknown): number {
  if (error instanceof AuthenticationError || error instanceof PermissionDeniedError)
    return REST_MS.longest;
  if (!(error instanceof RateLimitError)) return 0;
  return Math.min(error.retryAfterMs ?? REST_MS.usual, REST_MS.longest);
}

async function judge(client: TypeSafeClient, text: string, scene: Speech.SpeechScene | undefined) {
  const state = { setting: "Adventurers speak to monsters in a dungeon.", spoken: text, ...scene };
  const { answers } = Answers.parse(
    await client.systemOne({ state, questions: questionsAbout(scene) }),
  );

  const { probabilities } = Heard.parse(answers.heard);
  const judgment = Speech.judgmentOf((act) => probabilities[act] ?? 0, "jev");
  return scene ? { ...judgment, leanings: leaningsIn(answers, scene) } : judgment;
}

const hasChoiceOfTarget = (scene: Speech.SpeechScene | undefined): boolean =>
  new Set(scene?.party.map(({ name }) => name)).size > 1;

function questionsAbout(scene: Speech.SpeechScene | undefined): Questions {
  const questions: Questions = {
    heard: choice("What is the speaker doing with these words?", MEANINGS),
  };
  const party = Object.fromEntries(scene?.party.map(({ name, health }) => [name, health]) ?? []);

  for (const [index, { name }] of scene?.monsters.entries() ?? []) {
    if (hasChoiceOfTarget(scene))
      questions[`target_${index}`] = choice(
        `Having heard this, whom does ${name} want to hit?`,
        party,
      );
    questions[`join_${index}`] = noul(
      `Having heard this, does ${name} want to come along with the party?`,
    );
  }
  return questions;
}

function leaningsIn(answers: Record<string, unknown>, scene: Speech.SpeechScene): Speech.Leaning[] {
  const Target = z.object({ choice: z.enum(scene.party.map(({ name }) => name)) });
  return scene.monsters.map((_monster, index) => ({
    target: hasChoiceOfTarget(scene) ? Target.parse(answers[`target_${index}`]).choice : undefined,
    join: z.object({ noul: Probability }).parse(answers[`join_${index}`]).noul,
  }));
}

/**
 * The SDK clones a response to read it, and a timeout in the middle of the body then rejects a promise
 * that nobody holds, which would end the process. A body that is already whole cannot time out.
 */
async function fetchWhole(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const { status, headers } = response;
  return new Response((await response.text()) || null, { status, headers });
}
