// The players. Each moves again as soon as it is answered, or with `everyMs` on a fixed beat.
const [name, ...figures] = process.argv.slice(2);
const [port, players, everyMs] = figures.map(Number);
const { join } = await import(`./contenders/${name}.js`);

const JOINING_AT_ONCE = 50;
let waits = [];

async function sitDown() {
  const player = { moves: 0, dueAt: undefined };
  let seated;
  const greeted = new Promise((resolve) => (seated = resolve));

  const send = await join(port, ({ choices, detail }) => {
    if (!choices) throw new Error(detail);
    player.choices = choices;
    if (player.dueAt === undefined) return seated();

    waits.push(performance.now() - player.dueAt);
    // A beat's wait counts from when the move was due, so that a slow server cannot hide by being asked less.
    if (everyMs > 0) moveAt(player.dueAt + everyMs);
    else move(performance.now());
  });

  function move(dueAt) {
    const { id, input } = player.choices[player.moves++ % player.choices.length];
    // A timer may fire a little early.
    player.dueAt = Math.min(dueAt, performance.now());
    send(input ? { choice: id, text: input.suggestions[0] } : { choice: id });
  }
  const moveAt = (dueAt) => setTimeout(move, dueAt - performance.now(), dueAt);

  await greeted;
  return moveAt;
}

const starters = [];
while (starters.length < players) {
  const count = Math.min(JOINING_AT_ONCE, players - starters.length);
  starters.push(...(await Promise.all(Array.from({ length: count }, sitDown))));
}
starters.forEach((moveAt, index) => moveAt(performance.now() + (everyMs * index) / players));

// Each asking gives the waits since the last.
process.on("message", () => {
  const sorted = Float64Array.from(waits).sort();
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))];
  waits = [];
  process.send({ bench: { moves: sorted.length, p50: at(0.5), p99: at(0.99) } });
});
process.on("disconnect", () => process.exit());
process.send({ bench: "ready" });
