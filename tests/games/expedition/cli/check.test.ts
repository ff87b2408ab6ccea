import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { freshFolder } from "../../../support/folders.ts";

const ROOM = `<room title="Café “Doom”" next="the-dumbwaiter">\r
<intro>Hi.</intro><choice id="a" label="A"/>\r
<resolution outcome="success"><text>{a} sips.</text></resolution></room>`;

function saved(contents) {
  const file = join(freshFolder(), "room.xml");
  writeFileSync(file, contents);
  return file;
}

it("reads a room however an editor saved it", async () => {
  const utf16 = Buffer.from(`\ufeff${ROOM}`, "utf16le");
  const windows = Buffer.from(ROOM.replace("“", "\x93").replace("”", "\x94"), "latin1");
  const files = [
    ROOM,
    `\ufeff${ROOM}`,
    utf16,
    Buffer.from(utf16).swap16(),
    utf16.subarray(2),
    windows,
  ].map(saved);

  const { code, stdout } = await run(["check", ...files]);
  expect(stdout).toBe(
    files.map((file) => `${file}: "Café “Doom”" is ready to play, with 0 warnings.\n`).join(""),
  );
  expect(code).toBe(0);
});

it("lists each problem where an editor can jump to it, and fails", async () => {
  const file = saved(ROOM.replace("{a}", "{b}"));
  const { code, stdout, stderr } = await run(["check", file, "missing.xml"]);
  expect(stdout).toContain(
    `${file}:3:37: error: No choice is called 'b': did you mean 'a'?\n${file}: 1 error, 1 warning.`,
  );
  expect(stderr).toBe("guildhall: missing.xml cannot be read: there is no such file.\n");
  expect(code).toBe(1);
});
