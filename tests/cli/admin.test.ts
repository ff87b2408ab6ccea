import { expect, it } from "vitest";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { openHall } from "../support/server.ts";

it("grants, revokes and resets a password while the server runs", async () => {
  const hall = await openHall();
  const admin = (...args) => run(["admin", ...args], { env: { DATA_DIR: hall.dataDir } });
  const pip = await hall.enrol("Pip", "open sesame");
  const isAdmin = async () => (await hall.get("/me", pip.token).expect(200)).body.admin;

  expect(await admin("grant", "pip")).toEqual({
    code: 0,
    stdout: "pip is now an admin.\n",
    stderr: "",
  });
  expect(await isAdmin()).toBe(true);
  await admin("revoke", "Pip");
  expect(await isAdmin()).toBe(false);

  const [, password] = (await admin("reset-password", "Pip")).stdout.match(/is: (\S+)/);
  await hall.get("/me", pip.token).expect(401);
  await hall.post("/login", { name: "Pip", password }).expect(200);

  await hall.enrol("Mo");
  expect(await admin("grant", "Mo")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^guildhall: .*A guest must set one first.\n$/),
  });
});

it("makes no database in the wrong folder", async () => {
  const { code, stderr } = await run(["admin", "grant", "Pip", "--data-dir", freshFolder()]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("There is no database in")]);
});
