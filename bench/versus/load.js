// The players. Each moves as soon as it may, or with `everyMs` on a fixed beat. A party whose game ends opens another.
import { subscribe } from "node:diagnostics_channel";
import { pick, seededDice } from "../../dist/shared/engine/dice.js";

const { name, parties, everyMs = 0, ...settings } = JSON.parse(process.argv[2]);
const { open } = await import(`./contenders/${name}.js`);

const SEATS = { expedition: 4 };
/** About the moves of one game. */
const HEAD_START = 36;
const OPENING_AT_ONCE = 25;
/** For a choice that wants words and suggests none. */
const LINES = [
  "look around",
  "What are you doing here?",
  "sniff",
  "We mean you no harm",
  "go north",
];

const dice = seededDice("load");
const sockets = new Set();
let tally = { waits: [], games: 0, bytes: 0 };

subscribe("net.client.socket", ({ socket }) => {
  sockets.add(socket);
  socket.once("close", () => {
    sockets.delete(socket);
    tally.bytes += socket.bytesRead;
  });
});

/** Gives the way to set it going. */
async function gather(game) {
  let [seats, going] = [undefined, false];
  // Otherwise all the parties would end their games at the same moment.
  let headStart = game in SEATS ? dice.roll(HEAD_START) : 0;
  let whenAhead;
  const players = Array.from({ length: SEATS[game] ?? 1 }, (_none, seat) => {
    const player = { choices: [], hear: (update) => hear(player, update), seat };
    return player;
  });

  function hear(player, { choices, result, answer, turn }) {
    player.turn = turn;
    player.choices = choices.filter(({ optional }) => !optional);
    if (answer) {
      tally.waits.push(performance.now() - player.sentAt);
      player.sentAt = undefined;
      if (--headStart === 0) whenAhead();
    }
    player.over ||= Boolean(result);
    if (seats && players.every(({ over }) => over)) void playAgain();
    else if (!everyMs || !going) moveNext();
  }

  /** Friends do not tap in the same millisecond, so one moves only when the last has been answered and seen. */
  function moveNext() {
    const latest = Math.max(...players.map(({ turn = 0 }) => turn));
    if (players.some(({ sentAt }) => sentAt !== undefined)) return;
    const next = players.find(({ turn, choices }) => turn === latest && choices.length > 0);
    if (next) move(next, performance.now());
  }

  function move(player, dueAt) {
    if (
      !(going || headStart > 0) ||
      !seats ||
      player.sentAt !== undefined ||
      player.choices.length === 0
    )
      return;
    // A timer may fire a little early.
    player.sentAt = Math.min(dueAt, performance.now());
    seats[player.seat].send(actionFor(pick(player.choices, dice)));
  }

  // A wait counts from when the move was due, so that a slow server cannot hide by being asked less.
  function beat(player, dueAt) {
    setTimeout(() => {
      move(player, dueAt);
      beat(player, dueAt + everyMs);
    }, dueAt - performance.now());
  }

  async function playAgain() {
    tally.games += 1;
    for (const { close } of seats) close();
    seats = undefined;
    for (const player of players) Object.assign(player, { over: false, turn: undefined });
    seats = await open({ ...settings, game, players });
    if (!everyMs || !going) moveNext();
  }

  seats = await open({ ...settings, game, players });
  if (headStart > 0) {
    const ahead = new Promise((resolve) => (whenAhead = resolve));
    moveNext();
    await ahead;
  }
  return () => {
    going = true;
    if (!everyMs) return moveNext();
    for (const player of players) beat(player, performance.now() + dice.roll(everyMs));
  };
}

function actionFor({ id, input }) {
  if (input?.kind !== "text") return { choice: id, amount: input?.min };
  return { choice: id, text: pick(input.suggestions.length > 0 ? input.suggestions : LINES, dice) };
}

const games = Object.entries(parties).flatMap(([game, count]) => Array(count).fill(game));
const starters = [];
while (games.length > 0)
  starters.push(...(await Promise.all(games.splice(0, OPENING_AT_ONCE).map(gather))));
for (const start of starters) start();

// Each asking gives the figures since the last.
process.on("message", () => {
  const sorted = Float64Array.from(tally.waits).sort();
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))];
  const stillOpen = [...sockets].reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  const { games, bytes } = tally;
  tally = { waits: [], games: 0, bytes: -stillOpen };
  process.send({
    bench: { moves: sorted.length, games, bytes: bytes + stillOpen, p50: at(0.5), p99: at(0.99) },
  });
});
process.on("disconnect", () => process.exit());
process.send({ bench: "ready" });
