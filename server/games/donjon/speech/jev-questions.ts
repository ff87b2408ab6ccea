import { choice, noul, type Questions, type TypeSafeClient } from "@typesafe-ai/sdk";
import { z } from "zod";
import type { SpeechAct } from "../../../../shared/games/donjon/content/speech-acts.ts";
import * as Speech from "../../../../shared/games/donjon/speech/judgment.ts";

const MEANINGS: Record<SpeechAct, string> = {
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

const AIMS: Record<Speech.Intent, string> = {
  greeting: "Saying hello, or asking how it is",
  farewell: "Saying goodbye",
  thanks: "Thanking it",
  apology: "Saying sorry, or taking something back",
  yes: "Agreeing or accepting",
  no: "Disagreeing or refusing",
  unsure: "Not knowing, or not deciding",
  ask_name: "Asking its name",
  ask_self: "Asking about it: its age, home, job, likes or family",
  ask_boss: "Asking whom it works for",
  ask_wants: "Asking what it wants, what is wrong, or why it fights",
  ask_way: "Asking for directions",
  ask_treasure: "Asking about gold or treasure",
  ask_danger: "Asking about dangers, other monsters or the champion",
  ask_more: "Asking for more about what it has just said",
  pay: "Handing gold over now, and not just offering or promising it",
  demand: "Demanding its surrender or its goods",
  deny: "Denying a promise, a deed, or having money",
  vow: "Making a promise",
  bluff: "Trying to trick it with a made-up claim",
  order: "Telling it to do something",
  none: "None of these",
};
/** The choice for a line that gives none of the expected answers, or means none of the subjects. */
const NEITHER = { none_of_these: "None of these" };

// The SDK passes on whatever the service sent, unchecked.
const Probability = z.number().min(0).max(1);
const Answers = z.object({ answers: z.record(z.string(), z.unknown()) });
const choiceAmong = <Options extends z.ZodEnum>(options: Options) =>
  z.object({
    choice: options,
    probabilities: z
      .partialRecord(options, Probability)
      .refine((shares) => Object.values(shares).some(Boolean)),
  });
const Heard = choiceAmong(Speech.Act);
const Intended = choiceAmong(Speech.Intent);

/** Asks Jev about one line, and reads its answers. */
export async function judge(
  client: TypeSafeClient,
  text: string,
  scene: Speech.SpeechScene | undefined,
): Promise<Speech.Judgment> {
  const state = { setting: "Adventurers speak to monsters in a dungeon.", spoken: text, ...scene };
  const { answers } = Answers.parse(
    await client.systemOne({ state, questions: questionsAbout(scene) }),
  );

  const acts = Heard.parse(answers.heard).probabilities;
  const intents = Intended.parse(answers.intent).probabilities;
  return {
    ...Speech.actsOf((act) => acts[act] ?? 0),
    ...Speech.intentOf((intent) => intents[intent] ?? 0),
    by: "jev",
    ...(scene && contextIn(answers, scene)),
  };
}

function contextIn(answers: Record<string, unknown>, scene: Speech.SpeechScene) {
  const answer = chosenIn(answers.answer, expectedAnswers(scene));
  const subject = chosenIn(answers.subject, scene.subjects);
  return {
    ...(answer && { answer: Object.keys(expectedAnswers(scene)).indexOf(answer) }),
    ...(subject && { subjects: [subject] }),
    leanings: leaningsIn(answers, scene),
  };
}

const expectedAnswers = ({ question }: Speech.SpeechScene): Record<string, string> =>
  Object.fromEntries(question?.answers.map((answer, index) => [`answer_${index}`, answer]) ?? []);

const isEmpty = (options: object): boolean => Object.keys(options).length === 0;

/** Which option was chosen, if any. With no options, the question was not asked. */
function chosenIn(answer: unknown, options: Record<string, string>): string | undefined {
  if (isEmpty(options)) return undefined;
  const Chosen = z.object({ choice: z.enum(Object.keys({ ...options, ...NEITHER })) });
  const { choice } = Chosen.parse(answer);
  return Object.hasOwn(options, choice) ? choice : undefined;
}

const hasChoiceOfTarget = (scene: Speech.SpeechScene): boolean =>
  new Set(scene.party.map(({ name }) => name)).size > 1;

function questionsAbout(scene: Speech.SpeechScene | undefined): Questions {
  const questions: Questions = {
    heard: choice("What is the speaker doing with these words?", MEANINGS),
    intent: choice("What does the speaker mean to do, towards the one addressed?", AIMS),
  };
  if (!scene) return questions;

  if (!isEmpty(expectedAnswers(scene)))
    questions.answer = choice("Which answer to the open question do these words give?", {
      ...NEITHER,
      ...expectedAnswers(scene),
    });
  if (!isEmpty(scene.subjects))
    questions.subject = choice("Which subject are these words about?", {
      ...NEITHER,
      ...scene.subjects,
    });

  const party = Object.fromEntries(scene.party.map(({ name, health }) => [name, health]));
  for (const [index, { name }] of scene.monsters.entries()) {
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
