import type { Action } from "../../../protocol/requests.ts";
import { PLACE_IDS, placeKindOf } from "../content/places/index.ts";
import { THING_IDS } from "../content/things.ts";
import { voiceOf } from "../content/voices/index.ts";
import { addressedIn, addressedOf, companionsOf, fightOf, placeHere } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { readOath, VOW_FORM } from "../model/vow-words.ts";
import { extrasIn } from "./extras.ts";
import { extrasFromPack } from "./from-pack.ts";
import { INTERJECT } from "./interject.ts";
import { whyNotInFight } from "./offers.ts";

const SPOKEN = new Map([
  ["t", "talk"],
  ["g", "gold"],
  ["v", "vow"],
  ["r", "recruit"],
]);

/** Why a move cannot be made, where there is more to say than that it is not on the list. */
export function objectionTo(
  state: DonjonState,
  { choice, text, amount }: Action,
): string | undefined {
  const wanted = String(choice ?? (amount === undefined ? "" : "gold")).toLowerCase();
  const id = SPOKEN.get(wanted) ?? wanted;
  const fight = fightOf(state);
  const noExtra = whyNoExtra(state, id);
  if (noExtra) return noExtra;

  if (id === "recruit" && !fight)
    return "Recruiting happens only in fights. There is nobody here to ask.";
  if (!fight && id === "talk" && companionsOf(state).length > 0)
    return "That is for fights. Choose chat for a word with a companion.";
  if (!fight && ["converse", "e", "chat", "h"].includes(id) && text === "")
    return silenceFrom(addressedOf(state));
  if (!fight)
    return [...SPOKEN.values()].includes(id)
      ? "That is for fights. There is no monster here."
      : undefined;
  const suitor = fight.monsters.find((monster) => monster.id === fight.offer);
  if (suitor)
    return text === undefined && !id.includes(" ")
      ? undefined
      : `${suitor.name} has offered to join, and is waiting. Choose yes or no first.`;

  const barred = whyNotInFight(state, fight, id);
  if (barred) return barred;
  if (id === "vow" && text !== undefined && !readOath(text)) return VOW_FORM;
  if (["talk", INTERJECT, ""].includes(id) && text === "") return silenceFrom(addressedIn(fight));
  if (id !== "gold" || amount === undefined) return undefined;
  if (amount < 1) return "An offer must be at least 1 gold.";
  return amount > state.gold ? `The party has only ${state.gold} gold.` : undefined;
}

/** An empty line is no move, and is refused in the voice of whoever was waiting for it. */
function silenceFrom(monster: Monster | undefined): string {
  const lines = monster
    ? voiceOf(monster).lines.silence.filter((line) => typeof line === "string")
    : [];
  const words = monster ? `${monster.name}: “${lines[monster.id % lines.length]}” ` : "";
  return `${words}Say something: the text is empty.`;
}

/** By the first word of a choice's id: why it is refused when it is not on the list. */
const ABSENT: Record<string, string> = {
  trade: "Fate trades a boon only at the foot of the stairs, and only once.",
  bring: "A companion from an earlier run can be brought only at the very start.",
  climb: "You can climb home only from a floor whose champion you have passed.",
  dismiss: "There is no such companion to dismiss now. It cannot be done in a fight.",
};

function whyNoExtra(state: DonjonState, wanted: string): string | undefined {
  const isWanted = ({ id, key }: { id: string; key: string }) => id === wanted || key === wanted;
  const [verb = ""] = wanted.split("-");
  const { motion } = state;
  if ((wanted === "agree" || wanted === "object") && !motion)
    return "Nothing is being decided now.";

  const extra = extrasIn(state, 0).find(isWanted);
  if (extra?.shared && motion && extra.id !== "yes")
    return `The party is still deciding: ${motion.label}.`;
  if (extra) return extra.barred;

  const unowned = extrasFromPack(state, THING_IDS).find(isWanted);
  if (unowned) return unowned.barred ?? "There is a question to answer first.";
  if (verb === "use" || verb === "give") return "There is no such thing.";

  const here = state.phase.kind === "explore" ? placeHere(state) : undefined;
  if (verb === "buy") return here?.wares ? "She has none of those." : "There is no pedlar here.";
  const kind = wanted.includes("-") ? PLACE_IDS.find((id) => id.toLowerCase() === verb) : undefined;
  if (kind)
    return here?.kind === kind
      ? "That cannot be done here any more."
      : `You are not at that place: ${placeKindOf({ kind }).name}.`;
  return Object.hasOwn(ABSENT, verb) ? ABSENT[verb] : undefined;
}
