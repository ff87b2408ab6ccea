import { expect, it } from "vitest";
import { launch, run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";
import { openHall } from "../support/server.ts";

const WHOLE_GAME = `pole\n${"pick\n".repeat(6)}Plum surprise\n`;

it.each(["\n", "\r\n"])(
  "plays to the end from piped lines that end in %j, on its own server",
  async (end) => {
    const { code, stdout, stderr } = await run(["play", fileOf("orchard")], {
      input: WHOLE_GAME.replaceAll("\n", end),
    });
    expect(stdout).toMatch(/The jar says "Plum surprise"\.[^]*Score +\d+/);
    expect(stdout).not.toContain("\u001b");
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  },
);

it("keeps the game when the input ends, and resumes it", async () => {
  const server = ["--server", (await openHall()).url];
  const env = { GUILDHALL_HOME: freshFolder() };
  const first = await run(["play", "orchard", "--name", "Pip", ...server], { env, input: "3\n" });
  expect(first.stdout).toContain("guildhall play --resume");

  const input = "pick\n/text sentence\n";
  const { stdout } = await run(["play", "--resume", ...server], { env, input });
  expect(stdout).toMatch(/You take the net[^]*Apples from tree 1[^]*Text mode sentence/);
});

it("plays any game on another server, with no view code", async () => {
  const hall = await openHall();
  const { stdout } = await run(["play", "counting", "--server", hall.url], {
    input: "add 2\na\n1\nadd lots\nfly\n",
  });
  expect(stdout).toMatch(
    /Count 2\.[^]*Add: 1\nCount 3\.[^]*from 1 to 500[^]*not one of your choices/,
  );
});

it("goes on through a restart of the server", async () => {
  const hall = await openHall();
  const player = launch(["play", "counting", "--server", hall.url]);
  player.child.stdin.write("whisper\n");
  await player.printed(/Count 1\./);

  await hall.restart();
  player.child.stdin.end("whisper\n");
  expect((await player.ended).stdout.match(/Count \d/g)).toEqual(["Count 1", "Count 2"]);
});

it.each([
  [["play", "chess"], /no game called "chess"/],
  [["play", fileOf("orchard"), "--option", "hard=yes"], /no field called "hard"/],
  [["play", "--resume"], /no such game to resume/],
  [["play", "--server", "ftp://x"], /must be an address/],
  [["play", "--speed", "9"], /1, 2, 3, 4, 5/],
])("refuses %j in one line", async (args, cause) => {
  const { code, stderr } = await run(args);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(cause)]);
  expect(code).toBe(1);
});

it("says so when nobody answers", async () => {
  const hall = await openHall();
  await hall.stop();
  expect(await run(["play", "--server", hall.url])).toMatchObject({
    code: 1,
    stderr: `guildhall: Nobody answers at ${hall.url}.\n`,
  });
});

it("says that a game is the daily one and why it is unranked, and resumes an unfinished try", async () => {
  const hall = await openHall();
  const args = ["play", "orchard", "--daily", "--server", hall.url];
  const env = { GUILDHALL_HOME: freshFolder() };
  const standing = /The daily game of \d{4}-\d\d-\d\d\.\nUnranked\. A daily game counts only/g;

  expect((await run(args, { env })).stdout.match(standing)).toHaveLength(1);
  const { stdout } = await run(args, { env, input: WHOLE_GAME });
  expect(stdout).toContain("Going on with it.");
  expect(stdout.match(standing)).toHaveLength(2);
  expect((await hall.stored()).sessions).toHaveLength(1);
});
