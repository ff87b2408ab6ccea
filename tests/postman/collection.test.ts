import { expect, it } from "vitest";
import { runPostman } from "../support/scripts.ts";
import { GAMES, openHall } from "../support/server.ts";
import collection from "./guildhall.postman_collection.json" with { type: "json" };

const requests = collection.item.flatMap(({ item }) => item);
const namesOf = (items) => items.map(({ name }) => name);

it("plays every game to its end, and passes again on the same server", async () => {
  const hall = await openHall();
  expect(await runPostman(collection, hall.url)).toEqual([]);

  const { sessions } = await hall.stored();
  const ended = sessions.filter(({ status }) => status === "won" || status === "lost");
  expect(new Set(ended.map(({ game }) => game))).toEqual(new Set(GAMES.map(({ id }) => id)));
  // The one other is the lobby that "Parties" opens to play again, and then leaves.
  expect(sessions.filter((one) => !ended.includes(one))).toMatchObject([{ status: "abandoned" }]);

  // Last folder first, so that none can lean on what an earlier one saved.
  const reversed = { ...collection, item: collection.item.toReversed() };
  expect(await runPostman(reversed, hall.url)).toEqual([]);
}, 180_000);

it("describes itself, every folder and every request", () => {
  expect(collection.info.description).toContain("npm start");
  expect(namesOf(collection.item.filter(({ description }) => !description))).toEqual([]);
  expect(namesOf(requests.filter(({ request }) => !request.description))).toEqual([]);
});

it("gives each request a name of its own, since a loop finds its request by name", () => {
  expect(namesOf(requests)).toEqual([...new Set(namesOf(requests))]);
});
