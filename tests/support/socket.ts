import { once } from "node:events";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** A real WebSocket whose messages are read one at a time. */
export async function connect(url, path, options = {}) {
  const socket = new WebSocket(url.replace("http", "ws") + path, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  let read = 0;

  socket.on("message", (data) => heard.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");

  const line = {
    socket,
    heard,
    closed,
    send: (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message)),
    async next(wanted = () => true) {
      for (;;) {
        if (read === heard.length) await once(socket, "message");
        const message = heard[read++];
        if (wanted(message)) return message;
      }
    },
    ask(message) {
      line.send(message);
      return line.next(({ ref }) => ref === message.ref);
    },
    events: () => heard.flatMap(({ events = [] }) => events),
  };
  return line;
}

/** Connects, says hello, and waits until it has caught up. */
export async function follow(hall, { path, token }, after = undefined) {
  const line = await connect(hall.url, `${path}/stream`);
  line.send({ type: "hello", token, after });
  await line.next(({ more }) => !more);
  return line;
}
