import { expect, it, onTestFinished } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { startCluster } from "../support/cluster.ts";
import { freshFolder } from "../support/folders.ts";
import { playToEnd, setOut, texts } from "../support/party.ts";
import { queryAt } from "../support/queries.ts";
import { counting, FIXTURE_GAMES } from "../support/games.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";
import { expectNothingLost, untilTheTimerHasMoved } from "./audit.ts";
import { startPooler, withPort } from "./pooler.ts";
import { startProxy } from "./proxy.ts";
import { KILLS, setTheScene } from "./worst.ts";

const KILLS_AN_OUTAGE = 20;

async function ownCluster() {
  const cluster = await startCluster();
  onTestFinished(cluster.stop);
  return cluster;
}

/** Opening it holds the event loop, so that its player's next changes are throttled. */
const costly = {
  ...counting,
  id: "costly",
  start() {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    return counting.start();
  },
};

const hallAt = (DATABASE_URL, more) =>
  openHall({ DATA_DIR: freshFolder(), DATABASE_URL, ...more }, [...FIXTURE_GAMES, costly]);

it(`loses nothing as one of two servers is killed ${KILLS} times, a connection goes silent, and the pooler and the database crash`, async () => {
  const cluster = await ownCluster();
  const pooler = await startPooler(cluster.url, "session");
  const wire = await startProxy([pooler.port]);
  const through = { DATABASE_URL: withPort(cluster.url, wire.port) };
  const { servers, crowd, killOne, untilPlayGoesOn } = await setTheScene(through, 2, "pair");

  async function outage(begin, end) {
    const refused = crowd.unavailable;
    await begin();
    await expect.poll(() => crowd.unavailable).toBeGreaterThan(refused);
    await end();
    await untilPlayGoesOn();
  }
  for (let kill = 0; kill < KILLS; kill++) {
    await killOne();
    if (kill % KILLS_AN_OUTAGE !== 0) continue;
    await outage(cluster.crash, cluster.start);
    await outage(pooler.kill, pooler.start);
    await wire.silenceAt("commit\0");
    await outage(() => wire.silenceAt("store_steps("), untilPlayGoesOn);
  }
  const store = { DATABASE_URL: cluster.url };
  await untilTheTimerHasMoved(store);
  await crowd.stop();
  for (const server of servers) await server.get("/readyz").expect(200);
  await expectNothingLost(store, crowd);
});

it("gives up a connection that goes silent before a commit, and holds up no other game meanwhile, even of a throttled player", async () => {
  const cluster = await ownCluster();
  const wire = await startProxy([new URL(cluster.url).port]);
  const [one, two] = [await hallAt(withPort(cluster.url, wire.port)), await hallAt(cluster.url)];
  const pip = await one.open({ game: "costly" });

  let answered = false;
  const silenced = wire.silenceAt("commit\0");
  const doomed = one
    .post("/sessions", { game: "counting" }, pip.token)
    .timeout(15_000)
    .then((answer) => {
      answered = true;
      return answer;
    });
  await silenced;
  for (const hall of [one, two]) {
    await playToEnd(await setOut(hall, 2));
    await hall.playerIn(pip.welcome).act("whisper").expect(200);
  }
  expect(answered).toBe(false);

  expect((await doomed).body).toMatchObject({ status: 503, code: "store_unavailable" });
  // The abandoned transaction held this player, and PostgreSQL has ended it.
  await two.open({ game: "counting" }, pip.token);
  expect((await two.get("/sessions", pip.token)).body.sessions).toHaveLength(2);
});

it("is not ready while it can read but not write", async () => {
  const cluster = await ownCluster();
  const hall = await hallAt(cluster.url);
  const readOnly = (value) =>
    queryAt(
      { DATABASE_URL: cluster.url },
      `alter system set default_transaction_read_only = ${value}`,
      "select pg_reload_conf()",
    );
  const readiness = async () => (await hall.get("/readyz")).status;

  await readOnly("on");
  await expect.poll(readiness).toBe(503);
  await expectProblem(hall.get("/sessions/none"), 404, "unknown_session");
  await readOnly("off");
  await expect.poll(readiness).toBe(200);
});

it.each([
  ["listening directly", (url) => ({ DATABASE_LISTEN_URL: url })],
  ["with every notice lost", () => ({})],
])("plays through PgBouncer in transaction mode, %s", async (_how, listening) => {
  const cluster = await ownCluster();
  const { url } = await startPooler(cluster.url, "transaction");
  const [one, two] = [
    await hallAt(url, listening(cluster.url)),
    await hallAt(url, listening(cluster.url)),
  ];

  const party = await setOut(one, 2);
  const line = await follow(two, party[1]);
  await playToEnd(party);
  const story = texts(await party[1].story());
  await expect.poll(() => texts(line.events())).toEqual(story);
});
