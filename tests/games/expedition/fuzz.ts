// Run by fuzz.test.ts, in a small heap. FUZZ_SEED and FUZZ_ROUNDS give other and longer runs.
import assert from "node:assert/strict";
import { expeditionOf } from "../../../bench/games/expedition/turns.ts";
import { BROKEN_ROOMS, COSTLY_ROOMS, WORST_ROOMS } from "../../../bench/games/expedition/worst.ts";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import { checkRoom } from "../../../shared/games/expedition/language/checker.ts";
import { MEASURES } from "../../../shared/games/expedition/language/vocabulary.ts";
import { applyPatch } from "../../../shared/protocol/patch.ts";

const MOST_ANSWER_BYTES = 256 * 1024;
const ROUNDS = 4;
const JUNK = ["<", ">", "&", '"', "{", "}", "</resolution>", "<if/>", "\u0000", "<!--", "猫"];
const WHO = ["party", "a", "not:a", "first:b", "weakest", "others", "ghosts", "last"];

const { FUZZ_SEED = "room", FUZZ_ROUNDS = "1" } = process.env;
const dice = seededDice(FUZZ_SEED);
const tally = { passed: 0, tooDear: 0, broken: 0, rounds: 0, largestFile: 0, largestAnswer: 0 };

for (let round = 0; round < Number(FUZZ_ROUNDS); round++) {
  for (const make of Object.values({ ...WORST_ROOMS, ...COSTLY_ROOMS, ...BROKEN_ROOMS })) {
    tryRoom(varied(make()));
    for (let copy = 0; copy < 2; copy++) tryRoom(damaged(make()));
  }
}
console.log(JSON.stringify(tally));

/** As sound as it was, but about other people and other measures. */
function varied(xml) {
  return xml
    .replaceAll('who="party"', () => `who="${pick(WHO, dice)}"`)
    .replaceAll('stat="gold"', () => `stat="${pick(MEASURES, dice)}"`)
    .replaceAll('dc="1"', () => `dc="${dice.roll(9)}"`);
}

function damaged(xml) {
  const at = dice.roll(xml.length) - 1;
  return xml.slice(0, at) + pick(JUNK, dice) + xml.slice(at + dice.roll(3));
}

function tryRoom(xml) {
  const { room, playable, problems } = checkRoom(xml);
  const lines = xml.split("\n").length;
  tally[room ? "passed" : playable ? "tooDear" : "broken"] += 1;
  tally.largestFile = Math.max(tally.largestFile, Buffer.byteLength(xml));

  assert(problems.length <= 200);
  assert.equal(
    problems.some(({ severity }) => severity === "error"),
    !room,
  );
  for (const { line, column, message } of problems) {
    assert(line >= 1 && line <= lines && column >= 1, `line ${line} of ${lines}`);
    assert.match(message, /^[^]{10,600}$/);
  }
  if (playable) play(playable);
}

function play(room) {
  const { game, round, start } = expeditionOf(room, FUZZ_SEED);
  let shown = JSON.parse(JSON.stringify(game.view(start.state, 0)));

  for (let match = start, left = ROUNDS; left > 0 && !game.result(match.state); left--) {
    tally.rounds += 1;
    const step = round(match);
    ({ match } = step);
    const [events, view] = [heardBy(0, step.told), game.view(match.state, 0)];
    const bytes = Buffer.byteLength(JSON.stringify([events, view, game.choices(match.state, 0)]));
    assert(bytes <= MOST_ANSWER_BYTES, `an answer of ${bytes} bytes`);
    tally.largestAnswer = Math.max(tally.largestAnswer, bytes);

    shown = events.reduce((sum, { patch }) => (patch ? applyPatch(sum, patch) : sum), shown);
    assert.deepEqual(shown.party.map(figuresOf), view.party.map(figuresOf));
    assert(view.party.every(({ health, quirks }) => health >= 0 && quirks.length <= 80));
  }
}

function figuresOf({ health, gold, cowardice, traits, quirks }) {
  return { health, gold, cowardice, traits, quirks };
}
