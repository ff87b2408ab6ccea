import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import WebSocket from "ws";
import { oneIn, pick, seededDice } from "../../shared/engine/dice.ts";
import { updateAfter } from "../../shared/protocol/patch.ts";
import { GAMES } from "../support/server.ts";

const SILENCE_MS = 15_000;
/** People in each party. Where a game has bots, they fill the other seats. */
const PARTY = 2;
/** A game's tests may list, in `slow-choices.ts`, the choices that the crowd should not make. */
const SLOW_CHOICES = import.meta.glob("../games/*/slow-choices.ts", {
  eager: true,
  import: "default",
});

/** Two parties for each game, who play and chat at random through any trouble, and note what they were answered. */
export function startCrowd(url) {
  const crowd = { url, sittings: [], unavailable: 0, stopping: false };
  const playing = [...GAMES, ...GAMES].map(async (game, index) => {
    const dice = seededDice(`party ${index}`);
    while (!crowd.stopping) {
      const party = await gather(crowd, game).catch(() => sleep(50, []));
      crowd.sittings.push(...party);
      await Promise.all(party.map((sitting) => play(crowd, sitting, dice)));
    }
  });
  return Object.assign(crowd, {
    answered: () => crowd.sittings.reduce((sum, { moves }) => sum + moves.length, 0),
    /** Each player finishes the move that it is making, and then catches up with the others' last moves. */
    async stop() {
      crowd.stopping = true;
      await Promise.all(playing);
      for (const sitting of crowd.sittings)
        await play(crowd, Object.assign(sitting, { over: false }));
    },
  });
}

async function post({ url }, path, body, headers) {
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(url + path, { ...request, signal: AbortSignal.timeout(SILENCE_MS) });
  if (!response.ok) throw Object.assign(new Error(path), { status: response.status });
  return response.json();
}

const as = ({ token }) => ({ authorization: `Bearer ${token}` });

/** A party that meets trouble before its game has begun gives up, and another comes. */
async function gather(crowd, { id: game, seats }) {
  const size = Math.min(seats.max, PARTY);
  const party = [await post(crowd, "/sessions", { game, seats: size })];
  const [host] = party;
  while (party.length < size) party.push(await post(crowd, "/sessions/join", { code: host.code }));
  if (size > 1) await post(crowd, `/sessions/${host.id}/action`, { choice: "start" }, as(host));
  return party.map((welcome) => ({
    ...welcome,
    heard: [],
    moves: [],
    lines: [],
    sent: 0,
    over: false,
  }));
}

async function play(crowd, sitting, dice) {
  const chatting = dice && sitting.size > 1 && chat(crowd, sitting, dice);
  while (!sitting.over) {
    await converse(crowd, sitting, dice);
    if (!sitting.over) await sleep(50);
  }
  await chatting;
}

/** A line that got no answer is sent again, under the same key. */
async function chat(crowd, sitting, dice) {
  for (let count = 0; !sitting.over; count++) {
    const text = `Line ${count} of seat ${sitting.seat}.`;
    const say = () =>
      post(
        crowd,
        `/sessions/${sitting.id}/chat`,
        { text },
        { ...as(sitting), "idempotency-key": text },
      );
    // Only the first try's refusal shows that it was never said.
    let outcome = await say().then(
      () => "said",
      ({ status }) => (status < 500 ? "refused" : undefined),
    );
    while (!outcome)
      outcome = await sleep(100)
        .then(say)
        .then(
          () => "said",
          () => undefined,
        );
    if (outcome === "said") sitting.lines.push(text);
    await sleep(dice.roll(3000));
  }
}

/** One connection's worth. A move that got no answer is sent again, under the same ref. */
function converse(crowd, sitting, dice) {
  const socket = new WebSocket(`${crowd.url.replace("http", "ws")}/sessions/${sitting.id}/stream`);
  const send = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  let [now, thinking] = [];

  function hear(message) {
    silence.refresh();
    if (message.code === "store_unavailable") crowd.unavailable += 1;
    if (message.retryAfter) return socket.close();

    const isAnswer = message.ref !== undefined && message.ref === sitting.pending?.ref;
    if (message.type === "error") {
      // Another seat, or the timer, has moved first.
      expect(message).toMatchObject({
        ref: sitting.pending?.ref,
        status: expect.toBeOneOf([400, 409, 422]),
      });
    } else {
      const isFirst = now === undefined || now.more;
      now = message.type === "patch" ? updateAfter(now, message) : message;
      sitting.heard.push(...message.events);
      if (isAnswer) sitting.moves.push(sitting.pending.ref);
      if (now.more) return;
      if (isFirst && sitting.pending) send(sitting.pending);
    }
    if (isAnswer) sitting.pending = undefined;
    think();
  }

  function think() {
    if (sitting.pending || !now || now.more) return;
    sitting.over = now.status !== "playing" || crowd.stopping;
    if (sitting.over) return socket.close();
    // Now and then someone keeps the others waiting until the timer moves for them.
    thinking ??= setTimeout(move, now.deadline && oneIn(4, dice) ? 4000 : dice.roll(80));
  }

  function move() {
    thinking = undefined;
    const action = anyMove(sitting.game, now.choices, dice);
    if (!action || crowd.stopping) return think();
    sitting.pending = {
      type: "action",
      ref: `seat ${sitting.seat} move ${sitting.sent++}`,
      ...action,
    };
    send(sitting.pending);
  }

  socket.on("open", () =>
    send({ type: "hello", token: sitting.token, after: sitting.heard.at(-1)?.seq, patches: true }),
  );
  socket.on("message", (data) => hear(JSON.parse(data)));
  socket.on("error", () => undefined);
  return new Promise((resolve) => socket.on("close", resolve)).then(() =>
    [silence, thinking].forEach(clearTimeout),
  );
}

function anyMove(game, choices, dice) {
  const slow = SLOW_CHOICES[`../games/${game}/slow-choices.ts`] ?? [];
  const quick = choices.filter((choice) => !slow.includes(choice.id));
  if (quick.length === 0) return undefined;

  const { id, input } = pick(quick, dice);
  return {
    choice: id,
    ...(input?.kind === "text"
      ? { text: input.suggestions.length > 0 ? pick(input.suggestions, dice) : "look" }
      : input && { amount: input.min }),
  };
}
