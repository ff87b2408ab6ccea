import * as fs from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { writeSite } from "../../../../cli/site-folder.ts";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";

const NOBODY = 65534;

const contents = (folder) =>
  fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), "base64")]);

it("writes a site with one script, under 150 KB compressed, and can replace it with another", async () => {
  const folder = join(freshFolder(), "my site", "dungeon");
  expect(await run(["export", "training", folder])).toMatchObject({ code: 0, stderr: "" });

  expect(fs.readdirSync(folder).filter((name) => name.endsWith(".js"))).toEqual(["game.js"]);
  expect(gzipSync(fs.readFileSync(join(folder, "game.js"))).length).toBeLessThan(150_000);

  expect((await run(["export", "training", folder, "--look", "terminal"])).code).toBe(0);
  expect(fs.readFileSync(join(folder, "index.html"), "utf8")).toContain('data-look="terminal"');
});

it.each(["index.html", "CNAME"])(
  "refuses a folder with the owner's own %s, and changes nothing",
  async (name) => {
    const folder = freshFolder();
    await run(["export", "training", folder]);
    fs.writeFileSync(join(folder, name), "mine");
    const before = contents(folder);

    const { code, stderr } = await run(["export", "training", folder]);
    expect(code).toBe(1);
    expect(stderr).toContain(`it holds other files, or edited ones (${name})`);
    expect(contents(folder)).toEqual(before);
  },
);

it("refuses a file in place of a folder, and a game that has no site", async () => {
  const folder = freshFolder();
  fs.writeFileSync(join(folder, "notes"), "mine");

  expect((await run(["export", "training", join(folder, "notes")])).stderr).toContain(
    "it is a file",
  );
  expect((await run(["export", "../browser", join(folder, "site")])).stderr).toContain(
    "The games that can: training.",
  );
  expect(contents(folder)).toEqual([["notes", btoa("mine")]]);
});

it("refuses a folder that cannot be written, and changes nothing", () => {
  const folder = freshFolder();
  const files = new Map([["index.html", Buffer.from("first")]]);
  writeSite(folder, files);
  const before = contents(folder);

  fs.chmodSync(folder, 0o555);
  onTestFinished(() => fs.chmodSync(folder, 0o755));
  // Permissions do not stop root.
  const user = process.geteuid();
  process.seteuid(user || NOBODY);
  try {
    for (const place of [folder, join(folder, "new")])
      expect(() => writeSite(place, files)).toThrow("you have no permission to write there");
  } finally {
    process.seteuid(user);
  }
  expect(contents(folder)).toEqual(before);
});
