import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ROOT, runTool } from "../support/programs.ts";
import { GAMES } from "../support/server.ts";
import { projectWith, serveFrom, succeed } from "./project.ts";

const folder = mkdtempSync(join(tmpdir(), "guildhall-"));
const project = join(folder, "project");
const tarball = join(folder, "guildhall.tgz");
afterAll(() => rmSync(folder, { recursive: true }));

const COMPILER = {
  compilerOptions: {
    strict: true,
    target: "es2023",
    module: "nodenext",
    types: ["node"],
    rewriteRelativeImportExtensions: true,
    rootDir: ".",
    outDir: "built",
  },
  include: ["*.ts"],
};

let compiled;

beforeAll(async () => {
  const packed = await succeed(ROOT, "npm", "pack", "--silent", "--pack-destination", folder);
  cpSync(join(folder, packed.trim().split("\n").at(-1)), tarball);
  await projectWith(project, "--ignore-scripts", tarball, "@types/node@20");

  cpSync(`${ROOT}tests/package/programs`, project, { recursive: true });
  cpSync(`${project}/node_modules/guildhall/examples`, project, { recursive: true });
  const imports = GAMES.map(({ id }) => `export * as ${id} from "guildhall/client/${id}";\n`);
  writeFileSync(join(project, "games.ts"), imports.join(""));
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify(COMPILER));
  compiled = await runTool("tsc", [], { cwd: project });
});

const run = (program, ...args) => succeed(project, "node", `built/${program}.js`, ...args);

it("type-checks a program against each entry point, and the declarations themselves", () => {
  expect(compiled).toMatchObject({ code: 0, output: "" });
});

it("is clean by publint", async () => {
  const { code, output } = await runTool("publint", ["run", tarball, "--strict"]);
  expect([code, output]).toEqual([0, expect.stringContaining("All good")]);
});

it("brings none of the tools that build it", () => {
  const tools = ["vite", "typescript", "tsx", "vitest"];
  expect(tools.filter((name) => existsSync(`${project}/node_modules/${name}`))).toEqual([]);
});

it("starts a server from `guildhall`", async () => {
  const { games } = JSON.parse(await run("server"));
  expect(games.map(({ id }) => id)).toEqual([...GAMES.map(({ id }) => id), "werewolves"]);
});

it("holds a game to the laws from `guildhall/testing`", async () => {
  expect(await run("testing")).toMatch(/^\d+ laws hold/);
});

it("loads each built-in game's part of the client", async () => {
  expect(await run("games")).toBe("");
});

it("serves the hidden-role game, and plays it through `guildhall/client`", async () => {
  const url = await serveFrom(project, "--game", "werewolves.ts");
  const { roles, won, clockMoves } = JSON.parse(await run("client", url));

  expect(roles.toSorted()).toEqual(["seer", "villager", "villager", "villager", "werewolf"]);
  expect(won).toEqual(roles.map((role) => role !== "werewolf"));
  expect(clockMoves).toBe(1);
  expect(await (await fetch(url)).text()).toContain("<title>");
});

it("runs the programs in its docs", async () => {
  const url = await serveFrom(project, "--game", "dragon.ts");
  const docs = ["library", "adding-a-game"].map((name) =>
    readFileSync(`${project}/node_modules/guildhall/docs/${name}.md`, "utf8"),
  );
  const printed = [];
  for (const [program] of docs.join("").matchAll(/(?<=```js\n)[^]*?(?=```)/g)) {
    const closing = program.includes("Fastify()")
      ? "console.log(app.printRoutes()); app.close();"
      : "";
    writeFileSync(
      `${project}/built/doc.js`,
      program.replace("http://localhost:3000", url) + closing,
    );
    printed.push(await run("doc"));
  }
  expect(printed).toEqual(
    [/^http:/, /hall\//, /The dragon sleeps[^]*Stealth/, /pass 10\b/].map((one) =>
      expect.stringMatching(one),
    ),
  );
});
