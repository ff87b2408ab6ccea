import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { openHall } from "../support/server.ts";

const pathOf = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the unit's commands as systemd does: in order, and no further than one that fails. */
function runUnit(cwd, settings) {
  const bin = freshFolder();
  const command = `#!/bin/sh\nexec "${process.execPath}" "${pathOf("dist/cli/main.js")}" "$@"\n`;
  writeFileSync(join(bin, "guildhall"), command, { mode: 0o755 });
  const env = { PATH: bin + delimiter + process.env.PATH, ...settings };

  const unit = readFileSync(pathOf("deploy/guildhall-backup.service"), "utf8");
  for (const [, line] of unit.matchAll(/^ExecStart=\/bin\/sh -c '(.*)'$/gm))
    execFileSync("/bin/sh", ["-c", line.replace(/([$%])\1/g, "$1")], { cwd, env, stdio: "pipe" });
}

it("backs up a running server, and keeps the latest nights and any other file", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const folder = freshFolder();
  const earlier = [
    "mine.sqlite",
    "nightly-20010101T030000Z.sqlite",
    "nightly-20010102T030000Z.sqlite",
  ];
  for (const name of earlier) writeFileSync(join(folder, name), "");

  const missing = { DATA_DIR: freshFolder(), BACKUPS_KEPT: "1" };
  expect(() => runUnit(folder, missing)).toThrow("There is no database");
  expect(readdirSync(folder).sort()).toEqual(earlier);

  runUnit(folder, { ...hall.store, BACKUPS_KEPT: "2" });
  const files = readdirSync(folder).sort();
  expect(files).toEqual([earlier[0], earlier[2], expect.stringMatching(/^nightly-\d{8}T\d{6}Z/)]);

  const store = { DATA_DIR: freshFolder() };
  expect(await run(["restore", join(folder, files[2])], { env: store })).toMatchObject({ code: 0 });
  await (await openHall(store)).playerIn(pip.welcome).get().expect(200);
});
