import { advice, error, quoted, warning } from "./faults.ts";
import { idsIn, word } from "./read-room.ts";
import type { RoomProblem } from "./room.ts";
import {
  EARLIER_ROOMS,
  ELEMENTS,
  GATE_WHO,
  LEADERS,
  PLACEHOLDER,
  RESOLUTION_WHO,
  WHO_PREFIXES,
} from "./vocabulary.ts";
import { named, type Element, type Place } from "./xml.ts";

const EVERYONE = ["all", "everyone", "everybody"];

/** A sound room has fewer names than this to suggest. */
const MOST_SUGGESTED = 64;
const someOf = (names: Set<string>): string[] => [...names].slice(0, MOST_SUGGESTED);

/** A use of a name: as a choice, or as people. */
interface Mention {
  name: string;
  /** Finding it takes a search, so that is left until there is something to report. */
  place: () => Place;
  people: boolean;
}

/** Checks that every name in a room names something, and that every choice is named. */
export function* referenceProblems(room: Element): Generator<RoomProblem> {
  const choices = named(room, "choice");
  const resolutions = named(room, "resolution");
  const ids = choices.flatMap((choice) => word(choice, "id") ?? []);
  const known = { choices: new Set(ids), people: new Set([...ids, ...RESOLUTION_WHO]) };
  yield* repeatedIds(choices);
  yield* repeatedIds(resolutions);
  for (const choice of choices) yield* gateProblems(choice);
  for (const intro of named(room, "intro")) yield* introProblems(intro);

  const mentions = resolutions.flatMap(({ children }) => children.flatMap(mentionsIn));
  for (const mention of mentions) yield* mentionProblems(mention, known);
  const earlier = new Set<string>();
  let rolled = false;
  for (const resolution of resolutions) {
    rolled ||= named(resolution, "roll").length > 0;
    yield* orderProblems(resolution, earlier, rolled);
    const id = word(resolution, "id");
    if (id) earlier.add(id);
  }

  const used = new Set(mentions.map(({ name }) => name.replace(/^(first|last|not):/, "")));
  for (const choice of choices) {
    const id = word(choice, "id");
    if (id && !used.has(id)) {
      yield warning(
        choice.place,
        `Picking ${quoted(id)} changes nothing: no resolution mentions it.`,
      );
    }
  }
}

function* repeatedIds(elements: Element[]): Generator<RoomProblem> {
  const seen = new Set<string>();
  for (const element of elements) {
    const id = word(element, "id");
    if (id && seen.has(id)) {
      yield error(
        element.placeOf("id"),
        `Another ${element.name} is already called ${quoted(id)}.`,
      );
    }
    if (id) seen.add(id);
  }
}

function* gateProblems(choice: Element): Generator<RoomProblem> {
  const id = word(choice, "id") ?? "";
  if ([...RESOLUTION_WHO, ...GATE_WHO].includes(id)) {
    yield error(
      choice.placeOf("id"),
      `${quoted(id)} already means some of the party. Call the choice something else.`,
    );
  }
  for (const condition of named(choice, "if")) {
    const who = word(condition, "who");
    if (who && !GATE_WHO.includes(who)) {
      yield error(
        condition.placeOf("who"),
        `A choice cannot ask about ${quoted(who)}${advice(who, GATE_WHO)}`,
      );
    }
  }
}

function* introProblems(intro: Element): Generator<RoomProblem> {
  const known = ["party", "weakest", "healthiest", "richest", "poorest", ...LEADERS];
  for (const { name, place } of mentionsIn(intro)) {
    if (!known.includes(name)) {
      yield error(
        place(),
        `Nobody has picked yet, so the intro cannot name ${quoted(name)}${advice(name, known)}`,
      );
    }
  }
}

function mentionsIn(element: Element): Mention[] {
  const inAttributes = Object.entries(ELEMENTS[element.name]?.attributes ?? {}).flatMap(
    ([attribute, { is }]) => {
      const names =
        is === "choices"
          ? idsIn(element, attribute)
          : is === "who"
            ? [word(element, attribute) ?? ""]
            : [];
      return names
        .filter(Boolean)
        .map((name) => ({ name, place: () => element.placeOf(attribute), people: is === "who" }));
    },
  );
  const inText = Array.from(element.text.matchAll(PLACEHOLDER), ([whole, name = ""]) => ({
    name: name.trim().toLowerCase(),
    place: () => element.placeOfText(whole),
    people: true,
  }));
  return [...inAttributes, ...inText.filter(({ name }) => !EARLIER_ROOMS.includes(name))];
}

function* mentionProblems(
  { name, place, people }: Mention,
  names: Record<"choices" | "people", Set<string>>,
): Generator<RoomProblem> {
  if (people && names.people.has(name)) return;
  const [, prefix, id = name] = (people && /^(\w+):(.*)$/.exec(name)) || [];
  const known = people && !prefix ? names.people : names.choices;

  if (prefix === "most" || prefix === "room") {
    const like = prefix === "most" ? LEADERS : EARLIER_ROOMS;
    yield error(place(), `${quoted(name)} names nobody${advice(name, like)}`);
  } else if (prefix && !WHO_PREFIXES.includes(prefix)) {
    yield error(
      place(),
      `${quoted(prefix)} cannot come before a choice${advice(prefix, WHO_PREFIXES)}`,
    );
  } else if (!known.has(id)) {
    yield error(
      place(),
      `No choice is called ${quoted(id)}${advice(people && EVERYONE.includes(id) ? "party" : id, someOf(known))}`,
    );
  }
}

/** `told`, `roller` and `found` all look back, so what they look for must have come first. */
function* orderProblems(
  resolution: Element,
  earlier: Set<string>,
  rolled: boolean,
): Generator<RoomProblem> {
  const conditions = named(resolution, "if");
  for (const condition of conditions) {
    const told = word(condition, "told");
    if (told && !earlier.has(told)) {
      yield error(
        condition.placeOf("told"),
        `No earlier resolution is called ${quoted(told)}${advice(told, someOf(earlier))}`,
      );
    }
  }

  const searched = conditions.some((condition) =>
    ["who", "stat", "trait", "quirk"].some((name) => word(condition, name)),
  );
  for (const { name, place } of resolution.children.flatMap(mentionsIn)) {
    if (name === "roller" && !rolled)
      yield error(place(), "There is no 'roller' before the first <roll>.", {
        say: "Nobody has rolled yet. Add a roll, here or earlier.",
      });
    if (name === "found" && !searched) {
      yield error(
        place(),
        "Nobody is 'found' here: this resolution has no <if> about a stat, a trait or a quirk.",
        { say: "Nobody has passed a test here. Add a condition about a stat, a trait or a quirk." },
      );
    }
  }
}
