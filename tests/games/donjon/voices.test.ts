import { describe, expect, it } from "vitest";
import { tasteFor } from "../../../shared/games/donjon/content/kinds.ts";
import { questionsIn, VOICES } from "../../../shared/games/donjon/content/voices/index.ts";
import { COMMON_CUES } from "../../../shared/games/donjon/content/voices/common-cues.ts";
import { stemsOf, weightOf } from "../../../shared/games/donjon/context/cues.ts";
import { SPEECH_ACTS } from "../../../shared/games/donjon/content/speech-acts.ts";
import { partyAt, WEAK } from "./table.ts";

/** The rules follow these up with a yes or a no. */
const CONFIRMED = [
  "doubtsInsult",
  "doubtsThreat",
  "offersVow",
  "asksGold",
  "asksShare",
  "asksVow",
  "asksThing",
  "counters",
  "accepts",
];
const WORDS = {
  leftOverVow: ["vow"],
  offersVow: ["vow"],
  way: ["way"],
  treasure: ["way"],
  danger: ["dangers"],
  champion: ["champion"],
  asksGold: ["gold", "boon"],
  asksShare: ["share", "boon"],
  asksVow: ["vow", "boon"],
  asksThing: ["offer", "boon"],
  weakness: ["champion"],
  counters: ["offer"],
  accepts: ["offer"],
  halls: ["floor"],
  affirms: ["echo"],
  negates: ["echo"],
};

describe.each(Object.entries(VOICES))("the voice of a %s", (kind, voice) => {
  const tables = [voice.lines, ...Object.values(voice.tempers)].flatMap(Object.entries);
  const plain = (lines) => lines.filter((line) => typeof line === "string");
  const facts = Object.values(voice.selves).flatMap(Object.values);

  const followUps = Object.values(voice.followUps).flatMap(Object.values);

  it("ends nothing in a question that the rules will not follow up", () => {
    const said = [
      ...tables.flatMap(([occasion, lines]) => (CONFIRMED.includes(occasion) ? [] : plain(lines))),
      ...facts.flatMap(({ tells, more = [], met = "" }) => [tells, ...more, met]),
      ...Object.values(voice.subjects).flatMap(({ lines, offered = [] }) => [...lines, ...offered]),
      ...followUps.flat().map((reply) => [reply].flat().at(-1)),
      ...[voice.fellows, voice.retorts, voice.sayings].flatMap(Object.values).flat(),
      ...questionsIn(voice).flatMap(({ answers, otherwise }) => [
        otherwise,
        ...answers.flatMap(({ reply, irks }) => [reply, irks?.[1] ?? ""]),
      ]),
    ];
    expect(said.filter((line) => line.endsWith("?"))).toEqual([]);
  });

  it("has follow-ups only to lines that it says, and any that has no cues comes last", () => {
    const said = JSON.stringify({ ...voice, followUps: {} });
    const lines = Object.keys(voice.followUps);
    expect(lines.length).toBeGreaterThan(250);
    expect(lines.filter((line) => !said.includes(JSON.stringify(line)))).toEqual([]);
    expect(followUps.filter((replies) => plain(replies.slice(0, -1)).length > 0)).toEqual([]);
  });

  it("has something to say on every common subject", () => {
    expect(Object.keys(COMMON_CUES).filter((id) => !voice.subjects[id])).toEqual([]);
  });

  it("has a statement for every occasion, with only the words that the rules fill in", () => {
    expect(Object.entries(voice.lines).filter(([, lines]) => plain(lines).length === 0)).toEqual(
      [],
    );
    const unfilled = tables.flatMap(([occasion, lines]) =>
      [...JSON.stringify(lines).matchAll(/\{(\w+)\}/g)].filter(
        ([, word]) => !["name", ...(WORDS[occasion] ?? [])].includes(word),
      ),
    );
    expect(unfilled).toEqual([]);
  });

  it("has twelve questions or more, each with an id of its own and two to four answers", () => {
    const questions = questionsIn(voice);
    expect(questions.length).toBeGreaterThanOrEqual(12);
    expect(new Set(questions.map(({ id }) => id)).size).toBe(questions.length);
    expect(questions.filter(({ answers }) => answers.length < 2 || answers.length > 4)).toEqual([]);
  });

  it("has needs that their own suggestions meet when they are typed", () => {
    const needs = facts.filter(({ say }) => say);
    expect(needs.filter(({ say, cues }) => weightOf(cues, stemsOf(say)) === 0)).toEqual([]);
  });

  it("repeats no line in ten fights", () => {
    const act = SPEECH_ACTS.find((one) => one !== "gold_offer" && tasteFor({ kind }, one) >= 1);
    const party = partyAt();
    const spoken = Array.from({ length: 10 }, () => {
      party.layOut("#@C#");
      party.state.floor.champion = party.monster(kind, { name: "It" });
      const greeting = party.play("forward", 20, 19, 17, 1);
      party.state.phase.fight.monsters[0].talk.open = undefined;
      return [greeting, party.say(act, WEAK), party.play("flee", 20)];
    });
    const lines = spoken
      .flat()
      .join("\n")
      .match(/^It: .*/gm);
    expect(lines.length).toBeGreaterThanOrEqual(18);
    expect(new Set(lines).size).toBe(lines.length);
  });
});

describe("a cue", () => {
  it.each([
    ["mouse", "a mousse?", true],
    ["lick", "you LICKED it", true],
    ["that's awful", "thats awful", true],
    ["god", "good", false],
    ["hat", "what hatch", false],
  ])("%j in %j: %s", (cue, text, found) => expect(weightOf(cue, stemsOf(text)) > 0).toBe(found));
});
