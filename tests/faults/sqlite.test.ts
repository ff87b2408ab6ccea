import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, it } from "vitest";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";
import { connect, follow } from "../support/socket.ts";
import { expectNothingLost, untilTheTimerHasMoved } from "./audit.ts";
import { KILLS, setTheScene } from "./worst.ts";

it(`loses nothing through ${KILLS} SIGKILLs and as many cut sockets`, async () => {
  const store = { DATA_DIR: freshFolder() };
  const { crowd, killOne } = await setTheScene(store, 1, "kills");
  for (let kill = 0; kill < KILLS; kill++) await killOne();
  await untilTheTimerHasMoved(store);
  await crowd.stop();
  await expectNothingLost(store, crowd);
});

it("answers 503 while the disk is full or the database locked, shrugs off rude clients, and plays on", async () => {
  const store = { DATA_DIR: freshFolder() };
  const { servers, crowd, untilPlayGoesOn } = await setTheScene(
    store,
    1,
    "outages",
    "--game",
    fileOf("counting"),
  );
  const [server] = servers;

  async function outage(begin, end) {
    await untilPlayGoesOn();
    const refused = crowd.unavailable;
    begin();
    await expect.poll(() => crowd.unavailable, { timeout: 60_000 }).toBeGreaterThan(refused);
    end();
    await untilPlayGoesOn();
  }

  const rude = await server.open({ game: "counting" });
  const mute = await connect(server.url, `${rude.path}/stream`);
  const [deaf, flooder] = [await follow(server, rude), await follow(server, rude)];
  deaf.socket.pause();
  for (let count = 0; count < 1000; count++)
    flooder.send({ type: "action", ref: `r${count}`, amount: 1 });
  await untilPlayGoesOn();
  const lastAnswer = flooder.next(({ ref }) => ref === "r999");
  expect(await Promise.race([lastAnswer, flooder.closed])).toMatchObject({ turn: 1000 });

  // To the server, a limit on the size of its files is a full disk.
  const limit = (size) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:unlimited`]);
  await outage(
    () => limit(4096),
    () => limit("unlimited"),
  );

  const rival = new DatabaseSync(join(store.DATA_DIR, "guildhall.sqlite"), { timeout: 30_000 });
  await outage(
    () => rival.exec("begin immediate"),
    () => rival.close(),
  );

  expect(await mute.closed).toBe(4400);
  await crowd.stop();
  await expectNothingLost(store, crowd);
});
