import { voiceOf } from "../content/voices/index.ts";
import { freshest } from "../model/freshness.ts";
import { opennessOf } from "../model/moods.ts";
import { openQuestionOf } from "../model/open-question.ts";
import { isUnmet, needOf } from "../model/persona.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { knownWeakness } from "../model/champions.ts";
import { isTooSoonFor } from "./champion.ts";
import { isNeed, NEEDS, type Topic } from "../content/topics.ts";
import type { SpeechAct } from "../content/speech-acts.ts";
import { nextLineOn } from "../model/topic-lines.ts";
import type { Intent, Judgment } from "../speech/judgment.ts";
import { priceOf } from "./gifts.ts";

/** Words to tap. They mean what they were written to mean, whatever the listener makes of them. */
export interface Suggestion {
  text: string;
  act?: SpeechAct;
  meaning?: Partial<Judgment>;
}

const ask = (text: string, intent: Intent, ...subjects: string[]): Suggestion => ({
  text,
  meaning: { intent, question: "open", subjects },
});

const ABOUT: [Topic, Suggestion][] = [
  ["grievance", ask("What is the trouble?", "ask_wants", "grievance")],
  ["want", ask("What do you want?", "ask_wants", "want")],
  ["job", ask("What do you do here?", "ask_self", "job")],
  ["boss", ask("Who is your boss?", "ask_boss", "boss")],
];
const MOST_ABOUT = 2;

/** The answers to its open question, and then what else is worth saying to it now. */
export function suggestionsFor(state: DonjonState, monster: Monster): Suggestion[] {
  const { known, talk } = monster;
  const foe = !state.party.includes(monster);
  const openness = opennessOf(state, monster);
  const answers = openQuestionOf(monster)?.answers ?? [];
  const owed =
    !foe &&
    monster.promisedIn !== undefined &&
    Math.min(state.gold, monster.promisedGold ?? priceOf(monster) ?? 0);

  const all: (Suggestion | false)[] = [
    ...answers.map(({ say }, answer) => ({ text: say, meaning: { answer } })),
    ...NEEDS.filter((need) => isUnmet(monster, need) && !isTooSoonFor(monster, need)).map(
      (need) => ({
        text: needOf(monster, need).say,
        meaning: { subjects: [need] },
      }),
    ),
    !!owed && {
      text: `Here is ${owed} gold, as promised.`,
      meaning: { intent: "pay", amount: owed },
    },
    talk.thread !== undefined &&
      nextLineOn(monster, talk.thread) !== undefined &&
      ask("Tell me more.", "ask_more", talk.thread),
    ...ABOUT.filter(
      ([topic]) => !known.includes(topic) && !(isNeed(topic) && isTooSoonFor(monster, topic)),
    )
      .slice(0, MOST_ABOUT)
      .map(([, asking]) => asking),
    pleasantryFor(state, monster),
    openness === "closed" &&
      monster.anger > 0 && { text: "I am sorry.", meaning: { intent: "apology" } },
    openness === "open" && !known.includes("secret") && ask("Tell me a secret.", "none", "secret"),
    openness !== "closed" && !state.floor.trail && ask("Which way to the stairs?", "ask_way"),
    openness === "open" && !talk.ways?.treasure && ask("Is there gold nearby?", "ask_treasure"),
    openness === "open" &&
      monster.rank !== "champion" &&
      !knownWeakness(state) && {
        text: "What is the champion's weakness?",
        meaning: { question: "open", form: "weakness" },
      },
    foe && { text: "May we pass?", act: "ask_pass" },
  ];
  return all.filter((one) => one !== false);
}

/** One that has not been said lately, of the sort that it has heard least. */
function pleasantryFor({ linesSaid }: DonjonState, monster: Monster): Suggestion | false {
  const uses = ([act]: [SpeechAct, string]) => monster.tricks[act] ?? 0;
  const fresh = freshest(voiceOf(monster).pleasantries, linesSaid, ([, text]) => text);
  const [best] = fresh.sort((one, other) => uses(one) - uses(other));
  return best !== undefined && { text: best[1], act: best[0] };
}
