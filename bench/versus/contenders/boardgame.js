import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { begin, play } from "../rules.js";

const require = createRequire(import.meta.url);

/** At its fastest: in memory, with no undo, and WebSockets only. */
export async function serve(port) {
  const { Server } = require("boardgame.io/server");
  const game = {
    name: "dungeon",
    setup: () => begin(randomUUID()),
    moves: { act: { move: ({ G }, action) => play(G.match, action), client: false } },
    playerView: ({ G }) => G.update,
    disableUndo: true,
  };
  const { app } = Server({ games: [game], origins: true });
  await new Promise((resolve) => app.server.listen(port, "127.0.0.1", resolve));
}

/** Its protocol without its client, whose reducer would only slow the load. */
export async function join(port, hear) {
  const socket = require("socket.io-client")(`ws://127.0.0.1:${port}/dungeon`, {
    transports: ["websocket"],
    forceNew: true,
  });
  const matchID = randomUUID();
  let stateID;
  function take({ G, _stateID }) {
    stateID = _stateID;
    hear(G);
  }
  socket.on("sync", (_match, { state }) => take(state));
  socket.on("update", (_match, state) => take(state));
  socket.emit("sync", matchID, "0", undefined, 1);

  return (action) => {
    const move = { type: "MAKE_MOVE", payload: { type: "act", args: [action], playerID: "0" } };
    socket.emit("update", move, stateID, matchID, "0");
  };
}
