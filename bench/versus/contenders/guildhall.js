import { randomUUID } from "node:crypto";
import { endless } from "../rules.js";
import { openSocket } from "./socket.js";

/** The product as `guildhall serve` runs it, storing every move. Only the rate limits are off. */
export async function serve(port, where) {
  const { tuneProcess } = await import("../../../dist/server/platform/tune-process.js");
  const { startServer } = await import("../../../dist/server/index.js");
  const store = where.startsWith("postgres:") ? { DATABASE_URL: where } : { DATA_DIR: where };
  const settings = { PORT: String(port), ...store, RATE_LIMIT: "off", LOG_LEVEL: "error" };
  await startServer({ settings, games: [endless], metrics: tuneProcess() });
}

export async function join(port, hear) {
  const opened = await fetch(`http://127.0.0.1:${port}/sessions`, { method: "POST" });
  const { id, token } = await opened.json();
  const send = await openSocket(`ws://127.0.0.1:${port}/sessions/${id}/stream`, hear);
  send({ type: "hello", token });
  return (action) => send({ type: "action", ref: randomUUID(), ...action });
}
