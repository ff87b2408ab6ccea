import { randomInt, randomUUID } from "node:crypto";
import { endless } from "../endless.js";
import { openSocket } from "./socket.js";

/** The product as `guildhall serve` runs it, storing every move. Only the rate limits are off. */
export async function serve(port, where, only) {
  const { tuneProcess } = await import("../../../dist/server/platform/tune-process.js");
  const metrics = tuneProcess();
  const { startServer } = await import("../../../dist/server/index.js");
  const { builtInGames } = await import("../../../dist/server/games/registry.js");
  const store = where.startsWith("postgres:") ? { DATABASE_URL: where } : { DATA_DIR: where };
  const settings = { PORT: String(port), ...store, RATE_LIMIT: "off", LOG_LEVEL: "error" };
  const loaded = only
    ? [(await import(`../../../dist/server/games/${only}/plugin.js`)).plugin]
    : await builtInGames();
  const games = loaded.map((game) => (game.id === endless.id ? endless : game));
  await startServer({ settings, games, metrics });
}

/** Each player keeps their token from game to game. With `routed`, a party's sockets all go to one server. */
export async function open({ ports, game, players, routed, patches = true }) {
  const anyPort = () => ports[randomInt(ports.length)];
  const [host, ...friends] = players;
  const { id, code } = await post(anyPort(), "/sessions", host, { game, seats: players.length });
  const home = ports[parseInt(id.slice(0, 6), 16) % ports.length];
  await Promise.all(friends.map((friend) => post(anyPort(), "/sessions/join", friend, { code })));

  return players.map((player) => {
    let [choices, turn] = [];
    const url = `ws://127.0.0.1:${routed ? home : anyPort()}/sessions/${id}/stream`;
    const { send, close } = openSocket(url, (message) => {
      if (message.type === "error" && !(message.ref && message.status < 500))
        throw new Error(message.detail);
      const fields = message.type === "patch" ? (message.changed ?? {}) : message;
      turn = fields.turn ?? turn;
      choices = fields.choices ?? choices;
      // Starting the game is no move, so it has no ref.
      const isLobby = choices[0]?.id === "start";
      if (isLobby && message.type === "update" && message.events.length > 0)
        send({ type: "action", choice: "start" });
      if (!isLobby)
        player.hear({ choices, turn, result: fields.result, answer: message.ref !== undefined });
    });
    send({ type: "hello", token: player.token, ...(patches && { patches }) });
    return { send: (action) => send({ type: "action", ref: randomUUID(), ...action }), close };
  });
}

async function post(port, path, player, body) {
  const headers = player.token ? { authorization: `Bearer ${player.token}` } : {};
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
  const welcome = await response.json();
  if (!response.ok) throw new Error(welcome.detail);
  player.token ??= welcome.token;
  return welcome;
}
