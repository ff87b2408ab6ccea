import { pino } from "pino";
import { expect, it, onTestFinished } from "vitest";
import { dealPool, HAND } from "../../../server/games/expedition/pool.ts";
import { openStore } from "../../../server/platform/store/store.ts";
import { revisionOf } from "../../../server/games/expedition/rooms/revision.ts";
import { publish } from "../../../server/games/expedition/rooms/save-room.ts";
import { blankRoom } from "../../../server/games/expedition/rooms/repository.ts";
import { seededDice } from "../../../shared/engine/dice.ts";
import { drawRooms } from "../../../shared/games/expedition/rules/draw-rooms.ts";
import { openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { meritOf } from "../../../shared/games/expedition/rules/ratings.ts";
import { freshFolder } from "../../support/folders.ts";
import { roomCalled } from "./workshop.ts";

/** A library whose first rooms have these [stars, votes], and whose others are unrated. */
async function libraryOf(size, ratings = []) {
  const store = await openStore({ DATA_DIR: freshFolder() }, pino({ level: "silent" }));
  onTestFinished(() => store.close());
  const xml = roomCalled("Room");
  const revision = revisionOf(openRoom(xml));

  await store.write(async (db) => {
    for (let index = 0; index < size; index++) {
      const [stars, votes] = ratings[index] ?? [0, 0];
      const room = { ...blankRoom(`r${index}`, "Room"), merit: meritOf(stars * votes, votes) };
      await publish(
        db,
        await db.insertInto("rooms").values(room).returningAll().executeTakeFirst(),
        xml,
        revision,
      );
    }
  });
  return (dice) => store.read((db) => dealPool(db, dice));
}

function count(hands) {
  const counts = {};
  for (const { id } of hands.flat()) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

it("prefers better-rated rooms over 10,000 draws, and starves none", async () => {
  const deal = await libraryOf(50, [
    [5, 1],
    [1, 1],
    [4, 50],
    [5, 20],
    [1, 20],
  ]);
  const pool = await deal(seededDice("deal"));
  const draws = count(
    Array.from({ length: 10_000 }, (_draw, seed) => drawRooms(pool, seededDice(String(seed)))),
  );
  const { r0: oneFan, r1: oneCritic, r2: fiftyGood, r3: loved, r4: loathed, r5: unrated } = draws;

  expect(oneFan / oneCritic).toBeGreaterThanOrEqual(3);
  expect(loved / loathed).toBeGreaterThanOrEqual(3);
  expect(fiftyGood).toBeGreaterThan(oneFan);
  expect(unrated).toBeGreaterThan(1000);
  expect(loathed).toBeGreaterThan(0);
});

it("deals every room of a large library about as often", async () => {
  const deal = await libraryOf(3 * HAND);
  const hands = [];
  for (let seed = 0; seed < 600; seed++) hands.push(await deal(seededDice(String(seed))));

  const shares = Object.values(count(hands)).map((times) => times / hands.length);
  expect(shares).toHaveLength(3 * HAND);
  expect(Math.min(...shares)).toBeGreaterThan(0.23);
  expect(Math.max(...shares)).toBeLessThan(0.43);
});
