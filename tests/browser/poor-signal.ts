import { setTimeout as sleep } from "node:timers/promises";

const FAULTS = ["answer lost", "request lost", "delayed"];
const DELAY_MS = 800;

/**
 * Spoils one in five of a browser's calls to the server, over HTTP and over its sockets. Reads, writes and
 * moves are counted apart, so that each gets its share. Gives the list of what has been spoiled so far.
 */
export async function poorSignal(context, seed) {
  const sent = { read: seed, write: seed, move: seed };
  const spoiled = [];

  function faultFor(kind, name) {
    const count = sent[kind]++;
    if (count % 5 !== 0) return undefined;
    const fault = FAULTS[(count / 5) % FAULTS.length];
    spoiled.push(`${name}: ${fault}`);
    return fault;
  }

  await context.route("**", async (route, request) => {
    if (request.resourceType() !== "fetch") return route.fallback();
    const name = `${request.method()} ${new URL(request.url()).pathname}`;
    const fault = faultFor(request.method() === "GET" ? "read" : "write", name);
    if (fault === "delayed") await sleep(DELAY_MS);
    if (!fault || fault === "delayed") return route.fallback();
    // A sign-up has no token by which to know it again, so a lost answer would leave a guest with nothing.
    if (fault === "answer lost" && name !== "POST /players") await route.fetch().catch(() => {});
    return route.abort().catch(() => {});
  });

  await context.routeWebSocket(/stream/, (socket) => {
    const server = socket.connectToServer();
    let inOrder = Promise.resolve();
    let deaf = false;

    async function pass(message) {
      const fault = JSON.parse(message).type === "action" && faultFor("move", "a move");
      if (fault === "delayed") await sleep(DELAY_MS);
      deaf ||= fault === "answer lost";
      if (fault !== "request lost") server.send(message);
      if (fault === "request lost") await socket.close();
    }
    socket.onMessage((message) => (inOrder = inOrder.then(() => pass(message))));
    server.onMessage((message) => (deaf ? socket.close() : socket.send(message)));
  });
  return spoiled;
}
