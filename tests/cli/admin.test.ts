import { expect, it } from "vitest";
import { loggedBy } from "../support/admin.ts";
import { expectProblem } from "../support/caller.ts";
import { run, serve } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";
import { gather } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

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
  await hall.enrol("pip");
  await admin("revoke", "Pip");
  expect(await isAdmin()).toBe(false);

  const [, password] = (await admin("reset-password", "Pip")).stdout.match(/is: (\S+)/);
  await hall.get("/me", pip.token).expect(401);
  await hall.post("/login", { name: "Pip", password }).expect(200);

  expect((await admin("code", "Pip")).stderr).toContain('Several players are called "Pip"');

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

it("does a host's afternoon by commands, which the running server follows and logs", async () => {
  const hall = await openHall();
  const admin = async (...args) => {
    const { code, stdout, stderr } = await run(["admin", ...args, "--game", fileOf("picnic")], {
      env: hall.store,
    });
    expect([code, stderr]).toEqual([0, ""]);
    return stdout;
  };
  const [pip, mo] = await gather(hall, 2);
  const [{ seq }] = (await mo.post("/chat", { text: "You \u001b[31msmell" })).body.events;
  await pip.post("/report", { seq, reason: "Unkind" }).expect(204);
  const line = await follow(hall, mo);

  expect(await admin("reports")).toMatch(
    /Line 3 of the game \w+: Mo: You .*smell\n.*Mo {2}\(guest\)\n.*Pip: Unkind/,
  );
  await admin("remove-line", pip.id, String(seq));
  expect(await admin("rename", "mo", "Moss")).toBe("Renamed Mo to Moss.\n");
  await line.next(({ seats, removedLines }) => seats[1].name === "Moss" && removedLines);
  await admin("ban", "Moss");
  expect(await line.closed).toBeGreaterThan(4400);

  await run(["backup", "monday.sqlite"], { env: hall.store });
  await expect
    .poll(() => loggedBy(hall, "admin's act").map(({ action }) => action), { timeout: 10_000 })
    .toEqual(["remove_line", "rename", "ban", "backup"]);
  expect(await admin("log")).toMatch(/at the command line: Made the backup monday.sqlite.\n$/);
});

it("prints a link that makes the first admin, once, even on a closed server", async () => {
  const env = { DATA_DIR: freshFolder(), SIGNUP: "closed" };
  const server = await serve(env);
  const [, key] = await server.printed(/open http:\S+\/admin#setup=(\w+)\n/);
  const setUp = (fields) =>
    server.post("/setup", { key, name: "Pip", password: "open sesame", ...fields });

  await expectProblem(setUp({ key: "guess" }), 403, "bad_setup_key");
  const answers = await Promise.all([setUp(), setUp({ name: "Mo" })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 403]);
  const { token } = answers.find(({ ok }) => ok).body;
  expect((await server.get("/admin/players", token).expect(200)).body.players).toHaveLength(1);

  const again = await serve(env);
  again.child.kill("SIGTERM");
  expect((await again.ended).stdout).not.toContain("setup");
});
