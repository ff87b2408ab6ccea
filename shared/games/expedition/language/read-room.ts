import { ABILITIES } from "../../../rules/abilities.ts";
import { prose } from "../../../text/printable.ts";
import type { Condition, Effect, Measure, Range, Resolution, Room, Trial } from "./room.ts";
import { MEASURES, PICTURES, RECORDS } from "./vocabulary.ts";
import { named, type Element } from "./xml.ts";

const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** Reads a `<room>` in which the checker has found no error. */
export function readRoom(room: Element): Room {
  const tags = prose(room.attributes.tags).toLowerCase().split(",");
  return {
    title: prose(room.attributes.title),
    tags: [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))],
    next: word(room, "next"),
    picture: PICTURES.find((picture) => picture === word(room, "picture")),
    intro: prose(named(room, "intro")[0]?.text),
    choices: named(room, "choice").map((choice) => ({
      id: word(choice, "id") ?? "",
      label: prose(choice.attributes.label),
      hint: prose(choice.attributes.hint) || undefined,
      ghosts: flag(choice, "ghosts"),
      conditions: named(choice, "if").map((condition) => readCondition(condition, "self")),
    })),
    resolutions: named(room, "resolution").map(readResolution),
  };
}

function readResolution(resolution: Element): Resolution {
  const outcome = word(resolution, "outcome");
  return {
    line: resolution.place.line,
    id: word(resolution, "id"),
    outcome: outcome === "success" || outcome === "failure" ? outcome : undefined,
    conditions: named(resolution, "if").map((condition) => readCondition(condition, "party")),
    rolls: named(resolution, "roll").map(readRoll),
    effects: resolution.children.flatMap(readEffect),
  };
}

function readCondition(element: Element, usualWho: string): Condition {
  const has = (attribute: string) => element.attributes[attribute] !== undefined;
  const not = flag(element, "not");
  const ids = idsIn(element, "chose");

  if (has("before")) return { not, test: "before", ids, later: idsIn(element, "before") };
  if (has("chose"))
    return { not, test: "chose", ids, range: rangeIn(element) ?? { min: 1, max: NO_LIMIT } };
  if (has("told")) return { not, test: "told", id: word(element, "told") ?? "" };
  for (const test of ["first", "last", "most", "all"] as const) {
    if (has(test)) return { not, test, ids: idsIn(element, test) };
  }

  const people = { not, who: word(element, "who") ?? usualWho, every: flag(element, "every") };
  const range = rangeIn(element);
  const record = RECORDS.find((name) => name === word(element, "stat"));
  if (range) return { ...people, test: "measure", measure: record ?? measureIn(element), range };
  if (has("quirk")) return { ...people, test: "quirk", quirk: prose(element.attributes.quirk) };
  return { ...people, test: "anyone" };
}

function readRoll(roll: Element): Trial {
  const trait = ABILITIES.find((ability) => ability === word(roll, "trait")) ?? "strength";
  return { who: word(roll, "who") ?? "party", trait, difficulty: Number(roll.attributes.dc) };
}

function readEffect(element: Element): Effect[] {
  const { name, text, attributes } = element;
  const who = word(element, "who") ?? "party";

  if (name === "text") return [{ effect: "text", text: prose(text) }];
  if (name === "award") return [{ effect: "award", who, quirk: prose(attributes.quirk) }];
  if (name !== "change") return [];

  const amount = {
    by: Number(attributes.by),
    per: word(element, "per"),
    split: flag(element, "split"),
  };
  return [{ effect: "change", who, measure: measureIn(element), ...amount }];
}

function rangeIn({ attributes: { atLeast, atMost, exactly } }: Element): Range | undefined {
  if ((atLeast ?? atMost ?? exactly) === undefined) return undefined;
  return { min: Number(exactly ?? atLeast ?? 0), max: Number(exactly ?? atMost ?? NO_LIMIT) };
}

function measureIn(element: Element): Measure {
  const name = word(element, "stat") ?? word(element, "trait");
  return MEASURES.find((measure) => measure === name) ?? "health";
}

/** Ids and the words that name people are read in any letter case. */
export function word(element: Element, attribute: string): string | undefined {
  return element.attributes[attribute]?.trim().toLowerCase();
}

export function idsIn(element: Element, attribute: string): string[] {
  return [...new Set(word(element, attribute)?.split(/[\s,]+/))].filter(Boolean);
}

const flag = (element: Element, attribute: string): boolean => word(element, attribute) === "true";
