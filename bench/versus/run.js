// npm run bench: the figures in docs/performance.md. It is plain JavaScript because the peers, and so
// their types, are installed only here.
import { rmSync } from "node:fs";
import { startCluster } from "../../tests/support/cluster.ts";
import { queryAt } from "../../tests/support/queries.ts";
import { storeWith } from "./history.js";
import { playRound } from "./round.js";

// Two versions differ by less than one round does from the next, so they need more rounds.
const ROUNDS = process.env.BASELINE ? 9 : 3;
const CONTENDERS = ["guildhall", "colyseus", "boardgame", "floor"];

const everyone = (load) => Object.fromEntries(CONTENDERS.map((name) => [name, [name, load]]));

if (process.env.BASELINE) {
  await compare("200 sessions, flat out, beside another version", {
    guildhall: ["guildhall", { players: 200 }],
    baseline: ["baseline", { players: 200 }],
  });
  process.exit();
}

await compare("200 sessions, as fast as they are answered", everyone({ players: 200 }));
await compare("2,000 players, each moving once in 2 s", everyone({ players: 2000, everyMs: 2000 }));

const [small, large] = [await storeWith(10_000), await storeWith(100_000)];
try {
  await compare("Guildhall alone, as it grows", {
    "200 live, 10,000 stored": ["guildhall", { players: 200, stored: small }],
    "2,000 live, 10,000 stored": ["guildhall", { players: 2000, stored: small }],
    "200 live, 100,000 stored": ["guildhall", { players: 200, stored: large }],
  });
} finally {
  for (const folder of [small, large]) rmSync(folder, { recursive: true });
}

const cluster = await startCluster({ fsync: "on" });
try {
  const database = async () => {
    const name = `round_${Date.now()}`;
    await queryAt({ DATABASE_URL: cluster.url }, `create database ${name}`);
    return cluster.url.replace(/postgres$/, name);
  };
  await compare("Guildhall on PostgreSQL, which shares the machine", {
    "200 sessions, flat out": ["guildhall", { players: 200, database }],
    "2,000 players, a move every 2 s": ["guildhall", { players: 2000, everyMs: 2000, database }],
  });
} finally {
  cluster.stop();
}

/** The rows take turns, so that a busy moment on the machine falls on all. */
async function compare(title, rows) {
  const results = Object.fromEntries(Object.keys(rows).map((row) => [row, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [row, trial] of Object.entries(rows)) results[row].push(await playRound(...trial));
  }
  console.log(`\n${title} (medians of ${ROUNDS})`);
  console.table(
    Object.fromEntries(Object.entries(results).map(([row, rounds]) => [row, mediansOf(rounds)])),
  );
}

function mediansOf(rounds) {
  const median = (figure) =>
    rounds.map((round) => round[figure]).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  return Object.fromEntries(
    Object.keys(rounds[0]).map((figure) => [figure, Number(median(figure).toPrecision(3))]),
  );
}
