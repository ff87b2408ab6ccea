import { describe, expect, it } from "vitest";
import { enrolAdmin } from "../support/admin.ts";
import { expectProblem } from "../support/caller.ts";
import { gather, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

async function say(player, text, key = undefined) {
  const request = player.post("/chat", { text });
  return (await (key ? request.set("idempotency-key", key) : request).expect(200)).body.events[0]
    .seq;
}

it("lists games in play without their codes, and closes one for all its players", async () => {
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  await (await hall.open()).playOn();
  const [pip, mo] = await setOut(hall, 2);
  await pip.act("pie").expect(200);
  const line = await follow(hall, mo);

  const listed = await admin.read("/sessions");
  expect(listed.sessions).toMatchObject([{ id: pip.id, status: "playing", chatOpen: false }]);
  expect(JSON.stringify(listed)).not.toContain(pip.welcome.code);
  expect((await admin.read(`/sessions?player=${admin.id}`)).sessions).toEqual([]);

  for (let time = 0; time < 2; time++)
    await admin.call("delete", `/sessions/${pip.id}`).expect(204);
  const update = await line.next();
  expect(update).toMatchObject({
    status: "abandoned",
    events: [{ text: "An admin has closed this game." }],
  });
  expect(update.deadline).toBeUndefined();
  await expectProblem(mo.act("pie"), 409, "session_over");
  await expectProblem(mo.post("/chat", { text: "Still here" }), 403, "chat_off");
  expect((await admin.read("/sessions")).sessions).toEqual([]);
  expect((await admin.read("/log")).entries).toMatchObject([
    { text: "Closed The Picnic (Pip and Mo)." },
  ]);
});

describe("a private game's chat", () => {
  it("opens to an admin only while a report of it from one of its players waits", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const [pip, mo] = await gather(hall, 2);
    const seq = await say(mo, "You smell");
    const chat = `/sessions/${pip.id}/chat`;
    async function expectShut() {
      await expectProblem(admin.call("get", chat), 403, "not_reported");
      await expectProblem(admin.call("delete", `${chat}/${seq}`), 403, "not_reported");
      for (const rest of ["", "/events", "/replay"])
        await hall.get(pip.path + rest, admin.token).expect(404);
    }

    await hall.post(`${pip.path}/report`, { seq }, admin.token).expect(404);
    await pip.post("/report", { seat: 1 }).expect(204);
    await expectShut();

    await pip.post("/report", { seq, reason: "Unkind" }).expect(204);
    expect(texts((await admin.read(chat)).lines)).toEqual(["Mo: You smell"]);
    expect((await admin.read("/log")).entries[0].action).toBe("read_chat");

    const { id } = (await admin.read("/reports")).reports.find(({ kind }) => kind === "chat");
    await admin.call("delete", `/reports/${id}`).expect(204);
    await expectShut();
  });

  it("stays private when the lobby is made public, whatever a spectator reports", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const [pip] = await gather(hall, 2);
    const secret = await say(pip, "A secret");
    await hall.call("patch", pip.path, pip.token).send({ visibility: "public" }).expect(200);
    const seq = await say(pip, "Hello");

    const report = (body) => hall.post(`${pip.path}/report`, body, admin.token);
    await expectProblem(report({ seq: secret }), 404, "unknown_line");
    await report({ seq }).expect(204);
    expect(texts((await admin.read(`/sessions/${pip.id}/chat`)).lines)).toEqual([
      "Pip: Hello",
      "(A private line.)",
    ]);
  });
});

it("erases a removed line from the store, and tells open sockets", async () => {
  const hall = await openHall();
  const admin = await enrolAdmin(hall);
  const [pip, mo] = await setOut(hall, 2, { visibility: "public" });
  const seq = await say(mo, "You smell", "retry");
  await say(pip, "Oh dear");
  const line = await follow(hall, pip);
  const remove = (one) => admin.call("delete", `/sessions/${pip.id}/chat/${one}`);

  await expectProblem(remove(seq - 1), 404, "unknown_line");
  await Promise.all([remove(seq).expect(204), remove(seq).expect(204)]);
  expect((await line.next()).removedLines).toEqual([seq]);
  expect(JSON.stringify(await hall.stored())).not.toContain("Mo: You smell");

  // Its sender's retry must not bring it back.
  await mo.post("/chat", { text: "You smell" }).set("idempotency-key", "retry").expect(200);
  expect(texts(await pip.story(), "chat")).toEqual([
    "(An admin has removed this line.)",
    "Pip: Oh dear",
  ]);
});

describe("a report", () => {
  it("names who said a line, though the seat has changed hands, and gathers its reporters", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const [pip, mo, ash] = await gather(hall, 3);
    const { id } = (await hall.get("/me", mo.token)).body;
    const seq = await say(mo, "You smell");
    await mo.leave().expect(204);
    await say(ash, "How rude");

    await expectProblem(pip.post("/report", { seat: 1, name: "Mo" }), 404, "unknown_seat");
    for (const [player, reason] of [
      [pip, "First"],
      [pip, "Unkind"],
      [ash, ""],
    ])
      await player.post("/report", { seq, reason }).expect(204);
    await hall.post(`/players/${id}/report`, {}, pip.token).expect(204);

    expect((await admin.read("/reports")).reports).toMatchObject([
      {
        ...{ kind: "chat", text: "Mo: You smell", player: { id }, count: 2 },
        by: [{ name: "Pip", reason: "Unkind" }, { name: "Ash" }],
      },
      { kind: "name", text: "Mo", player: { id }, count: 1 },
    ]);
  });

  it("is refused while fifty of its sender's wait", async () => {
    const hall = await openHall();
    const admin = await enrolAdmin(hall);
    const names = Array.from({ length: 51 }, (_one, index) => `Pupil ${index}`);
    const [last, ...others] = (await admin.call("post", "/players", { names }).expect(201)).body
      .players;
    const report = ({ id }) => hall.post(`/players/${id}/report`, {}, admin.token);

    await Promise.all(others.map((one) => report(one).expect(204)));
    await expectProblem(report(last), 409, "too_many_reports");
    await report(others[0]).expect(204);
  });
});
