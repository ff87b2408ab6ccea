import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import WebSocket from "ws";
import { sessionIn } from "../../server/sessions/storage/repository.ts";
import { toldIn } from "../../server/sessions/storage/event-log.ts";
import { pick, seededDice } from "../../shared/engine/dice.ts";
import { replayMatch } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import { queryAt } from "../support/queries.ts";
import { GAMES } from "../support/server.ts";

const SILENCE_MS = 15_000;
/** A game's tests may list, in `slow-choices.ts`, the choices that the crowd should not make. */
const SLOW_CHOICES = import.meta.glob("../games/*/slow-choices.ts", {
  eager: true,
  import: "default",
});

/** Two players for each game, who play at random through any trouble and note what they were answered. */
export function startCrowd(url) {
  const crowd = { sittings: [], unavailable: 0, stopping: false };
  const playing = [...GAMES, ...GAMES].map(async ({ id }, index) => {
    const dice = seededDice(`player ${index}`);
    while (!crowd.stopping) await playOne(url, id, dice, crowd);
  });
  return Object.assign(crowd, {
    answered: () => crowd.sittings.reduce((sum, { moves }) => sum + moves.length, 0),
    /** Each player finishes the move that it is making. */
    async stop() {
      crowd.stopping = true;
      await Promise.all(playing);
    },
  });
}

async function playOne(url, game, dice, crowd) {
  const opening = fetch(`${url}/sessions`, { method: "POST", body: JSON.stringify({ game }) });
  const welcome = await opening.then((response) => response.json()).catch(() => ({}));
  if (!welcome.token) return sleep(50);

  const sitting = { ...welcome, heard: [], moves: [], pending: undefined, over: false };
  crowd.sittings.push(sitting);
  while (!sitting.over) {
    await converse(url, sitting, dice, crowd);
    if (!sitting.over) await sleep(50);
  }
}

/** One connection's worth. A move that got no answer is sent again, under the same ref. */
function converse(url, sitting, dice, crowd) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/sessions/${sitting.id}/stream`);
  const send = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  let greeted = false;

  socket.on("open", () =>
    send({ type: "hello", token: sitting.token, after: sitting.heard.at(-1)?.seq }),
  );
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    silence.refresh();
    if (message.type === "error") {
      expect(message.code).toBe("store_unavailable");
      crowd.unavailable += 1;
      return socket.close();
    }

    sitting.heard.push(...message.events);
    const answered = message.ref !== undefined && message.ref === sitting.pending?.ref;
    if (answered) sitting.moves.push(sitting.pending.choice);
    if (answered) sitting.pending = undefined;
    if (message.more || (greeted && sitting.pending)) return;
    greeted = true;

    // An answer to a repeated ref may be older than the move, if another server made it.
    if (!sitting.pending && message.turn < sitting.moves.length) return;
    sitting.over = !sitting.pending && (message.status !== "playing" || crowd.stopping);
    if (sitting.over) return socket.close();
    sitting.pending ??= {
      type: "action",
      ref: `move ${sitting.moves.length}`,
      ...anyMove(sitting.game, message.choices, dice),
    };
    setTimeout(send, dice.roll(40), sitting.pending);
  });
  socket.on("error", () => undefined);
  return new Promise((resolve) => socket.on("close", resolve)).then(() => clearTimeout(silence));
}

function anyMove(game, choices, dice) {
  const slow = SLOW_CHOICES[`../games/${game}/slow-choices.ts`] ?? [];
  const { id, input } = pick(
    choices.filter((choice) => !slow.includes(choice.id)),
    dice,
  );
  return {
    choice: id,
    ...(input?.kind === "text"
      ? { text: pick(input.suggestions, dice) }
      : input && { amount: input.min }),
  };
}

/** No answered move is missing or doubled, each event came once and in order, and each game replays to its stored state. */
export async function expectNothingLost(store, { sittings }) {
  const [sessions, entries, documents] = await queryAt(
    store,
    "select id, record, progress from sessions",
    "select * from entries order by session_id, revision",
    "select * from documents",
  );
  expect(
    new Set(sittings.filter(({ moves }) => moves.length > 0).map(({ game }) => game)).size,
  ).toBe(GAMES.length);

  for (const { id, heard, moves: answered } of sittings) {
    const { game, seed, began, match } = sessionIn(sessions.find((row) => row.id === id));
    const own = entries.filter(({ session_id }) => session_id === id);
    const moves = own.flatMap((row) => JSON.parse(row.moves));
    expect(moves.filter(({ by }) => !by).map(({ choice }) => choice)).toEqual(answered);
    expect(heard).toEqual(heardBy(0, own.flatMap(toldIn)));

    const used = documents.filter(({ hash }) => began.setup.documents?.includes(hash));
    const replay = {
      seed,
      ...began,
      moves,
      documents: Object.fromEntries(used.map(({ hash, text }) => [hash, text])),
    };
    const replayed = replayMatch(
      GAMES.find((one) => one.id === game),
      replay,
    );
    expect(JSON.parse(JSON.stringify(replayed.match))).toEqual(match);
  }
}
