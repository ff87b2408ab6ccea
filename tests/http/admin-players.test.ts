import { describe, expect, it } from "vitest";
import { enrolAdmin, uploadPortrait } from "../support/admin.ts";
import { expectProblem } from "../support/caller.ts";
import { stopClock } from "../support/clock.ts";
import { gather, playToEnd, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const names = ({ players }) => players.map(({ name }) => name);
const idOf = async (hall, { token }) => (await hall.get("/me", token).expect(200)).body;

it("lists guests too, the newest first, and finds any part of a name as text", async () => {
  const pass = stopClock();
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  for (const name of ["Émile", "100% Mo", "Moss"]) {
    pass(1);
    await hall.open({ name });
  }
  const found = async (q) => names(await admin.read(`/players?q=${encodeURIComponent(q)}`));

  expect(await found("MO")).toEqual(["Moss", "100% Mo"]);
  expect(await found("%")).toEqual(["100% Mo"]);
  expect(await found("émi")).toEqual(["Émile"]);
  expect(await found(admin.id)).toEqual(["Admin"]);
  expect(await admin.read("/players?admin=false&limit=1&offset=1")).toMatchObject({
    players: [{ name: "100% Mo", guest: true, playing: 1, playedAt: expect.any(String) }],
    more: true,
  });
});

describe("renaming", () => {
  it("reaches the seat, the story so far and to come, the chat and open sockets", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const [pip] = await gather(hall, 1, { visibility: "public" });
    const rude = await hall.join(pip.welcome.code, "Bum (x)");
    const other = await hall.join(pip.welcome.code, "Bum (x)");
    await pip.act("start").expect(200);
    await rude.post("/chat", { text: "Hello" }).expect(200);
    const line = await follow(hall, pip);

    await admin.change(await idOf(hall, rude), { name: "Rowan" }).expect(200);
    expect((await line.next()).seats[1].name).toBe("Rowan");
    await playToEnd([pip, rude, other]);

    const story = texts(await pip.story());
    expect(story).toEqual(
      expect.arrayContaining(["Rowan: Hello", "Rowan: Bring pie", "Bum (x) 2: Bring pie"]),
    );
    const seen = [story, await pip.look(), line.heard.slice(1), (await pip.get("/result")).body];
    expect(JSON.stringify(seen)).not.toMatch(/Bum \(x\)(?! 2)/);
  });

  it("leaves alone the ids that a name happens to spell", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const [pie] = await setOut(hall, 1, { name: "pie" });
    await admin.change(await idOf(hall, pie), { name: "Rowan" }).expect(200);
    expect((await pie.look()).choices[0].id).toBe("pie");
    expect((await pie.act("pie").expect(200)).body.seats[0].name).toBe("Rowan");
  });

  it("sticks while the name is locked", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const mo = await hall.enrol("Bum");
    const renameSelf = () => hall.call("patch", "/me", mo.token).send({ name: "Bum" });
    await admin.change(mo, { name: "Mo", locked: true }).expect(200);

    await expectProblem(renameSelf(), 403, "locked");
    await expectProblem(uploadPortrait(hall, mo.token), 403, "locked");
    const lobby = await hall.open({ game: "picnic", seats: 2, name: "Bum" }, mo.token);
    expect((await hall.join(lobby.welcome.code, "Bum", mo.token)).welcome.seats[0].name).toBe("Mo");

    await admin.change(mo, { locked: false }).expect(200);
    await renameSelf().expect(200);

    await hall.join(lobby.welcome.code, "Bottom", mo.token);
    await admin.change(mo, { locked: true }).expect(200);
    expect((await lobby.look()).seats[0].name).toBe("Bum");
  });
});

it("clears a portrait from the profile and from the seat", async () => {
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  const mo = await hall.enrol("Mo");
  const { photo } = (await uploadPortrait(hall, mo.token)).body;
  const game = await hall.open({}, mo.token);
  expect(game.welcome.seats[0].photo).toBe(photo);

  expect((await admin.change(mo, { portrait: null }).expect(200)).body.photo).toBeUndefined();
  await hall.get(photo).expect(404);
  expect((await game.look()).seats[0].photo).toBeUndefined();
});

