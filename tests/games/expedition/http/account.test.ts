import { describe, expect, it } from "vitest";
import { playRound } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { follow } from "../../../support/socket.ts";
import { setOut } from "../party.ts";
import { meet, publish, roomCalled } from "../workshop.ts";

it("keeps a room's text as text in its link preview", async () => {
  const hall = await openHall();
  const xml = roomCalled("&lt;/title>Door", { words: "&quot;>&lt;script>" });
  const { id } = await publish(hall, await hall.enrol("Pip"), xml);

  const { text } = await hall.get(`/workshop/rooms/${id}`).expect(200);
  expect(text).toContain("&#60;script&#62;");
  expect([text.match(/<script/g).length, text.match(/<\/title>/g).length]).toEqual([1, 1]);
});

describe("an author's account", () => {
  it("exports their rooms, and no secret", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await pip.act("purse");
    await publish(hall, mo, "<room", true);

    const { body, text } = await hall.get("/me/export", mo.token).expect(200);
    expect(body).toMatchObject({
      profile: { name: "Mo" },
      rooms: [{ xml: "<room" }],
      sessions: [{ events: await mo.story() }],
    });
    expect(text).not.toContain(JSON.parse((await hall.stored()).sessions[0].record).seed);
    expect(text).not.toContain("Your pick");
  });

  it("is deleted with its rooms and ratings, while its party plays on", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    const { id } = (await hall.get("/me", pip.token)).body;
    await publish(hall, pip, roomCalled("Mine", { tags: "mine" }));
    await publish(hall, mo, roomCalled("Theirs"));
    const solo = await meet(hall, "trial", pip.token);
    await solo.playOn();
    await hall.post("/rooms/theirs/feedback", { stars: 1 }, pip.token).expect(200);
    const line = await follow(hall, pip);

    await hall.call("delete", "/me", pip.token).expect(204);
    expect(await line.closed).toBeGreaterThan(4400);
    await hall.get("/me", pip.token).expect(401);
    expect(JSON.stringify(await hall.stored())).not.toMatch(new RegExp(`${id}|${solo.id}`));
    await hall.get("/rooms/mine").expect(404);
    expect((await hall.get("/rooms/theirs")).body).toMatchObject({ stars: null, ratings: 0 });
    expect(await playRound([mo])).toMatchObject({
      view: { phase: "delving" },
      seats: [{ bot: true }, { host: true }, {}, {}],
    });
  });
});
