import { describe, expect, it } from "vitest";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, publish, roomCalled } from "../workshop.ts";

async function workshop(settings) {
  const hall = await openHall(settings);
  const [admin, author] = [await enrolAdmin(hall), await hall.enrol("Mo")];
  return {
    ...{ hall, admin, author },
    inLibrary: async () =>
      (await hall.get("/rooms?tag=trial")).body.rooms.map(({ intro }) => intro),
    save: (id, xml, draft) => hall.call("put", `/rooms/${id}`, author.token).send({ xml, draft }),
  };
}

describe("under ROOMS=review", () => {
  it("a room, and each later change to it, waits for an admin", async () => {
    const { hall, admin, author, inLibrary, save } = await workshop({ ROOMS: "review" });
    const room = await publish(hall, author, roomCalled("Door"));
    const review = (body) => admin.call("post", `/rooms/${room.id}/review`, body);
    expect(room).toMatchObject({ pending: true, published: false });
    await hall.get(`/rooms/${room.id}`).expect(404);
    expect(await inLibrary()).toEqual([]);
    expect((await admin.read("/rooms")).pending).toMatchObject([{ id: room.id }]);

    const later = roomCalled("Door", { words: "Half written." });
    await save(room.id, later, true).expect(200);
    await review({ approve: true }).expect(204);
    await expectProblem(review({ approve: true }), 412, "room_changed");
    expect(await inLibrary()).toEqual(["A door."]);
    expect((await hall.get(`/rooms/${room.id}`, author.token)).body.xml).toBe(later);

    await save(room.id, later).expect(200);
    expect(await inLibrary()).toEqual(["A door."]);
    await review({ approve: false, note: "Finish it." }).expect(204);
    expect((await hall.get("/me/history", author.token)).text).toContain("Finish it.");
    await expectProblem(save(room.id, later), 409, "room_flagged");
    expect(await inLibrary()).toEqual(["A door."]);
  });

  it("a room is tried only alone and in private", async () => {
    const { hall, author } = await workshop({ ROOMS: "review" });
    const { options } = (
      await hall.post("/rooms/try", { xml: roomCalled("Door") }, author.token).expect(201)
    ).body;
    for (const shared of [{ seats: 4 }, { visibility: "public" }])
      await expectProblem(
        hall.post("/sessions", { game: "expedition", options, ...shared }, author.token),
        403,
        "not_reviewed",
      );
  });

  it("an admin approves only the text that they read", async () => {
    const { hall, admin, author, inLibrary, save } = await workshop({ ROOMS: "review" });
    const { id } = await publish(hall, author, roomCalled("Door"));
    const { tag } = (await hall.get(`/rooms/${id}`, admin.token).expect(200)).body.waiting;
    await save(id, roomCalled("Door", { words: "Something rude." })).expect(200);

    await expectProblem(
      admin.call("post", `/rooms/${id}/review`, { approve: true, tag }),
      412,
      "room_changed",
    );
    expect(await inLibrary()).toEqual([]);
  });
});

describe("a flagged room", () => {
  const xml = roomCalled("Door");

  it("cannot return unchanged, by anyone, however it is laid out or whether it is deleted", async () => {
    const { hall, admin, author, inLibrary } = await workshop();
    const { id } = await publish(hall, author, xml);
    await hall.post(`/rooms/${id}/flag`, {}, admin.token).expect(200);
    await hall.call("delete", `/rooms/${id}`, author.token).expect(204);

    const { token } = await hall.enrol("Mo again");
    for (const again of [
      xml,
      `\ufeff<?xml version="1.0"?><!-- new -->${xml.replaceAll("\n", "\r\n\t")}`,
      xml.replace('title="Door" tags="trial"', "tags='trial' title='DOOR'"),
    ])
      await expectProblem(hall.post("/rooms", { xml: again }, token), 409, "room_flagged");

    await publish(hall, author, roomCalled("Door", { words: "A kind door." }));
    expect(await inLibrary()).toEqual(["A kind door."]);
  });

  it("is known after an upgrade, and forgiven once it is restored", async () => {
    const { hall, admin, author } = await workshop();
    const { id } = await publish(hall, author, xml);
    await hall.post(`/rooms/${id}/flag`, {}, admin.token).expect(200);
    await hall.sql("delete from flagged_texts");
    await hall.restart();
    await hall.post("/rooms", { xml }, author.token).expect(409);

    await hall.call("delete", `/rooms/${id}/flag`, admin.token).expect(200);
    await publish(hall, author, xml);
    expect((await admin.read("/log")).entries.map(({ action }) => action)).toEqual([
      "restore_room",
      "flag_room",
    ]);
  });
});

it("takes a banned author's rooms out of play until the ban is lifted", async () => {
  const { hall, admin, author, inLibrary } = await workshop();
  await publish(hall, author, roomCalled("Door"));
  await admin.change(author, { banned: true }).expect(200);
  expect(await inLibrary()).toEqual([]);
  await admin.change(author, { banned: false }).expect(200);
  expect(await inLibrary()).toEqual(["A door."]);
});
