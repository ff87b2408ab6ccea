import type { Clause, Intent, Judgment } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { Classified } from "./classifier.ts";

/** Each half is encoded again, so a longer line is heard only as a whole. */
const LONGEST_SPLIT = 140;
/** Where a line may turn to something else, the plainest sign first. */
const BREAKS = [
  /(?<=\w[.!?;*]+) (?=.*\w)/g,
  /(?<=\w,) (?=(?:and |but |so |now )?(?:who|what|where|why|how|which|do|are|is|can|could|may|will|would|let|come|join|here)(?:'?s)?\b)/g,
  /(?<=\w,) (?=\w)| (?=but |and (?:who|what|where|can|may)\b)/g,
  /(?<=^(?:hi|hello|hey|thanks|thank you|sorry|yes|yeah|no|nope)) (?=(?:who|what|where|why|how|do|are|can|may)(?:'?s)? \w)/g,
];
/** A half counts if it is heard this surely. */
const SURE = 0.6;
/** A rough hearing leans towards chatter, so only this much of it rules a half out. */
const CHATTER = 0.9;
/** These give way to whatever else the line says. */
const MANNERS: Intent[] = ["greeting", "farewell", "thanks", "apology", "yes", "no", "unsure"];

/** A tidied line's two halves, or none. It is cut at the last break of the plainest sort. */
export function halvesOf(text: string): string[] {
  if (text.length > LONGEST_SPLIT) return [];
  const at = BREAKS.map((sort) => [...text.matchAll(sort)].at(-1)?.index).find(Boolean);
  return at ? [text.slice(0, at).replace(/,$/, ""), text.slice(at + 1)] : [];
}

/** Whether a rough hearing of the halves is worth a careful one. */
export function maySayTwoThings([first, second]: Clause[]): boolean {
  if (!first || !second) return false;
  const isChatter = ({ heard, intent }: Clause) => heard.nonsense > CHATTER && intent === "none";
  const areAlike = hasAct(first) && first.top === second.top && first.intent === second.intent;
  return !isChatter(first) && !isChatter(second) && !areAlike;
}

/** If the halves say two things, the line takes its act and its intent from whichever matters more. */
export function withParts(whole: Clause, halves: Classified[]): Clause & Pick<Judgment, "parts"> {
  const [first, second] = halves;
  if (!first || !second || !saysSomething(first) || !saysSomething(second)) return whole;
  if (gistOf(first) === gistOf(second)) return whole;

  const parts = [first, second];
  // Hostility is judged on the whole line: half of one can sound worse, or better, than it is.
  if (isHostile(whole)) return { ...whole, parts };
  if (parts.some(isHostile)) return whole;

  const { top, heard } = isRequest(second) ? second : actorOf(whole, parts);
  const { intent, certainty } = intenderOf(whole, [second, first].filter(hasIntent));
  return { ...whole, top, heard, intent, certainty, parts };
}

const actorOf = (whole: Clause, parts: Clause[]): Clause =>
  whole.top === "nonsense" ? (parts.filter((one) => !hasIntent(one)).find(hasAct) ?? whole) : whole;

function intenderOf(whole: Clause, intending: Clause[]): Clause {
  if (hasIntent(whole) && !MANNERS.includes(whole.intent)) return whole;
  // Half a line never pays or promises: the other half may be a condition.
  const safe = intending.filter(({ intent }) => intent !== "pay" && intent !== "vow");
  const weighty = safe.find(({ intent }) => !MANNERS.includes(intent));
  return weighty ?? (hasIntent(whole) ? whole : (safe[0] ?? whole));
}

const hasAct = ({ top, heard }: Clause): boolean => top !== "nonsense" && heard[top] >= SURE;
const hasIntent = ({ intent, certainty }: Clause): boolean =>
  intent !== "none" && certainty >= SURE;
const saysSomething = (clause: Clause): boolean => hasAct(clause) || hasIntent(clause);
const gistOf = (clause: Clause): string => (hasIntent(clause) ? clause.intent : clause.top);
const isHostile = ({ top }: Clause): boolean => top === "threat" || top === "insult";
const isRequest = (clause: Clause): boolean =>
  hasAct(clause) && (clause.top === "ask_pass" || clause.top === "ask_join");
