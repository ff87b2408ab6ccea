import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import dragon from "../../examples/dragon.ts";
import { run } from "../support/command.ts";
import { GAMES, openHall } from "../support/server.ts";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

it("prints the whole example, which is under 100 lines", () => {
  const source = read("examples/dragon.ts");
  expect(read("docs/adding-a-game.md")).toContain(source);
  expect(source.split("\n").length).toBeLessThan(100);
});

it("lets two friends play the example to its end over HTTP, across a restart", async () => {
  const hall = await openHall({}, [...GAMES, dragon]);
  const pip = await hall.open({ game: "dragon", name: "Pip", seats: 2, seed: "nap" });
  const thieves = [pip, await hall.join(pip.welcome.code, "Mo")];
  let now = (await pip.act("start").expect(200)).body;
  await thieves[1].act("grab").expect(409);
  await hall.restart();

  while (now.status === "playing") {
    const { seat, sack } = now.view;
    now = (await thieves[seat].act(sack < 8 ? "grab" : "leave").expect(200)).body;
  }
  expect(now.result.score).toBe(Math.max(...now.view.thieves.map(({ gold }) => gold)));
  expect(now.result.score).toBeGreaterThanOrEqual(30);
  expect((await pip.get("/replay").expect(200)).body.moves).toHaveLength(now.turn - 1);
});

it("plays the example in the terminal, which has never heard of it", async () => {
  const hall = await openHall({}, [...GAMES, dragon]);
  const { stdout } = await run(["play", "dragon", "--server", hall.url], { input: "g\n" });
  expect(stdout).toMatch(/Grab a handful.*90%[^]*Stealth: \d+/);
});
