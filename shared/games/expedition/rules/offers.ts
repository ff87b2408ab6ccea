import type { Seat } from "../../../engine/game.ts";
import type { Choice } from "../../../protocol/story.ts";
import { listed } from "../../../text/english.ts";
import { ABILITY_NAMES } from "../../../rules/abilities.ts";
import { HAT_PERIL } from "../content/numbers.ts";
import { openChoices } from "../interpreter/conditions.ts";
import type { Pick } from "../interpreter/scene.ts";
import type { Condition, RoomChoice } from "../language/room.ts";
import { isRecordName, isStat } from "../language/vocabulary.ts";
import { mayBlame } from "./blame.ts";
import { HAUNT, HAUNTINGS } from "./ghosts.ts";
import { preparationsFor } from "./preparations.ts";
import { rollsOf } from "./rolls.ts";
import {
  delverAt,
  hasPicked,
  isCast,
  pledgeOf,
  roomAt,
  type ExpeditionState,
  type Library,
} from "./state.ts";

export const PLEDGE = "pledge-";
export const BLAME = "blame-";
export const AFTER_YOU = "after-you";

/** All that a seat may do until it has picked. */
export function choicesFor(state: ExpeditionState, seat: Seat, library: Library): Choice[] {
  const offers = offersFor(state, seat, library);
  if (state.phase !== "delving") return offers;

  // Only a player is shown the rolls, and they are the costliest part to work out.
  const [room, delver] = [roomAt(state, library), delverAt(state, seat)];
  for (const offer of offers) {
    const [pick] = roomPicks(state, [{ seat, choice: offer.id }]);
    if (pick) offer.rolls = rollsOf(room, pick.choice, state.party, delver);
  }

  const extras = [
    ...pledgesFor(state, seat, library),
    ...blamesFor(state, seat),
    ...waitFor(state, seat),
  ];
  // A room's author may have taken one of these ids already.
  const free = extras.filter(({ id }) => !offers.some((offer) => offer.id === id));
  for (const choice of free) choice.optional = true;
  return [...offers, ...free];
}

/** What this seat has to pick from in this round, whether or not it has picked yet. */
export function offersFor(state: ExpeditionState, seat: Seat, library: Library): Choice[] {
  return picksFor(state, seat, library).map(({ id, label, detail, optional }, index) => ({
    key: String(index + 1),
    id,
    label,
    detail,
    optional,
  }));
}

/** Those of a round's picks that are the room's own choices, under the room's ids. */
export function roomPicks(state: ExpeditionState, picks: Pick[]): Pick[] {
  return picks.flatMap(({ seat, choice }) => {
    if (!delverAt(state, seat).ghost) return [{ seat, choice }];
    return choice.startsWith(HAUNT) ? [{ seat, choice: choice.slice(HAUNT.length) }] : [];
  });
}

function picksFor(state: ExpeditionState, seat: Seat, library: Library): Omit<Choice, "key">[] {
  const plain = ({ id, label, detail }: Omit<Choice, "key">) => ({ id, label, detail });
  if (state.phase === "preparing") return preparationsFor(state, library).map(plain);

  const delver = delverAt(state, seat);
  const room = roomAt(state, library);
  const own = openChoices(room, state.party, delver).map(withDetail);
  if (!delver.ghost) return own;
  return [
    ...HAUNTINGS.map(plain),
    ...own.map((one) => ({ ...one, id: HAUNT + one.id, optional: true })),
  ];
}

/** Each has the key of its pick, after a p. */
function pledgesFor(state: ExpeditionState, seat: Seat, library: Library): Choice[] {
  if (pledgeOf(state, seat) !== undefined) return [];
  const delver = delverAt(state, seat);
  const first = delver.ghost ? HAUNTINGS.length + 1 : 1;
  return openChoices(roomAt(state, library), state.party, delver).map(({ id, label }, index) => ({
    id: PLEDGE + (delver.ghost ? HAUNT : "") + id,
    key: `p${first + index}`,
    label: `Pledge: ${label}`,
  }));
}

function blamesFor(state: ExpeditionState, seat: Seat): Choice[] {
  if (!mayBlame(state, seat)) return [];
  return state.party.map(({ seat: target, name }) => ({
    id: BLAME + target,
    key: `b${target + 1}`,
    label: target === seat ? "Own up" : `Blame ${name}`,
    detail: `The most blamed takes ${HAT_PERIL} more harm from each wound in this room`,
  }));
}

/** Bots keep nobody waiting, so without this a player among them could seldom pick last. */
function waitFor(state: ExpeditionState, seat: Seat): Choice[] {
  const behind = state.party.some(
    (other) => other.seat !== seat && isCast(other) && !hasPicked(state, other.seat),
  );
  return behind ? [{ id: AFTER_YOU, key: "w", label: "Let the bots pick first" }] : [];
}

/** A choice that not everyone gets says what opened it. */
function withDetail({ id, label, hint, conditions }: RoomChoice) {
  const keys = conditions.flatMap(keyOf);
  const opened = keys.length > 0 ? `[needs ${listed(keys)}]` : "";
  return { id, label, detail: [opened, hint].join(" ").trim() || undefined };
}

function keyOf(condition: Condition): string[] {
  if (!("who" in condition) || condition.who !== "self" || condition.not) return [];
  if (condition.test !== "measure")
    return condition.test === "quirk" ? [`‘${condition.quirk}’`] : [];

  const { measure, range } = condition;
  const name = isStat(measure) || isRecordName(measure) ? measure : ABILITY_NAMES[measure];
  if (range.min > 0) return [`${range.min}+ ${name}`];
  return [range.max === 0 ? `no ${name}` : `${name} of ${range.max} or less`];
}
