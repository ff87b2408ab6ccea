import { once } from "node:events";
import { connect as connectTcp } from "node:net";
import { text } from "node:stream/consumers";
import { pino } from "pino";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { buildApp } from "../../server/app.ts";
import { readConfig } from "../../server/platform/config.ts";
import { MAX_SOCKETS } from "../../server/platform/http/socket-caps.ts";
import { MAX_BYTES_BEHIND } from "../../server/platform/http/sockets.ts";
import { expectProblem } from "../support/caller.ts";
import { FIXTURE_GAMES } from "../support/games.ts";
import { freshStore, openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

const many = (count, make) => Promise.all(Array.from({ length: count }, make));
const refusalsIn = (logs) =>
  logs.map((line) => JSON.parse(line)).filter(({ msg }) => msg === "refused for load");

/** For a limit that would take too many sockets or bytes to reach. */
function lower(limits, lowered) {
  const usual = { ...limits };
  Object.assign(limits, lowered);
  onTestFinished(() => void Object.assign(limits, usual));
}

/** Begins a request, and sends no more of it. */
function begin(port, start) {
  const socket = connectTcp(port, "127.0.0.1");
  onTestFinished(() => void socket.destroy());
  socket.write(start);
  return socket;
}

async function openApp(settings = {}) {
  const logs = [];
  const log = pino({}, { write: (line) => logs.push(line) });
  const config = readConfig({ ...(await freshStore()), ...settings });
  const app = await buildApp(config, { games: FIXTURE_GAMES, log });
  onTestFinished(() => app.close());
  return { app, logs };
}

describe("sockets", () => {
  it("have room for a class of forty with six tabs each, but not for more that say nothing", async () => {
    const hall = await openHall();
    const pupils = await many(40, () => hall.open());
    const open = (_, tab = 0) => connect(hall.url, `${pupils[tab % 40].path}/stream`);
    const tabs = await many(250, open);
    await expect(open()).rejects.toThrow("429");
    expect(refusalsIn(hall.logs)).toMatchObject([{ code: "rate_limited", address: "127.0.0.1" }]);

    tabs.forEach((line, tab) => line.send({ type: "hello", token: pupils[tab % 40].token }));
    for (const line of tabs) expect((await line.next()).type).toBe("update");
    await open();
  });

  it("are capped for a player, until one closes", async () => {
    const hall = await openHall();
    const pip = await hall.open();
    const [first] = await many(50, () => follow(hall, pip));
    const extra = await follow(hall, pip);
    expect(extra.heard).toMatchObject([{ status: 429, retryAfter: 3 }]);
    expect(await extra.closed).toBe(1013);
    const { id } = (await hall.get("/me", pip.token)).body;
    expect(refusalsIn(hall.logs)).toMatchObject([{ player: id }]);

    first.socket.close();
    await expect.poll(async () => (await follow(hall, pip)).heard[0].type).toBe("update");
  });

  it.each([
    ["address", "429"],
    ["silent", "503"],
    ["all", "503"],
  ])("past the cap %s get %s, unless RATE_LIMIT is off", async (cap, status) => {
    lower(MAX_SOCKETS, { [cap]: 2 });
    const [hall, unlimited] = [await openHall(), await openHall({ RATE_LIMIT: "off" })];
    const open = ({ url }) => connect(url, "/sessions/any/stream");
    await many(3, () => open(unlimited));

    const [first] = await many(2, () => open(hall));
    await expect(open(hall)).rejects.toThrow(status);
    first.socket.terminate();
    await vi.waitFor(() => open(hall));
  });

  it("that stop reading are dropped once too much waits for them all", async () => {
    lower(MAX_BYTES_BEHIND, { each: Infinity, all: 1000 });
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const hall = await openHall();
    const pip = await hall.open({ game: "counting" });
    (await follow(hall, pip)).socket.pause();

    let connected = true;
    for (let shouts = 0; connected && shouts < 100; shouts++) {
      connected = (await pip.act("shout").expect(200)).body.seats[0].connected;
      vi.advanceTimersByTime(shouts < 30 ? 1000 : 0);
    }
    expect(connected).toBe(false);
    expect(refusalsIn(hall.logs)).toMatchObject([{ code: "too_slow" }]);
  });
});

it("ends a request whose headers or body stop coming, each by its own timeout", async () => {
  const { app, logs } = await openApp();
  const { server } = app;
  expect([server.headersTimeout, server.requestTimeout]).toEqual([10_000, 30_000]);
  Object.assign(server, { headersTimeout: 100, requestTimeout: 300 });
  await app.listen({ host: "127.0.0.1", port: 0 });

  const head = "POST /sessions HTTP/1.1\r\nHost: hall\r\n";
  const starts = ["", head, `${head}Content-Length: 100\r\n\r\n{`];
  const answers = await Promise.all(
    starts.map((start) => text(begin(server.address().port, start))),
  );
  for (const answer of answers) expect(answer).toMatch(/^HTTP\/1.1 408 .*"too_slow"/s);
  expect(refusalsIn(logs)).toMatchObject([{ code: "too_slow", address: "127.0.0.1" }]);
});

it("takes no more large bodies from an address that has 64 MiB on their way", async () => {
  const hall = await openHall();
  const head = `POST /text HTTP/1.1\r\nHost: hall\r\nExpect: 100-continue\r\nContent-Length: ${2 * 1024 * 1024}\r\n\r\n`;
  const slow = await many(32, () => begin(new URL(hall.url).port, head));
  await Promise.all(slow.map((socket) => once(socket, "data")));

  const send = (size) => hall.post("/text", "a".repeat(size));
  await expectProblem(send(70_000), 429, "rate_limited", "large files");
  await send(60_000).expect(200);
  slow[0].destroy();
  await vi.waitFor(() => send(1_500_000).expect(200), { timeout: 20_000 });
  await send(1_500_000).expect(200);
});

it.each([
  ["127.0.0.1", "198.51.100.1, 203.0.113.7", "203.0.113.7"],
  ["172.18.0.2", "198.51.100.1, 203.0.113.7, 10.0.0.9", "203.0.113.7"],
  ["203.0.113.7", "198.51.100.1", "203.0.113.7"],
])(
  "with TRUST_PROXY=true, takes a request from %s for %s to be from %s",
  async (remoteAddress, forwarded, address) => {
    const { app, logs } = await openApp({ TRUST_PROXY: "true" });
    const headers = { "x-forwarded-for": forwarded };
    const payload = "a".repeat(70_000);
    await app.inject({ method: "POST", url: "/sessions", remoteAddress, headers, payload });
    expect(refusalsIn(logs)).toMatchObject([{ address }]);
  },
);
