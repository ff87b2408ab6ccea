import { expect, it } from "vitest";
import { oneIn, pick, seededDice } from "../../shared/engine/dice.ts";
import { updateAfter } from "../../shared/protocol/patch.ts";
import { ServerMessage } from "../../shared/protocol/socket.ts";
import { gather } from "../support/party.ts";
import { GAMES, openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

const SLOW_CHOICES = import.meta.glob("../games/*/slow-choices.ts", {
  eager: true,
  import: "default",
});
const ACTS = 90;

async function followPatches(hall, { path, token }, hello = {}) {
  const line = await connect(hall.url, `${path}/stream`);
  line.send({ type: "hello", token, patches: true, ...hello });
  await line.next(({ more }) => !more);
  return line;
}

const actionFor = ({ id, input }) => ({
  choice: id,
  ...(input?.kind === "text" ? { text: input.suggestions[0] ?? "look" } : { amount: input?.min }),
});

function addedUp(messages) {
  const updates = [];
  for (const message of messages)
    updates.push(message.type === "patch" ? updateAfter(updates.at(-1), message) : message);
  return updates;
}

it.each([...GAMES, { id: "picnic", seats: { max: 4 } }])(
  "gives every viewer of $id patches that add up to the whole updates, through moves, chat and leaving",
  async ({ id: game, seats }) => {
    const hall = await openHall({ RATE_LIMIT: "off" });
    const size = Math.min(seats.max, 3);
    const party = await gather(hall, size, {
      game,
      seats: size,
      visibility: "public",
      seed: "patches",
    });
    const stranger = { path: party[0].path };
    const viewers = [...party, stranger, stranger];
    const whole = [];
    const patched = [];
    for (const viewer of viewers) whole.push(await follow(hall, viewer));
    for (const viewer of viewers) patched.push(await followPatches(hall, viewer));

    const dice = seededDice(game);
    const slow = SLOW_CHOICES[`../games/${game}/slow-choices.ts`] ?? [];
    for (let act = 0; act < ACTS; act++) {
      const player = pick(party, dice);
      const choices = (await player.look()).choices?.filter(({ id }) => !slow.includes(id)) ?? [];
      if (size > 1 && act === ACTS - 15) await party[0].post("/party", { action: "kick", seat: 1 });
      else if (size > 1 && oneIn(10, dice)) await player.post("/chat", { text: `Line ${act}` });
      else if (choices.length > 0) await player.act(actionFor(pick(choices, dice)));
    }
    await hall.stop();
    await Promise.all([...whole, ...patched].map(({ closed }) => closed));

    for (const [index, { heard }] of patched.entries()) {
      const isNews = ({ type, events }) => type !== "error" && events.length > 0;
      const [, ...got] = addedUp(
        heard.map((message) => (ServerMessage.parse(message), message)),
      ).filter(isNews);
      const [, ...wanted] = whole[index].heard.filter(isNews);
      expect(heard.filter(({ type }) => type === "patch").length).toBeGreaterThan(3);
      expect(got).toEqual(wanted);
    }
  },
);

it("sends only what has changed, and answers a repeat with an empty patch", async () => {
  const hall = await openHall();
  const line = await followPatches(hall, await hall.open({ game: "counting" }));
  const move = { type: "action", ref: "r", amount: 2 };

  expect(await line.ask(move)).toEqual({
    type: "patch",
    ref: "r",
    events: [
      expect.objectContaining({ patch: { count: 1 } }),
      expect.objectContaining({ patch: { count: 2 } }),
    ],
    changed: { turn: 1 },
  });
  expect(await line.ask(move)).toEqual({ type: "patch", ref: "r", events: [] });
});

it("begins a long story near its end for a page that asks, and a short one at its start", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "counting" });
  await pip.act({ amount: 5 }).expect(200);
  const short = await followPatches(hall, pip, { recent: true });
  expect(short.heard[0].earlier).toBeUndefined();
  expect(short.events()).toEqual(await pip.story());

  for (let move = 0; move < 10; move++) await pip.act({ amount: 100 }).expect(200);
  const long = await followPatches(hall, pip, { recent: true });
  expect(long.heard[0].earlier).toBe(true);
  expect(long.events().map(({ text }) => text)).toEqual(
    Array.from({ length: 400 }, (_none, at) => `Count ${606 + at}.`),
  );
});
