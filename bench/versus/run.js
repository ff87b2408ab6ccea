// npm run bench -- [PART...] [--rounds N] [--row NAME] [--profile]: the figures in docs/performance.md.
// It is plain JavaScript because the peers, and so their types, are installed only here.
import { rmSync } from "node:fs";
import { parseArgs } from "node:util";
import { startDatabase } from "./database.js";
import { storeWith } from "./history.js";
import { showProfile } from "./profile.js";
import { playRound } from "./round.js";
import { PARTS } from "./trials.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "3" },
    row: { type: "string", multiple: true },
    profile: { type: "boolean" },
  },
});
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown)
  throw new Error(`There is no part "${unknown}". Try: ${Object.keys(PARTS).join(", ")}.`);

let database;
const histories = new Map();
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS))
    await compare(PARTS[name]);
} finally {
  database?.stop();
  for (const folder of histories.values()) rmSync(folder, { recursive: true });
}

/** The rows take turns, so that a busy moment on the machine falls on all. */
async function compare({ title, rows }) {
  const names = Object.keys(rows).filter((row) => flags.row?.includes(row) ?? true);
  const results = new Map(names.map((row) => [row, []]));
  for (let round = 0; round < Number(flags.rounds); round++) {
    for (const row of names) results.get(row).push(await play(rows[row]));
  }
  console.log(`\n${title} (medians of ${flags.rounds})`);
  console.table(Object.fromEntries(names.map((row) => [row, mediansOf(results.get(row))])));
}

async function play({ postgres, history, ...trial }) {
  if (postgres) database ??= await startDatabase();
  if (history && !histories.has(history)) histories.set(history, await storeWith(history));
  return playRound({
    ...trial,
    database: postgres && database,
    stored: histories.get(history),
    onProfile: flags.profile && showProfile,
  });
}

function mediansOf(rounds) {
  const median = (figure) =>
    rounds.map((round) => round[figure]).sort((a, b) => a - b)[Math.floor(rounds.length / 2)];
  return Object.fromEntries(
    Object.keys(rounds[0]).map((figure) => [figure, Number(median(figure).toPrecision(3))]),
  );
}
