import { once } from "node:events";
import WebSocket from "ws";

/** JSON both ways. Gives the way to send. */
export async function openSocket(url, hear) {
  const socket = new WebSocket(url).on("message", (data) => hear(JSON.parse(data)));
  await once(socket, "open");
  return (message) => socket.send(JSON.stringify(message));
}
