import { expect, it, onTestFinished } from "vitest";
import { startCluster } from "../support/cluster.ts";
import { expectNothingLost } from "./crowd.ts";
import { KILLS, setTheScene } from "./worst.ts";

const KILLS_A_CRASH = 20;

it(`loses nothing as one of two servers is killed ${KILLS} times, and the database crashes`, async () => {
  const cluster = await startCluster();
  onTestFinished(cluster.stop);
  const store = { DATABASE_URL: cluster.url };
  const { servers, crowd, killOne, untilPlayGoesOn } = await setTheScene(store, 2, "pair");

  for (let kill = 0; kill < KILLS; kill++) {
    await killOne();
    if (kill % KILLS_A_CRASH !== 0) continue;

    const refused = crowd.unavailable;
    cluster.crash();
    await expect.poll(() => crowd.unavailable).toBeGreaterThan(refused);
    cluster.start();
    await untilPlayGoesOn();
  }
  await crowd.stop();
  for (const server of servers) await server.get("/readyz").expect(200);
  await expectNothingLost(store, crowd);
});
