import { begin, play } from "../rules.js";
import { openSocket } from "./socket.js";

/** A bare Fastify socket that runs the rules and stores nothing. */
export async function serve(port) {
  const app = (await import("fastify")).default();
  await app.register(import("@fastify/websocket"));

  app.get("/", { websocket: true }, (socket, request) => {
    let match;
    function answer(step) {
      match = step.match;
      socket.send(JSON.stringify(step.update));
    }
    socket.on("message", (data) => answer(play(match, JSON.parse(data))));
    answer(begin(request.id));
  });
  await app.listen({ port, host: "127.0.0.1" });
}

export const join = (port, hear) => openSocket(`ws://127.0.0.1:${port}/`, hear);
