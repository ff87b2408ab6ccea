import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { openHall } from "../../../support/server.ts";

const PICKS = "1\n".repeat(11);

it("plays an expedition with bots from piped lines", async () => {
  const { code, stdout } = await run(["play", "expedition", "--option", "dungeon=a-short-cruise"], {
    input: PICKS,
  });
  expect(stdout).toMatch(
    /A Short Cruise[^]*Room 1: You Were Right All Along[^]*goes to Wanderer[^]*Score/,
  );
  expect(code).toBe(0);
});

it("rates the room just played, and says why when it cannot", async () => {
  const hall = await openHall();
  const flags = ["--server", hall.url, "--option", "dungeon=a-short-cruise"];
  const { stdout } = await run(["play", "expedition", ...flags], {
    input: "/rate 4\n1\n1\n/rate six\n/rate 4\n",
  });
  expect(stdout).toMatch(
    /not been through a room[^]*Say how many stars[^]*You gave ‘You Were Right All Along’ ★★★★\./,
  );
  expect(await hall.sql("select stars from room_plays where stars > 0")).toEqual([{ stars: 4 }]);
});
