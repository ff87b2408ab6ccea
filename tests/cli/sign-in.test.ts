import { expect, it } from "vitest";
import { asAdmin } from "../support/admin.ts";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

it("gets into a server that needs a code: by that code, by an invitation, or by --login", async () => {
  const hall = await openHall({ SIGNUP: "code", SIGNUP_CODE: "acorn" });
  const pip = (
    await hall.post("/players", { name: "Pip", password: "open sesame", signupCode: "acorn" })
  ).body;
  await hall.sql("update players set admin = 1");
  const admin = asAdmin(hall, pip);
  const play = (flags, input = "", env = {}) =>
    run(["play", "orchard", "--server", hall.url, ...flags], { input, env });
  const lobby = await hall.open({ game: "picnic", seats: 2 }, pip.token);
  await lobby.post("/chat", { text: "Hurry up" }).expect(200);
  const home = { GUILDHALL_HOME: freshFolder() };

  const [none, coded, invited, wrong, known] = await Promise.all([
    play([]),
    play(["--signup-code", "acorn", "--name", "Mo"]),
    play(
      ["--join", lobby.welcome.code, "--name", "Ash"],
      "/report-chat pip so bossy\n/report 1\n/quit\n",
    ),
    play(["--login", "Pip"], "guess\n"),
    play(["--login"], "pip\nopen sesame\n", home),
    follow(hall, lobby)
      .then((line) => line.next(({ seats }) => seats.length === 2))
      .then(() => lobby.act("start")),
  ]);
  expect(none).toMatchObject({ code: 1, stderr: expect.stringContaining("--signup-code") });
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining("do not go together") });
  expect(known.stdout).toMatch(/^Name: pip\nPassword: \nYou are logged in as Pip/);
  expect([coded, invited, await play(["--resume"], "", home)].map(({ code }) => code)).toEqual([
    0, 0, 0,
  ]);

  expect((await admin.read("/players")).players.map(({ name }) => name).sort()).toEqual([
    "Ash",
    "Mo",
    "Pip",
  ]);
  expect((await admin.read("/reports")).reports).toMatchObject([
    { text: "Pip: Hurry up", by: [{ name: "Ash", reason: "so bossy" }] },
    { kind: "name", text: "Pip" },
  ]);
});
