import { FORM_IDS, FORMS, type Form, type FormId } from "../content/forms.ts";
import { KINDS } from "../content/kinds.ts";
import { fightOf, hearersOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { endsWith, has, opensWith, stemsOf } from "./cues.ts";
import type { Wording } from "./wording.ts";

const SHORT = 5;
const ALL_NAMES = Object.values(KINDS)
  .flatMap(({ names }) => names)
  .join(",");
const ACQUAINTED =
  "you know, you met, you like, think of, think about, get on, get along, friends with, end up, partnered, your brother, your sister, related, your friend, your other half, your cousin";
const KNOWS =
  "we know, i know, just met, we met, i met, we are friends with, we're friends with, sent us";
const REGRET = "sorry, apologise, apologize, didn't mean to";
const MISSING = "where, where's, happened, dead, gone, miss, died";

/** The shape of a line. */
export function formOf(
  text: string,
  wording: Wording,
  isQuestion: boolean,
  state: DonjonState,
  hearer: Monster,
): FormId | undefined {
  const { whole, words, focus } = wording;
  if (asksAfterTheLost(whole, isQuestion, state)) return "absent";
  const lost =
    has(ALL_NAMES, withoutTheLiving(whole, state)) || has("your friend, your mate", whole);
  if (lost && has(REGRET, whole) && fightOf(state)?.record.slain.length) return "bereaved";
  if (
    (!isQuestion || has("you know him, you know her", whole)) &&
    has(KNOWS, whole) &&
    has(ALL_NAMES, whole.replace(stemsOf(hearer.name), " "))
  )
    return "acquainted";
  const others = hearersOf(state).filter((other) => other !== hearer);
  const named = others.some(({ name }) => whole.includes(stemsOf(name)));
  if (isQuestion && named && has(ACQUAINTED, whole) && !has("tell, stop", whole)) return "fellow";

  const form = FORM_IDS.find((id) => {
    const {
      ofTerms,
      asks,
      short,
      has: within = "",
      opens = "",
      ends = "",
      not = "",
    }: Form = FORMS[id];
    if ((asks && !isQuestion) || (short && (isQuestion || words > SHORT))) return false;
    if (ofTerms && hearer.talk.open?.kind !== "terms") return false;
    const opening = Boolean(asks) === isQuestion || id === "present" || id === "complaint";
    // "It's ok" before a question is not what the line is about.
    return (asks || (isQuestion && id === "reassure") ? focus : [whole, ...focus]).some(
      (part) =>
        !has(not, part) &&
        (has(within, part) || endsWith(ends, part) || (opening && opensWith(opens, part))),
    );
  });
  return form ?? (/\*\w[^*]*\*/.test(text) ? "emote" : undefined);
}

/** It names a dead hero, or a monster that is neither here nor known to be alive. */
function asksAfterTheLost(whole: string, isQuestion: boolean, state: DonjonState): boolean {
  const others = withoutTheLiving(whole, state);
  const dead = state.party.filter(({ dead }) => dead).map(({ name }) => name);
  const misses =
    has(ALL_NAMES, others) && has(MISSING, whole) && (isQuestion || has("i miss, we miss", whole));
  return misses || dead.some((name) => whole.includes(stemsOf(name)));
}

const withoutTheLiving = (whole: string, state: DonjonState): string =>
  [...hearersOf(state), ...state.acquaintances].reduce(
    (stems, { name }) => stems.replaceAll(stemsOf(name), " "),
    whole,
  );
