import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { run, serve } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { GAMES } from "../support/server.ts";

const DRAGON = readFileSync(new URL("../../examples/dragon.ts", import.meta.url), "utf8");
const COIN = `{
  id: "coin", title: "Coin", blurb: "Toss it.", seats: { min: 1, max: 1 }, version: 1,
  start: () => ({ face: 0 }),
  awaited: ({ face }) => face === 0,
  choices: ({ face }) => (face ? [] : [{ id: "toss", key: "t", label: "Toss" }]),
  act: (_state, _move, table) => (table.tell("It spins."), { face: table.dice.roll(2) }),
  view: (state) => state,
  result: ({ face }) => (face ? { won: true, score: 0, scoreLines: [], rank: "Tosser" } : null),
  bot: (_state, seat) => ({ seat, choice: "toss" }),
}`;
const coinWith = (fields) => `export default { ...${COIN}, ${fields} };`;

/** In a folder that is no project, and has nothing installed. */
function saved(name, text) {
  const path = join(freshFolder(), name);
  if (text !== undefined) writeFileSync(path, text);
  return path;
}

it("checks a game in TypeScript, an ES module or CommonJS, however an editor saved it", async () => {
  const files = [
    saved("dragon.ts", DRAGON),
    saved(
      "my game.js",
      `\ufeffimport { z } from "zod";\n${coinWith("options: z.object({})")}`.replaceAll(
        "\n",
        "\r\n",
      ),
    ),
    saved("coin.mjs", `import { pick } from "guildhall/game";\n${coinWith("blurb: typeof pick")}`),
    saved("coin.cjs", `module.exports = ${COIN};`),
    saved("plain.js", `module.exports = ${COIN};`),
  ];
  const { code, stdout, stderr } = await run(["check", ...files]);
  const ready = files.map((file) => expect.stringMatching(`^${file}: ".*" is ready to play`));
  const untested = expect.stringContaining("views were not tested for hidden facts");
  expect(stdout.trim().split("\n")).toEqual(ready.toSpliced(1, 0, untested));
  expect([code, stderr]).toEqual([0, ""]);
});

it("serves games from files after the built-in ones", async () => {
  const hall = await serve(
    {},
    "--game",
    saved("dragon.ts", DRAGON),
    "--game",
    saved("coin.js", coinWith("")),
  );
  expect((await hall.get("/games")).body.games.map(({ id }) => id)).toEqual([
    ...GAMES.map(({ id }) => id),
    "dragon",
    "coin",
  ]);
  expect((await (await hall.open({ game: "coin" })).act("toss")).body.status).toBe("won");
});

it("plays one in the terminal, and says how to come back to it", async () => {
  const [file, env] = [saved("coin.js", coinWith("")), { GUILDHALL_HOME: freshFolder() }];
  expect((await run(["play", file], { env })).stdout).toContain(`guildhall play ${file} --resume`);
  expect((await run(["play", file, "--resume"], { env, input: "t\n" })).stdout).toMatch(
    /It spins[^]*Won: Tosser/,
  );
  expect((await run(["play", file, "--server", "127.0.0.1:1"])).stderr).toContain(
    "cannot be sent to another server",
  );
});

describe("a game file that cannot be used", () => {
  const oneLine = (file, cause) => ({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(new RegExp(`^guildhall: ${file}[^\n]*${cause}[^\n]*\n$`)),
  });

  it.each([
    ["is missing", undefined, "there is no such file"],
    [
      "does not parse",
      "export default {\n  id: ;\n}",
      "does not parse: Unexpected token, at .*game.ts:2:6",
    ],
    [
      "imports what is not there",
      'import "left-pad-again";',
      "cannot be loaded: Cannot find module 'left-pad-again'",
    ],
    ["throws", 'throw new Error("No.");', "cannot be loaded: No\\."],
    ["exports no game", `export const coin = ${COIN};`, "has no default export"],
    ["exports a function", `export default () => (${COIN});`, "its game is not an object"],
    [
      "lacks functions",
      coinWith("bot: undefined, view: 3"),
      'lacks the functions "view" and "bot"',
    ],
    ["has a bad id", coinWith('id: "My Game"'), 'its "id" must be 1 to 32 lower-case letters'],
    ["has bad seats", coinWith("seats: { min: 3, max: 2 }"), 'its "seats" has a min above its max'],
    [
      "has half a clock",
      coinWith("clock: { countdown() {} }"),
      'its "clock.timeout" must be a function',
    ],
    [
      "takes an id in use",
      coinWith(`id: "${GAMES[0].id}"`),
      `takes the id "${GAMES[0].id}", which ${GAMES[0].title} already has`,
    ],
    ["misspells a field", coinWith("clocks: {}"), 'has "clocks".*Did you mean "clock"'],
    [
      "throws in a rule",
      coinWith("\nact: (state) => state.no.such"),
      "Cannot read properties of undefined.*See line 11",
    ],
    [
      "breaks a law",
      coinWith("act: (state) => state"),
      "breaks the law that it plays to an end.*it has still not ended",
    ],
  ])("and %s gets one line from check", async (_name, text, cause) => {
    const file = saved("game.ts", text);
    expect(await run(["check", file])).toEqual(oneLine(file, cause));
  });

  it("gets the same line from serve and play", async () => {
    const file = saved("game.js", coinWith("act: undefined"));
    expect(await run(["serve", "--game", file])).toEqual(oneLine(file, 'lacks the function "act"'));
    expect(await run(["play", file])).toEqual(oneLine(file, 'lacks the function "act"'));
  });

  it("is served with a warning if all that it breaks is a law", async () => {
    const file = saved("game.js", coinWith("view: () => ({ luck: Math.random() })"));
    const hall = await serve({}, "--game", file);
    await hall.open({ game: "coin" });
    hall.child.kill("SIGTERM");
    expect((await hall.ended).stderr).toMatch(
      new RegExp(`^guildhall: ${file}: warning: The game breaks the law[^\n]*\n$`),
    );
  });
});
