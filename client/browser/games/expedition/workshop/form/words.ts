import type { Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import { capitalised } from "../../../../../../shared/text/english.ts";
import type { Options } from "./fields.ts";

export const plain = (words: readonly string[]): Options =>
  words.map((word) => [word, capitalised(word)]);

export function choicesOf(room: Outline): Options {
  return room.children
    .filter(({ name }) => name === "choice")
    .map(({ attributes: { id = "", label = id } }) => [id, `‘${label}’`]);
}

const PART_NAMES: Record<string, string> = { if: "Condition", award: "Quirk" };

export const nameOfPart = ({ name }: Outline): string => PART_NAMES[name] ?? capitalised(name);

/** What the form calls the attributes that can be filled in wrongly. */
export const FIELD_NAMES: Record<string, string> = {
  title: "Title",
  tags: "Tags",
  picture: "Picture",
  next: "Usually followed by",
  label: "What they do",
  hint: "Small print",
  outcome: "Outcome",
  quirk: "Quirk",
  atLeast: "At least",
  atMost: "At most",
  exactly: "Exactly",
  dc: "Difficulty",
  by: "Amount",
};

export const GATE_PEOPLE: Options = [
  ["", "the player"],
  ["others", "one of the others"],
  ["party", "anyone"],
  ["ghosts", "a ghost"],
];

export function peopleIn(room: Outline): Options {
  const choices = choicesOf(room);
  const about = (prefix: string, words: string): Options =>
    choices.map(([id, label]) => [prefix + id, `${words} ${label}`]);
  return [
    ["party", "the whole party"],
    ...about("", "those who picked"),
    ["others", "everyone else"],
    ["first", "whoever picked first"],
    ["last", "whoever picked last"],
    ["weakest", "the weakest"],
    ["healthiest", "the healthiest"],
    ["richest", "the richest"],
    ["poorest", "the poorest"],
    ["roller", "whoever rolled"],
    ["found", "whoever passed the test"],
    ["ghosts", "the ghosts"],
    ["most:wounds", "whoever has been hurt most"],
    ["most:firsts", "whoever has gone first most"],
    ["most:lies", "whoever has lied most"],
    ["most:promises", "whoever has kept most pledges"],
    ["most:blame", "whoever has been blamed most"],
    ["most:cowardice", "the most cowardly"],
    ...about("first:", "the first to pick"),
    ...about("last:", "the last to pick"),
    ...about("not:", "those who did not pick"),
  ];
}
