import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { callerAt } from "../support/caller.ts";
import { freePort } from "../support/cluster.ts";
import { freshFolder } from "../support/folders.ts";
import { openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const CADDYFILES = {
  "deploy/Caddyfile": read("deploy/Caddyfile"),
  "the hosting page's Caddyfile": /^games\.example\.org \{.*?^\}/ms.exec(
    read("docs/hosting.md"),
  )[0],
};

const FORGED = { "x-forwarded-for": "203.0.113.9" };

/** Runs the file as it is, but for its addresses, which all become loopback. */
async function startCaddy(caddyfile, ...halls) {
  const port = await freePort();
  const site = caddyfile
    .replace(/^\S+ \{$/m, `http://:${port} {`)
    .replace(
      /(?<=reverse_proxy )[\w.: ]+:3000/,
      halls.map(({ url }) => new URL(url).host).join(" "),
    );
  expect(site).not.toMatch(/:3000\b|example/);
  const folder = freshFolder();
  const options = "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n";
  writeFileSync(join(folder, "Caddyfile"), options + site);

  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  await once(caddy, "spawn").catch(() => {
    throw new Error("This needs Caddy: install it, so that caddy is on PATH.");
  });
  const ended = once(caddy, "exit");
  onTestFinished(async () => {
    caddy.kill("SIGKILL");
    await ended;
  });

  const proxy = callerAt(`http://127.0.0.1:${port}`);
  await expect.poll(async () => (await proxy.get("/readyz")).status).toBe(200);
  return proxy;
}

/** Sends the path exactly as it is spelt, where a URL would tidy it. */
async function showsMetrics({ url }, path) {
  const [response] = await once(request(url, { path }).end(), "response");
  return (await response.toArray()).join("").includes("guildhall_sockets");
}

describe.each(Object.entries(CADDYFILES))("behind %s", (_name, caddyfile) => {
  it("plays, hides the metrics, and believes no forged address", async () => {
    const hall = await openHall({ TRUST_PROXY: "true" });
    const proxy = await startCaddy(caddyfile, hall);

    const pip = await proxy.open({ game: "counting" });
    const line = await follow(proxy, pip);
    await pip.act({ amount: 2 }).expect(200);
    expect((await line.ask({ type: "action", ref: "r", amount: 3 })).view).toEqual({ count: 5 });
    expect((await proxy.get("/me/export", pip.token)).body.sessions[0].events).toHaveLength(5);
    await proxy.post("/text", "a".repeat(3_000_000)).expect(200);

    const reaching = [
      "/metrics",
      "/metrics/",
      "/metrics?x",
      "/%6detrics",
      "/metric%73/",
      "/metrics#x",
      `${proxy.url}/metrics`,
    ];
    const others = [
      "//metrics",
      "/METRICS",
      "/metrics;x",
      "/x/../metrics",
      "/./metrics",
      "/%2fmetrics",
      "/%256detrics",
      "/metrics//",
    ];
    for (const path of reaching) expect(await showsMetrics(hall, path), path).toBe(true);
    for (const path of [...reaching, ...others])
      expect(await showsMetrics(proxy, path), path).toBe(false);

    // Both refusals are logged with the address that the limits go by.
    await proxy.post("/sessions", "a".repeat(70_000)).set(FORGED).expect(413);
    const headers = { ...FORGED, authorization: `Bearer ${pip.token}` };
    for (let tabs = 1; tabs <= 50; tabs++)
      await (await connect(proxy.url, `${pip.path}/stream`, { headers })).next();
    const refusals = hall.logs
      .map((text) => JSON.parse(text))
      .filter(({ msg }) => msg === "refused for load");
    expect(refusals).toMatchObject([
      { code: "too_big", address: "127.0.0.1" },
      { code: "rate_limited", address: "127.0.0.1" },
    ]);
  });
});

it("sends all of a session's requests to one server, and uses both", async () => {
  const one = await openHall();
  const halls = [one, await openHall(one.store)];
  const proxy = await startCaddy(CADDYFILES["deploy/Caddyfile"], ...halls);
  const requestsAt = () =>
    halls.map(({ logs }) => logs.filter((line) => line.includes('"route":"/sessions/:id')).length);

  const homes = new Set();
  for (let game = 0; game < 30 && homes.size < 2; game++) {
    const pip = await proxy.open({ game: "counting" });
    const before = requestsAt();
    await pip.act("whisper").expect(200);
    for (let looks = 0; looks < 2; looks++) await Promise.all([pip.look(), pip.story()]);

    const taken = () => requestsAt().map((count, index) => count - before[index]);
    await expect.poll(() => taken().toSorted()).toEqual([0, 5]);
    homes.add(taken().indexOf(5));
  }
  expect(homes.size).toBe(2);
});
