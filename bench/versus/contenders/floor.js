import { randomUUID } from "node:crypto";
import { begin, play, updateFor } from "../rules.js";
import { openSocket } from "./socket.js";

/** A bare Fastify socket that runs the rules and stores nothing. */
export async function serve(port) {
  const app = (await import("fastify")).default();
  await app.register(import("@fastify/websocket"));
  const parties = new Map();

  app.get("/:game/:size/:id/:seat", { websocket: true }, (socket, { params }) => {
    const { game, id } = params;
    const party = parties.get(id) ?? { sockets: [], count: 0 };
    function answer(step) {
      party.match = step.match;
      party.sockets.forEach((one, seat) => one.send(JSON.stringify(updateFor(game, step, seat))));
    }
    const seat = Number(params.seat);
    party.sockets[seat] = socket;
    parties.set(id, party);
    socket.on("message", (data) => answer(play(game, party.match, seat, JSON.parse(data))));
    socket.on("close", () => parties.delete(id));
    if (++party.count === Number(params.size)) answer(begin(game, id));
  });
  await app.listen({ port, host: "127.0.0.1" });
}

export function open({ ports: [port], game, players }) {
  const url = `ws://127.0.0.1:${port}/${game}/${players.length}/${randomUUID()}`;
  return Promise.all(players.map(({ hear }, seat) => openSocket(`${url}/${seat}`, hear)));
}
