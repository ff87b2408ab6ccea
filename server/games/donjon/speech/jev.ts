import { choice, noul, TypeSafeClient, type Questions } from "@typesafe-ai/sdk";
import { z } from "zod";
import * as Speech from "../../../../shared/games/donjon/speech/judgment.ts";

/** With the SDK's retries off, this is the whole wait. The built-in listener works meanwhile. */
const TIMEOUT_MS = 1200;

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

export type Jev = (text: string, scene?: Speech.SpeechScene) => Promise<Speech.Judgment>;

/** One `systemOne` request for each line. It rejects on a timeout, an error or a malformed answer. */
export function createJev(apiKey: string, baseURL: string | undefined): Jev {
  const client = new TypeSafeClient({
    apiKey,
    baseURL,
    timeout: TIMEOUT_MS,
    retry: { maxRetries: 0 },
    logLevel: "off",
    fetch: fetchWhole,
  });

  return async (text, scene) => {
    const state = {
      setting: "Adventurers speak to monsters in a dungeon.",
      spoken: text,
      ...scene,
    };
    const { answers } = Answers.parse(
      await client.systemOne({ state, questions: questionsAbout(scene) }),
    );

    const { probabilities } = Heard.parse(answers.heard);
    const judgment = Speech.judgmentOf((act) => probabilities[act] ?? 0, "jev");
    return scene ? { ...judgment, leanings: leaningsIn(answers, scene) } : judgment;
  };
}

function questionsAbout(scene: Speech.SpeechScene | undefined): Questions {
  const questions: Questions = {
    heard: choice("What is the speaker doing with these words?", MEANINGS),
  };
  const party = Object.fromEntries(scene?.party.map(({ name, health }) => [name, health]) ?? []);

  for (const [index, { name }] of scene?.monsters.entries() ?? []) {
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
    target: Target.parse(answers[`target_${index}`]).choice,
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
