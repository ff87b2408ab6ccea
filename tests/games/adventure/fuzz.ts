// Run by fuzz.test.ts, in a small heap. FUZZ_SEED and FUZZ_ROUNDS give other and longer runs.
import assert from "node:assert/strict";
import {
  OVERSIZE_WORLDS,
  WORST_LINES,
  WORST_WORLDS,
} from "../../../bench/games/adventure/worst.ts";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { heardBy } from "../../../shared/engine/table.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { loadWorld, openWorld } from "../../../shared/games/adventure/world/load.ts";
import { applyPatch } from "../../../shared/protocol/patch.ts";

const MOST_ANSWER_BYTES = 512 * 1024;
const MOST_STATE_BYTES = 512 * 1024;
const MOVES = 14;
const JUNK = [
  "--",
  "==",
  "Rooms:",
  "Items:",
  "__proto__",
  ",",
  "x[:",
  "-1",
  "isDark=true",
  "ﷺ".repeat(200),
  `a${"\u0301\u0316".repeat(2000)}`,
];
const WORDS =
  "take drop give eat rub x go to with and all but it thing things beast nook q e w undo save restore hint yes again find sniff . ,".split(
    " ",
  );

const { FUZZ_SEED = "cat", FUZZ_ROUNDS = "1" } = process.env;
const dice = seededDice(FUZZ_SEED);
const tally = { loaded: 0, refused: 0, moves: 0, cutShort: 0, largestFile: 0, largestAnswer: 0 };

for (let round = 0; round < Number(FUZZ_ROUNDS); round++) {
  for (const make of Object.values(WORST_WORLDS)) tryWorld(mangled(make()));
  // The rest of these take long to load and add nothing to play, so one has its full size.
  const whole = pick(Object.values(OVERSIZE_WORLDS), dice);
  for (const make of Object.values(OVERSIZE_WORLDS))
    tryWorld(mangled(make(make === whole ? 1 : 0.15)));
}
console.log(JSON.stringify(tally));

/** Some lines are replaced by junk, by other lines, or by both run together. */
function mangled(source) {
  const lines = source.split("\n");
  for (let left = lines.length < 100 ? 0 : dice.roll(20); left > 0; left--) {
    const [junk, other] = [pick(JUNK, dice), pick(lines, dice).slice(0, 300)];
    lines[9 + dice.roll(lines.length - 10)] = pick([junk, other, other + junk], dice);
  }
  return lines.join("\n");
}

function tryWorld(source) {
  const { world, warnings, problems } = loadWorld(source);
  const lines = source.split("\n").length;
  tally[world ? "loaded" : "refused"] += 1;
  tally.largestFile = Math.max(tally.largestFile, Buffer.byteLength(source));

  assert(world ? warnings.length <= 201 : problems.length > 0 && problems.length <= 20);
  for (const { line, message } of warnings ?? problems) {
    assert(line >= 1 && line <= lines, `line ${line} of ${lines}`);
    assert.match(message, /^.{10,250}\.$/);
  }
  if (problems?.[0].message.startsWith("There is no room")) return;
  play(adventureIn(world ?? openWorld(source)));
}

function play(game) {
  const seats = Array.from({ length: pick([1, 1, 4], dice) }, (_seat, at) => ({
    name: `Cat ${at}`,
  }));
  let step = startMatch(game, FUZZ_SEED, { seats, options: {} });
  let shown = {};

  for (let move = 0; ; move++) {
    const { match, told } = step;
    const [events, view, choices] = [
      heardBy(0, told),
      game.view(match.state, 0),
      game.choices(match.state, 0),
    ];
    const bytes = Buffer.byteLength(JSON.stringify([events, view, choices]));
    assert(bytes <= MOST_ANSWER_BYTES, `an answer of ${bytes} bytes`);
    assert(JSON.stringify(match).length <= MOST_STATE_BYTES, "the state is too large");
    assert(events.length > 1, "a line got no answer");
    tally.largestAnswer = Math.max(tally.largestAnswer, bytes);
    tally.cutShort += Number(events.at(-1).text.includes("Try less at a time"));

    shown = events.reduce((sum, { patch }) => (patch ? applyPatch(sum, patch) : sum), shown);
    assert.deepEqual(JSON.parse(JSON.stringify(shown)), JSON.parse(JSON.stringify(view)));
    if (move === MOVES || choices.length === 0) return;
    step = playMove(game, match, { seat: 0, choice: "command", text: someLine(choices) });
    tally.moves += 1;
  }
}

function someLine(choices) {
  const words = (count) => Array.from({ length: count }, () => pick(WORDS, dice)).join(" ");
  const makers = [
    ...Object.values(WORST_LINES),
    () => pick(choices, dice).id,
    () => words(3),
    () => words(150),
  ];
  const line = pick(dice.roll(2) === 1 ? makers : makers.slice(-3), dice)();
  return line.slice(0, 500);
}
