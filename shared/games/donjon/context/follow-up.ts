import { isTopic } from "../content/topics.ts";
import { fingerprint } from "../model/freshness.ts";
import { linesOn } from "../model/topic-lines.ts";
import { repliesTo, type Reply } from "../model/hooks.ts";
import type { Monster } from "../model/state.ts";
import type { Hook } from "../model/talk.ts";
import type { Judgment } from "../speech/judgment.ts";
import { has, phrasesIn, stemsOf } from "./cues.ts";
import { contentOf, PRONOUNS, type Wording } from "./wording.ts";

/** How many words a line may have that are nowhere in the monster's line or its replies. */
const STRAY_WORDS = { anchored: 3, pointing: 2, bare: 1 };
/** How many more a remark may have than a question, since it asks for nothing in particular. */
const REMARK_SLACK = 2;
/** In letters of cue: what a word of the line's own is worth, and what each exchange since the line costs. */
const SCORE = { anchor: 4, stale: 5 };
/** The intents that ask nothing in particular. */
const VAGUE = ["none", "ask_more", "ask_self", "order", "yes", "no", "unsure", "deny", "bluff"];
/** As if it had been said so many exchanges ago. */
const UNSPOKEN = 2;
/** A question with one of these wants a name, which most replies lack. */
const NAMING = "name, called";
/** The reply that fits any question explains the line. It names nobody, and no place. */
const PARTICULAR =
  "who, whose, who's, where, which, how many, how much, how did you, yours, you know, were you, what about";
/** A question with words of its own gets that reply only if it asks for an explanation. */
const EXPLAINING = "why, how come, mean, for what, what for, like";
/** The most words of its own that a remark may have, and be taken for a reaction to the line. */
const REACTION = 1;
const CERTAIN = 0.75;

interface Match {
  line: number;
  reply: number;
  cued: boolean;
  /** It has a word of the monster's line, or a cue that is more than "why" or "how". */
  anchored: boolean;
  pointing: boolean;
  score: number;
}

/**
 * Which of the hearer's last few lines is taken up, and which of that line's replies fits. It is `sure` unless
 * the line could as well be opening one of `subjects`, or be asking what the listener heard.
 */
export function followUpIn(
  wording: Wording,
  heard: Judgment,
  subjects: string[],
  hearer: Monster,
): Judgment["followUp"] {
  const { hooks = [], thread } = hearer.talk;
  const [best] = [...unspokenOf(subjects, hearer), ...hooks]
    .flatMap((hook) => matchOf(wording, heard, hook, hearer) ?? [])
    .reverse()
    .sort((one, other) => other.score - one.score);
  if (!best) return undefined;

  const { line, reply, cued, anchored, pointing } = best;
  const vague = VAGUE.includes(heard.intent) || heard.certainty < CERTAIN;
  const elsewhere = subjects.some((id) => id !== thread);
  return { line, reply, sure: cued && (anchored || pointing || (vague && !elsewhere)) };
}

/** A particular question may be answered from the follow-ups of a line that it has not said yet, or not lately. */
function unspokenOf(subjects: string[], hearer: Monster): Hook[] {
  const {
    known,
    talk: { hooks = [] },
  } = hearer;
  return [...subjects.filter((id) => !isTopic(id)).slice(0, 1), ...known]
    .flatMap((id) => linesOn(hearer, id).slice(0, 1))
    .map(fingerprint)
    .filter((line) => !hooks.some((hook) => hook.line === line))
    .map((line) => ({ line, ago: UNSPOKEN, used: [] }));
}

function matchOf(
  wording: Wording,
  heard: Judgment,
  hook: Hook,
  hearer: Monster,
): Match | undefined {
  const { line = "", replies = [] } = repliesTo(hearer, hook.line) ?? {};
  const asks = heard.question !== undefined || heard.intent.startsWith("ask_");
  const said = wording.focus.join("");
  const content = contentOf(said);
  const current = hook.ago === 0;

  const given = replies.filter((_reply, place) => hook.used.includes(place));
  const spoken = stemsOf([line, ...given.map(({ text }) => text)].join(" "));
  const foreseen = spoken + stemsOf(replies.map(({ cues, text }) => `${cues} ${text}`).join(" "));
  const among = (stems: string) => (word: string) => stems.includes(` ${word} `);
  const anchors = contentOf(wording.whole).filter(among(spoken)).length;
  const stray = content.filter((word) => !among(foreseen)(word)).length;
  const pointing = current && has(PRONOUNS, said);

  // The reply that fits any question explains the line itself, and nothing that came up since.
  const own = content.filter(among(stemsOf(line))).length;
  const general = own === content.length ? own > 0 || given.length === 0 : own >= 2 && stray <= 1;

  const fitOf = (reply: Reply, place: number): Match[] => {
    const phrases = phrasesIn(reply.cues ?? "", said);
    const telling = phrases.some((phrase) => contentOf(phrase).length > 0);
    const cued = reply.cues !== undefined;
    if (hook.used.includes(place) || reply.toQuestion !== asks || (cued && phrases.length === 0))
      return [];
    if (!cued && asks && !(general && (content.length === 0 || has(EXPLAINING, said)))) return [];
    if (has(NAMING, said) && !has(NAMING, stemsOf(`${reply.cues} ${reply.text}`))) return [];
    if (hook.ago >= UNSPOKEN && !telling) return [];
    if (
      !cued &&
      (asks
        ? has(PARTICULAR, said) && !has("who is he, who is she", said)
        : anchors === 0 && stray > REACTION)
    )
      return [];

    const anchored = anchors > 0 || (current && telling);
    const hold = anchored ? "anchored" : pointing ? "pointing" : "bare";
    const recalled = anchors > 0 && (cued || hook.ago === 1);
    if (!(current || recalled) || stray > STRAY_WORDS[hold] + (asks ? 0 : REMARK_SLACK)) return [];

    const letters = phrases.join("").length;
    const score = letters + SCORE.anchor * anchors - SCORE.stale * hook.ago;
    return [{ line: hook.line, reply: place, cued, anchored, pointing, score }];
  };
  return replies.flatMap(fitOf).sort((one, other) => other.score - one.score)[0];
}
