import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { loadTerminalGame } from "../../client/terminal/games/registry.ts";
import { playInTerminal } from "../../client/terminal/main.ts";
import { launch, run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { GAMES } from "../support/server.ts";
import { allAct, openVillageHall, peer, startVillage, voteAgainst } from "./village.ts";

/** Resumes this player's game in a terminal that reads piped lines. */
function terminalOf(hall, { token }) {
  const home = freshFolder();
  writeFileSync(join(home, "terminal.json"), JSON.stringify({ tokens: { [hall.url]: token } }));
  return launch(["play", "--server", hall.url, "--resume"], { GUILDHALL_HOME: home });
}

it("finds each built-in game's code by its folder, and nothing by any other id", async () => {
  for (const { id } of GAMES) expect((await loadTerminalGame(id)).draw).toBeTypeOf("function");
  for (const id of ["werewolves", "..", "registry.ts", ""])
    expect(await loadTerminalGame(id)).toBeUndefined();
});

it("opens every seat of a game that needs company, and says how many more must come", async () => {
  const hall = await openVillageHall();
  const { stdout } = await run(["play", "werewolves", "--server", hall.url]);
  expect(stdout).toContain("1 of 8 seated. 2 more players are needed.");
  expect(stdout).not.toMatch(/whenever you like|STR/);
});

it("plays a hidden-role game from a script, which keeps its lines while it has only optional choices", async () => {
  const hall = await openVillageHall();
  const { players, wolf, seer } = await startVillage(hall, 3);
  const others = players.filter((player) => player !== wolf);
  await wolf.post("/chat", { text: "Grr." }).expect(200);

  const terminal = terminalOf(hall, wolf);
  terminal.child.stdin.end("/sheet\nready\nabstain\n");
  await terminal.printed(/Waiting\. Who is choosing is a secret…\nDawn: 0:\d\d\n/);
  await peer(seer);
  await terminal.printed(/> ready\n[^]*Waiting for .*…\n {2}If you like:\n.*Point at/);
  await allAct(others, () => "ready");
  await terminal.printed(/Your ballot: nobody/);
  await allAct(others, voteAgainst(wolf));

  const { code, stdout } = await terminal.ended;
  expect(code).toBe(0);
  expect(stdout).toContain(`[private chat] ${wolf.name}: Grr.`);
  expect(stdout).toMatch(/Ready to vote \[ready\]\n {2}If you like:\n/);
  expect(stdout).toMatch(/Your role: werewolf\n {2}Village:\n {4}Name +Alive +Role\n/);
  expect(stdout).toContain("Lost: Rug");
  expect(stdout).toMatch(new RegExp(`${seer.name} +won +145 +Pillar of the Parish`));
});

it("refuses a file for a game that takes none", async () => {
  const hall = await openVillageHall();
  vi.stubEnv("GUILDHALL_HOME", freshFolder());
  onTestFinished(() => vi.unstubAllEnvs());
  const visit = {
    server: hall.url,
    serverName: hall.url,
    pace: {},
    request: { game: "werewolves" },
    credentials: { invited: false },
    file: "A world",
  };
  await expect(playInTerminal(visit)).rejects.toThrow('The game "werewolves" takes no file.');
});
