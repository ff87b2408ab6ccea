import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";

/** Lines that finish a Training Dungeon whatever the dice do. Those that do not fit are refused. */
const ANY_GAME = `fighter\n${"walk\n101\nleave\nattack\njump\nclimb\n".repeat(40)}`;

it("plays to the end from piped lines, and shows the route", async () => {
  const { code, stdout, stderr } = await run(["play", "training"], { input: ANY_GAME });
  expect(stdout).toMatch(/Guild rank: [^]*Score +\d+[^]*Your route: /);
  expect(stdout).not.toContain("\u001b");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});

it("is played when no game is named, and resumed with its sheet", async () => {
  const env = { GUILDHALL_HOME: freshFolder() };
  const first = await run(["play", "--name", "Pip"], { env, input: "3\n" });
  expect(first.stdout).toContain("guildhall play --resume");

  const { stdout } = await run(["play", "--resume"], { env, input: "/sheet\n/text sentence\n" });
  expect(stdout).toMatch(/Pip[^]*Training Wand: \+2 to hit[^]*Text mode sentence/);
});
