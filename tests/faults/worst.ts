import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { seededDice } from "../../shared/engine/dice.ts";
import { freePort } from "../support/cluster.ts";
import { serve } from "../support/command.ts";
import { startCrowd } from "./crowd.ts";
import { startProxy } from "./proxy.ts";

export const KILLS = Number(process.env.KILLS ?? 100);

/** Servers on one store behind a proxy, a crowd at play, and the ways to do them harm. */
export async function setTheScene(store, count, seed, ...flags) {
  const dice = seededDice(seed);
  const ports = [];
  while (ports.length < count) ports.push(await freePort());
  const start = (port) =>
    serve({ ...store, PORT: String(port), LOG_LEVEL: "silent", TURN_SECONDS: "2" }, ...flags);
  const servers = await Promise.all(ports.map(start));
  const proxy = await startProxy(ports, seededDice(`proxy ${seed}`));
  const crowd = startCrowd(proxy.url);

  async function untilPlayGoesOn(moves = 20) {
    const goal = crowd.answered() + moves;
    await expect
      .poll(crowd.answered, { timeout: 60_000, interval: 10 })
      .toBeGreaterThanOrEqual(goal);
  }

  /** Cuts a connection, and then at some random moment kills a server and starts another. */
  async function killOne() {
    await untilPlayGoesOn(5);
    proxy.cutOne();
    await sleep(dice.roll(300));
    const index = dice.roll(count) - 1;
    servers[index].child.kill("SIGKILL");
    expect(await servers[index].ended).toMatchObject({ code: null, stderr: "" });
    servers[index] = await start(ports[index]);
  }

  return { servers, crowd, killOne, untilPlayGoesOn };
}
