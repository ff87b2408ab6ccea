import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { completions } from "../../../../client/games/adventure/completion.ts";
import { den } from "../worlds.ts";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";

function fileWith(text) {
  const path = join(freshFolder(), "my world.zork");
  writeFileSync(path, text);
  return path;
}

describe("a world in the terminal", () => {
  const source = den(["orb|1|lick[Win,Sparkle]:Mm."]);

  it("is checked, with its warnings by line and a way to win", async () => {
    const path = fileWith(source);
    const { code, stdout } = await run(["check", path]);
    expect(code).toBe(0);
    expect(stdout).toContain(`${path}:7: warning: There is no event called "sparkle"`);
    expect(stdout).toContain("2 rooms, 1 item, 2 exits, 1 warning.\nIt is winnable: lick orb.");
    expect(await run(["check", fileWith("")])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(":1: error"),
    });
  });

  it("is played from its file, with the game's own help and a map", async () => {
    const { code, stdout } = await run(["play", fileWith(source)], {
      input: "help\ne\nw\nlick orb\n",
    });
    expect(code).toBe(0);
    expect(stdout).toContain("Being a cat");
    expect(stdout).toContain("[Den         ]──»Yard        «");
    expect(stdout).toContain("Won: Kitten");
  });

  it("says why a file cannot be played", async () => {
    expect(await run(["play", "gone.zork"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("no such file"),
    });
    expect(await run(["play", fileWith("Hello")])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("no room"),
    });
  });

  it.each([
    ["ta", ["take", "talk to"]],
    ["take br", ["take brass key"]],
    ["take ke", ["take brass key"]],
    ["give brass key to ol", ["give brass key to old dog"]],
    ["n. tal", ["n. talk to"]],
    ["take brass key", []],
  ])("completes %j", (line, lines) => {
    expect(
      completions(line, { verbs: ["take", "talk to"], nouns: ["brass key", "old dog"] }),
    ).toEqual(lines);
  });
});
