import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { run, serve } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";
import { openHall, withDatabase } from "../support/server.ts";
import { follow } from "../support/socket.ts";

async function expectOneLine(env, cause) {
  const { code, stderr } = await run(["serve"], { env: { PORT: "0", ...env } });
  expect(stderr).toMatch(/^guildhall: .+\n$/);
  expect(stderr).toMatch(cause);
  expect(code).toBe(1);
}

it("prints its version and its help", async () => {
  expect(await run(["--version"])).toEqual({
    code: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
  expect((await run(["--help"])).stdout).toMatch(/serve[^]*play/);
  expect(await run(["sevre"])).toMatchObject({ code: 1, stderr: expect.stringContaining("serve") });
});

it("stops cleanly on SIGTERM, telling sockets to come back", async () => {
  const server = await serve(
    { DATA_DIR: join(freshFolder(), "not", "made", "yet") },
    "--game",
    fileOf("orchard"),
  );
  const line = await follow(server, await server.open());
  server.child.kill("SIGTERM");

  expect(await line.closed).toBe(1012);
  expect(await server.ended).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Guildhall is open at .*"database migrated"/s),
    stderr: "",
  });
});

it("names a bad setting", () => expectOneLine({ PORT: "eighty" }, /PORT is "eighty"/));

it("names a busy port", async () => {
  const { port } = new URL((await openHall()).url);
  await expectOneLine({ PORT: port }, new RegExp(`Port ${port} is already in use`));
});

it.each(["", "inside"])(
  "names a DATA_DIR that cannot be written (a file, then %j)",
  async (rest) => {
    const file = join(freshFolder(), "file");
    writeFileSync(file, "");
    await expectOneLine({ DATA_DIR: join(file, rest) }, /DATA_DIR .* cannot be written/);
  },
);

it("leaves a file that is no database as it is", async () => {
  const DATA_DIR = freshFolder();
  const file = join(DATA_DIR, "guildhall.sqlite");
  writeFileSync(file, "Dear diary,".repeat(100));

  await expectOneLine({ DATA_DIR }, /not a database/);
  expect(readFileSync(file, "utf8")).toBe("Dear diary,".repeat(100));
});

it("leaves a database from a newer release as it is", async () => {
  const hall = await openHall();
  await hall.open();
  await hall.stop();
  withDatabase(hall.dataDir, (db) =>
    db.exec("insert into kysely_migration values ('999-future', '2099')"),
  );
  const bytes = () => readFileSync(join(hall.dataDir, "guildhall.sqlite"));
  const before = bytes();

  await expectOneLine({ DATA_DIR: hall.dataDir }, /newer release/);
  expect(bytes().equals(before)).toBe(true);
});
