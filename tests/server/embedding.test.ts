import { execFile } from "node:child_process";
import { promisify } from "node:util";
import websocket from "@fastify/websocket";
import Fastify from "fastify";
import { expect, it, onTestFinished } from "vitest";
import { guildhall, startServer } from "../../server/index.ts";
import { callerAt, expectProblem } from "../support/caller.ts";
import { freshFolder } from "../support/folders.ts";
import { counting } from "../support/games.ts";
import { connect, follow } from "../support/socket.ts";

async function hostApp({ prefix, ownSockets }) {
  const app = Fastify();
  onTestFinished(() => app.close());
  if (ownSockets) {
    await app.register(websocket);
    app.get("/echo", { websocket: true }, (socket) =>
      socket.on("message", (data) => socket.send(data)),
    );
  }
  await app.register(guildhall, {
    prefix,
    games: [counting],
    settings: { DATA_DIR: freshFolder() },
  });
  app.post("/own", async ({ body }) => ({ body }));
  app.setNotFoundHandler((_request, reply) => reply.code(404).send("the host's own"));
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  return { app, host: callerAt(url), hall: callerAt(url + (prefix ?? "")) };
}

it.each([{}, { prefix: "/hall" }, { prefix: "/hall", ownSockets: true }])(
  "plays inside another Fastify app, %j, and leaves that app's own routes as they were",
  async (how) => {
    const { host, hall } = await hostApp(how);
    const pip = await hall.open({ game: "counting" });
    const line = await follow(hall, pip);
    expect((await line.ask({ type: "action", ref: "r", choice: "whisper" })).view).toEqual({
      count: 1,
    });
    await expectProblem(pip.act({ text: "a".repeat(70_000) }), 413, "too_big");
    expect((await hall.get("/games")).body.games.map(({ id }) => id)).toEqual(["counting"]);

    const { servers, paths } = (await hall.get("/openapi.json").expect(200)).body;
    expect([servers, "/sessions" in paths]).toEqual([[{ url: how.prefix ?? "/" }], true]);
    const { headers } = await hall.post("/sessions", { game: "counting" });
    await host
      .get(headers.location)
      .expect(404)
      .expect("content-type", /problem/);

    const own = await host.call("post", "/own").type("text").send("not JSON").expect(200);
    expect([own.body, own.headers["content-security-policy"]]).toEqual([
      { body: "not JSON" },
      undefined,
    ]);
    await host.get("/nowhere").expect(404, "the host's own");
  },
);

it("keeps its limit on messages among another app's sockets, and leaves those open", async () => {
  const { host, hall } = await hostApp({ prefix: "/hall", ownSockets: true });
  const [echo, line] = [
    await connect(host.url, "/echo"),
    await follow(hall, await hall.open({ game: "counting" })),
  ];
  const big = { words: "a".repeat(20_000) };
  for (const one of [line, echo]) one.send(big);
  expect([await line.closed, await echo.next()]).toEqual([1009, big]);
});

it("refuses a list of games with a fault in it, before it touches the store", async () => {
  const start = (games) =>
    startServer({ games, settings: { PORT: 0, DATA_DIR: "/dev/null/none" } });
  await expect(start([counting, counting])).rejects.toThrow(
    'Game 2 of the list takes the id "counting"',
  );
  await expect(start([{ ...counting, act: undefined }])).rejects.toThrow(
    'lacks the function "act"',
  );
});

it("changes nothing in the process by being imported, started and stopped", async () => {
  const program = `
    import v8 from "node:v8";
    import { register } from "prom-client";
    import { z } from "zod";
    const state = () => ({
      flags: v8.cachedDataVersionTag(),
      listeners: process.eventNames().map((name) => [String(name), process.listenerCount(name)]),
      metrics: register.getMetricsAsArray().length,
      schemas: Object.keys(z.toJSONSchema(z.globalRegistry).schemas),
      environment: { ...process.env },
    });
    const before = state();
    const { startServer } = await import("guildhall");
    const server = await startServer({ settings: { PORT: 0, DATA_DIR: ${JSON.stringify(freshFolder())} } });
    await fetch(server.url + "/openapi.json");
    const after = state();
    await server.stop();
    console.log(JSON.stringify([before, after]));`;
  const { stdout } = await promisify(execFile)(process.execPath, [
    "--input-type=module",
    "-e",
    program,
  ]);
  const [before, after] = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(after).toEqual(before);
});
