import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { begin, play, updateFor } from "../rules.js";

const require = createRequire(import.meta.url);

/** At its fastest: in memory, with no undo, and WebSockets only. */
export async function serve(port) {
  const { Server } = require("boardgame.io/server");
  const games = ["training", "expedition"].map((name) => ({
    name,
    setup: () => begin(name, randomUUID()),
    moves: {
      act: {
        move: ({ G, playerID }, action) => play(name, G.match, Number(playerID), action),
        client: false,
        ignoreStaleStateID: true,
      },
    },
    turn: { activePlayers: { all: null } },
    playerView: ({ G, playerID }) => updateFor(name, G, Number(playerID)),
    disableUndo: true,
  }));
  const { app } = Server({ games, origins: true });
  await new Promise((resolve) => app.server.listen(port, "127.0.0.1", resolve));
}

/** Its protocol without its client, whose reducer would only slow the load. */
export async function open({ ports: [port], game, players }) {
  const matchID = randomUUID();
  const seats = [];
  // The first to ask makes the match, so they go one at a time.
  for (const [seat, { hear }] of players.entries()) {
    const socket = require("socket.io-client")(`ws://127.0.0.1:${port}/${game}`, {
      transports: ["websocket"],
      forceNew: true,
    });
    const playerID = String(seat);
    socket.on("update", (_match, { G }) => hear(G));
    socket.emit("sync", matchID, playerID, undefined, players.length);
    hear(
      await new Promise((resolve) => socket.once("sync", (_match, { state }) => resolve(state.G))),
    );

    function send(action) {
      const move = { type: "MAKE_MOVE", payload: { type: "act", args: [action], playerID } };
      socket.emit("update", move, 0, matchID, playerID);
    }
    seats.push({ send, close: () => socket.close() });
  }
  return seats;
}
