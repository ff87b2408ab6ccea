import { FORM_IDS, FORMS, type Form, type FormId } from "../content/forms.ts";
import { KINDS } from "../content/kinds.ts";
import type { Monster } from "../model/state.ts";
import { endsWith, has, opensWith, stemsOf } from "./cues.ts";
import type { Wording } from "./wording.ts";

const SHORT = 5;
const ALL_NAMES = Object.values(KINDS)
  .flatMap(({ names }) => names)
  .join(",");
const MISSING = "where, where's, happened, dead, gone, miss, died";

/** The shape of a line. `hearers` are those who are there, or known to be alive. */
export function formOf(
  text: string,
  wording: Wording,
  isQuestion: boolean,
  hearers: Monster[],
): FormId | undefined {
  const { whole, words, focus } = wording;
  const strangers = hearers.reduce(
    (stems, { name }) => stems.replaceAll(stemsOf(name), " "),
    whole,
  );
  if (
    has(ALL_NAMES, strangers) &&
    has(MISSING, whole) &&
    (isQuestion || has("i miss, we miss", whole))
  )
    return "absent";

  const form = FORM_IDS.find((id) => {
    const { asks, short, has: within = "", opens = "", ends = "", not = "" }: Form = FORMS[id];
    if ((asks && !isQuestion) || (short && (isQuestion || words > SHORT))) return false;
    const opening = Boolean(asks) === isQuestion || id === "present" || id === "complaint";
    return (asks ? focus : [whole, ...focus]).some(
      (part) =>
        !has(not, part) &&
        (has(within, part) || endsWith(ends, part) || (opening && opensWith(opens, part))),
    );
  });
  return form ?? (/\*\w[^*]*\*/.test(text) ? "emote" : undefined);
}
