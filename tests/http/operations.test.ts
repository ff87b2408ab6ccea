import { describe, expect, it } from "vitest";
import { buildApp } from "../../server/app.ts";
import { readConfig } from "../../server/platform/config.ts";
import { ALLOWANCES } from "../../server/platform/http/allowances.ts";
import { expectProblem } from "../support/caller.ts";
import { FIXTURE_GAMES } from "../support/games.ts";
import { freshStore, openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

it("reports its health and its metrics", async () => {
  const hall = await openHall();
  await hall.get("/healthz").expect(200, { status: "ok" });
  await hall.get("/readyz").expect(200, { status: "ok" });
  const pip = await hall.open();
  await pip.playOn(2);
  await follow(hall, pip);

  const { text } = await hall.get("/metrics").expect(200);
  expect(text).toContain('guildhall_moves_total{game="orchard"} 2');
  expect(text).toContain("guildhall_live_sessions 1");
  expect(text).toContain("guildhall_sockets 1");
  expect(text).not.toContain(pip.id);
});

it("describes its routes in OpenAPI, with no dangling reference", async () => {
  const hall = await openHall();
  const { body, text } = await hall.get("/openapi.json").expect(200);

  expect(Object.keys(body.paths)).toEqual(
    expect.arrayContaining([
      "/games",
      "/sessions",
      "/sessions/{id}/action",
      "/sessions/{id}/stream",
    ]),
  );
  const references = [...text.matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
  expect(references).toContain("Problem");
  expect(Object.keys(body.components.schemas)).toEqual(expect.arrayContaining(references));
  await hall.get("/docs").expect(200).expect("content-type", /html/);
});

it("serves the client on every page's address, and caches only its hashed files", async () => {
  const hall = await openHall();
  const { text } = await hall.get("/play/anything").expect(200).expect("cache-control", "no-store");
  const [script] = text.match(/\/assets\/[^"]+\.js/);

  await hall
    .get(script)
    .expect(200)
    .expect("cache-control", /immutable/);
  for (const encoding of ["br", "gzip"]) {
    await hall
      .call("head", script)
      .set("accept-encoding", encoding)
      .expect("content-encoding", encoding)
      .expect("vary", /accept-encoding/i);
  }
  await hall
    .get("/nowhere")
    .accept("text/html")
    .expect(404, text.replace("/play/anything", "/nowhere"));
  await expectProblem(hall.get("/embed/chess"), 404, "unknown_game");
});

it("logs no token, even one sent in a URL, and stores none", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  await pip.playOn(1);
  await pip.get(`/events?token=${pip.token}`).expect(400);
  await hall.get(`/${pip.token}`).expect(404);
  await follow(hall, pip);

  expect(hall.logs.join("")).toContain("/sessions/:id/action");
  expect(JSON.stringify([hall.logs, await hall.stored()])).not.toContain(pip.token);
});

describe("headers", () => {
  it("allow no inline script, no framing and no other origin by default", async () => {
    const { headers } = await (
      await openHall()
    )
      .get("/embed/orchard")
      .set("origin", "https://a.test")
      .expect(200);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|upgrade-insecure/);
    expect(headers).toMatchObject({
      "x-frame-options": "DENY",
      "x-content-type-options": "nosniff",
    });
    expect(headers["access-control-allow-origin"]).toBeUndefined();
  });

  it("let FRAME_ANCESTORS frame the embed, and nothing else", async () => {
    const hall = await openHall({ FRAME_ANCESTORS: "https://a.test, https://*.b.test/" });
    const { headers } = await hall.get("/embed/orchard").expect(200);
    expect(headers["content-security-policy"]).toMatch(
      /frame-ancestors https:\/\/a.test https:\/\/\*.b.test$/,
    );
    expect(headers["x-frame-options"]).toBeUndefined();
    await hall.get("/").expect("content-security-policy", /frame-ancestors 'none'/);
  });

  it("let CORS_ORIGINS call, and read refusals too", async () => {
    const hall = await openHall({ CORS_ORIGINS: "https://a.test" });
    const allowed = async (request, origin) =>
      (await request.set("origin", origin)).headers["access-control-allow-origin"];

    expect(await allowed(hall.call("options", "/sessions"), "https://a.test")).toBe(
      "https://a.test",
    );
    expect(await allowed(hall.get("/sessions", "bad"), "https://a.test")).toBe("https://a.test");
    expect(await allowed(hall.get("/games"), "https://b.test")).toBeUndefined();
  });
});

describe("rate limits", () => {
  it("count a player as themselves, even on a route that needs no token", async () => {
    const hall = await openHall();
    const [pip, mo] = [await hall.enrol("Pip"), await hall.enrol("Mo")];
    const guess = (token) => hall.post("/login", { code: "WRONG" }, token);
    await Promise.all(
      Array.from({ length: ALLOWANCES.playersCode.max }, () => guess(pip.token).expect(401)),
    );
    await guess(pip.token).expect(429);
    await guess(mo.token).expect(401);
    await guess().expect(401);
    await hall.get("/games", "an ended token").expect(200);
  });

  async function afterFlood(settings, headers = {}) {
    const app = await buildApp(
      readConfig({ ...(await freshStore()), LOG_LEVEL: "silent", ...settings }),
      { games: FIXTURE_GAMES },
    );
    const open = (extra) =>
      app.inject({
        method: "POST",
        url: "/sessions",
        headers: extra,
        payload: { game: "orchard" },
      });
    const flood = await Promise.all(Array.from({ length: ALLOWANCES.opening.max }, () => open()));
    expect(new Set(flood.map(({ statusCode }) => statusCode))).toEqual(new Set([201]));

    const answer = await open(headers);
    await app.close();
    return answer;
  }

  it("stop a flood of new games, whatever address it claims, and say when to come back", async () => {
    const answer = await afterFlood({}, { "x-forwarded-for": "192.0.2.1" });
    expect(answer.json()).toMatchObject({ status: 429, code: "rate_limited" });
    expect(Number(answer.headers["retry-after"])).toBeGreaterThan(0);
  });

  it("count each address behind a trusted proxy", async () => {
    expect(
      (await afterFlood({ TRUST_PROXY: "true" }, { "x-forwarded-for": "192.0.2.1" })).statusCode,
    ).toBe(201);
  });

  it("can be turned off", async () => {
    expect((await afterFlood({ RATE_LIMIT: "off" })).statusCode).toBe(201);
  });
});

it("answers a request that offers HTTP/2, as curl and Java do, as any other", async () => {
  const hall = await openHall();
  const offer = {
    connection: "Upgrade, HTTP2-Settings",
    upgrade: "h2c",
    "http2-settings": "AAMAAABk",
  };
  await hall.get("/games").set(offer).expect(200);
  const { body } = await hall.post("/sessions", { game: "counting" }).set(offer).expect(201);
  expect(body.game).toBe("counting");
});
