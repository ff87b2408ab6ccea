import { listed } from "../../../text/english.ts";
import { START } from "../content/numbers.ts";
import { error, warning } from "./faults.ts";
import type { RoomProblem } from "./room.ts";
import { ELEMENTS, PLACEHOLDER } from "./vocabulary.ts";
import { named, type Element } from "./xml.ts";

const RANGE = ["atLeast", "atMost", "exactly"];
const PEOPLE = ["who", "every"];

/** Each kind of `<if>`, by the attribute that makes it so, with the others that it may have. */
const TESTS: Record<string, string[]> = {
  before: ["chose"],
  chose: RANGE,
  first: [],
  last: [],
  most: [],
  all: [],
  told: [],
  stat: [...PEOPLE, ...RANGE],
  trait: [...PEOPLE, ...RANGE],
  quirk: PEOPLE,
  who: [],
};
const GATE_TESTS = ["stat", "trait", "quirk", "who"];

/** Finds what the grammar allows but the game could not play. */
export function* senseProblems(room: Element): Generator<RoomProblem> {
  const choices = named(room, "choice");
  const resolutions = named(room, "resolution");
  const [firstChoice] = choices;
  const last = resolutions.at(-1);

  if (firstChoice && choices.every((choice) => named(choice, "if").length > 0)) {
    yield error(
      firstChoice.place,
      "No choice is open to everyone. Give the room one that has no <if>.",
      { say: "No choice is open to everyone. Leave one with no condition." },
    );
  }
  if (last && (last.attributes.outcome === undefined || last.children.some(isCondition))) {
    yield error(
      last.place,
      "The last resolution must always end the room: give it an outcome, and no <if> or <roll>.",
      {
        say: "The last resolution must always win or lose the room, with no condition and no roll.",
      },
    );
  }

  for (const parent of [...choices, ...resolutions]) {
    for (const condition of named(parent, "if")) yield* conditionProblems(condition, parent);
  }
  for (const resolution of resolutions) yield* resolutionProblems(resolution);
  for (const text of [
    ...named(room, "intro"),
    ...resolutions.flatMap((one) => named(one, "text")),
  ]) {
    const stray = /[{}].{0,12}/.exec(text.text.replace(PLACEHOLDER, ""))?.[0];
    if (stray) {
      yield error(
        text.placeOfText(stray),
        "A brace is out of place. Write names as {pay}, and a word that agrees with them as {pay|is|are}.",
      );
    }
  }
}

const isCondition = ({ name }: Element): boolean => name === "if" || name === "roll";

function* conditionProblems(condition: Element, parent: Element): Generator<RoomProblem> {
  const { place, attributes } = condition;
  const given = Object.keys(attributes);
  // A misspelt attribute has been reported already, and is probably the one that is missing.
  if (given.some((name) => !ELEMENTS.if?.attributes[name])) return;

  const test = Object.keys(TESTS).find((name) => given.includes(name));
  if (!test) {
    const tests = parent.name === "choice" ? GATE_TESTS : Object.keys(TESTS).slice(1);
    yield error(place, `This <if> tests nothing. Give it ${listed(tests, "or")}.`, {
      say: "Fill this in.",
      lacks: "quirk",
    });
    return;
  }
  if (parent.name === "choice" && !GATE_TESTS.includes(test)) {
    yield error(place, `A choice is offered before anyone picks, so it cannot test '${test}'.`);
    return;
  }

  for (const extra of given.filter(
    (name) => ![test, "not", ...(TESTS[test] ?? [])].includes(name),
  )) {
    yield error(
      condition.placeOf(extra),
      `'${extra}' does not go with '${test}'. Give each test an <if> of its own.`,
    );
  }
  if (test === "before" && !given.includes("chose"))
    yield error(place, "'before' needs 'chose' beside it.");
  if ((test === "stat" || test === "trait") && !RANGE.some((name) => given.includes(name))) {
    yield error(place, `Say what to compare it with: add ${listed(RANGE, "or")}.`, {
      say: "Fill in ‘at least’ or ‘at most’.",
      lacks: "atLeast",
    });
  }
  if (
    attributes.stat === "health" &&
    Number(attributes.atLeast ?? attributes.exactly) > START.health
  ) {
    yield warning(place, `Nobody can have more than ${START.health} health.`);
  }
  if (given.includes("exactly") && (given.includes("atLeast") || given.includes("atMost"))) {
    yield error(condition.placeOf("exactly"), "Use either 'exactly', or 'atLeast' and 'atMost'.");
  }
}

function* resolutionProblems(resolution: Element): Generator<RoomProblem> {
  for (const { attributes, place } of named(resolution, "change")) {
    if (/^\s*[+-]?0+\s*$/.test(attributes.by ?? ""))
      yield warning(place, "A change by 0 changes nothing.");
    if ((attributes.stat === undefined) === (attributes.trait === undefined)) {
      yield error(place, '<change> needs one thing to change: either stat="…" or trait="…".', {
        say: "Pick one stat or trait to change.",
        lacks: "stat",
      });
    }
  }
  if (resolution.children.every(isCondition) && resolution.attributes.id === undefined) {
    yield error(resolution.place, "This resolution says nothing. Give it a <text>.", {
      say: "This says nothing. Add a text.",
    });
  }
}
