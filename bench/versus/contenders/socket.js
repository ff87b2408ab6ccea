import WebSocket from "ws";

/** JSON both ways. What is sent before it has opened waits for that. */
export function openSocket(url, hear) {
  const socket = new WebSocket(url).on("message", (data) => hear(JSON.parse(data)));
  const send = (message) =>
    socket.readyState === WebSocket.CONNECTING
      ? socket.once("open", () => send(message))
      : socket.send(JSON.stringify(message));
  return { send, close: () => socket.close() };
}