describe("a ban", () => {
  it("ends tokens and sockets, hides the player everywhere, and can be lifted", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const login = { name: "Mo", password: "open sesame" };
    const mo = await hall.enrol(login.name, login.password);
    await hall.call("patch", "/me", mo.token).send({ looking: true }).expect(200);
    await (await hall.open({}, mo.token)).playOn();
    const solo = await hall.open({ visibility: "public" }, mo.token);
    await hall.open({ game: "picnic", seats: 2, visibility: "public" }, mo.token);
    const [pip] = await gather(hall, 1);
    await hall.join(pip.welcome.code, "Mo", mo.token);
    await pip.act("start").expect(200);
    const { code } = (await hall.post("/me/transfer", {}, mo.token)).body;
    const line = await follow(hall, solo);

    const lists = ["/leaderboards/orchard", "/sessions?live=true", "/sessions?open=true"];
    const showing = async () => {
      const paths = [...lists, "/players?looking=true", `/players/${mo.id}`, `/profile/${mo.id}`];
      const answers = await Promise.all(paths.map((path) => hall.get(path)));
      return paths.filter((_path, index) => answers[index].text.includes('"Mo"'));
    };
    expect(await showing()).toHaveLength(6);

    await admin.change(mo, { banned: true }).expect(200);
    expect(await line.closed).toBe(4401);
    await hall.get("/me", mo.token).expect(401);
    await expectProblem(hall.post("/login", login), 403, "banned");
    await expectProblem(hall.post("/login", { code }), 401, "bad_login");
    await expectProblem(admin.call("post", `/players/${mo.id}/code`), 409, "banned");
    expect(await showing()).toEqual([]);
    expect((await pip.look()).seats[1]).toMatchObject({ bot: true, left: true });
    expect(names(await admin.read("/players?banned=true"))).toEqual(["Mo"]);

    await admin.change(mo, { banned: false }).expect(200);
    const { token } = (await hall.post("/login", login).expect(200)).body;
    expect(await showing()).toEqual(expect.arrayContaining(lists.slice(0, 2)));
    expect((await hall.playerIn(solo.welcome, token).playOn()).at(-1).result).not.toBeNull();
  });

  it("is refused for an admin, and nobody can take away their own rights", async () => {
    const hall = await openHall();
    const [admin, other] = [await enrolAdmin(hall), await enrolAdmin(hall, "Other")];
    await expectProblem(admin.change(other, { name: "X", banned: true }), 409, "bad_admin_change");
    expect((await idOf(hall, other)).name).toBe("Other");
    await expectProblem(admin.change(admin, { admin: false }), 409, "bad_admin_change");
    await expectProblem(
      admin.change(await hall.enrol("Mo"), { admin: true }),
      409,
      "bad_admin_change",
    );
    await admin.change(other, { admin: false, banned: true }).expect(200);
    await expectProblem(admin.change({ id: "nobody" }, {}), 404, "unknown_player");
  });
});

it("gives a guest a code that works once within a week, and tells them", async () => {
  const pass = stopClock();
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  const mo = await hall.enrol("Mo");
  const newCode = async () =>
    (await admin.call("post", `/players/${mo.id}/code`).expect(201)).body.code;

  const code = await newCode();
  pass(6 * 24 * 3600);
  expect((await hall.post("/login", { code }).expect(200)).body.id).toBe(mo.id);
  await hall.post("/login", { code }).expect(401);
  expect((await hall.get("/me/history", mo.token)).body.happenings[0].text).toContain("login code");

  const late = await newCode();
  pass(8 * 24 * 3600);
  await hall.post("/login", { code: late }).expect(401);
});

it("adds a class once, with names that are locked and that nobody else has", async () => {
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  const add = (...names) => admin.call("post", "/players", { names });

  await expectProblem(add("Sam", "Ash", "sam", "ADMIN"), 409, "name_taken", "sam and ADMIN");
  await add("Sam", "Émile").expect(201);
  await expectProblem(add("Émile"), 409, "name_taken");
  expect((await admin.read("/players?admin=false")).players).toMatchObject(
    Array(2).fill({ locked: true, loggedIn: false }),
  );
});

it("records each act once, with who did it, however often it is sent", async () => {
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  const mo = await hall.enrol("Mo");
  const change = () => admin.change(mo, { name: "Moss", banned: true }).expect(200);
  await Promise.all([change(), change()]);

  const by = { admin: { id: admin.id, name: "Admin" }, target: mo.id };
  expect((await admin.read("/log")).entries).toMatchObject([
    { ...by, action: "ban", text: "Banned Moss." },
    { ...by, action: "rename", text: "Renamed Mo to Moss." },
  ]);
});
