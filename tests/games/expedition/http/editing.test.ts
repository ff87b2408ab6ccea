import { describe, expect, it } from "vitest";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, meet, publish, roomCalled } from "../workshop.ts";

const version = (word) => roomCalled("The Door", { words: `Smells of ${word}.` });
const PATH = "/rooms/the-door";

async function withRoom() {
  const hall = await openHall();
  const pip = await hall.enrol("Pip");
  const made = await hall.post("/rooms", { xml: version("tin") }, pip.token).expect(201);
  return {
    hall,
    pip,
    made,
    put: (word, draft = false) =>
      hall.call("put", PATH, pip.token).send({ xml: version(word), draft }),
    storedWords: async () =>
      (await hall.sql("select text from documents where text like '%<intro>Smells of%'"))
        .map(({ text }) => /Smells of (\w+)/.exec(text)[1])
        .sort(),
  };
}

describe("a room's ETag", () => {
  it("changes with a draft and with publishing it, and tells others nothing of the draft", async () => {
    const { hall, pip, made, put } = await withRoom();
    const drafted = await put("salt", true).set("if-match", made.headers.etag).expect(200);
    expect((await hall.get(PATH, pip.token)).headers.etag).toBe(drafted.body.etag);
    expect((await hall.get(PATH)).headers.etag).toBe(made.body.etag);

    const published = await put("salt").set("if-match", drafted.headers.etag).expect(200);
    expect(new Set([made, drafted, published].map(({ headers }) => headers.etag)).size).toBe(3);
  });

  it.each([true, false])(
    "lets one of several saves from one revision through (draft: %s)",
    async (draft) => {
      const { hall, pip, made, put } = await withRoom();
      const save = (word) => put(word, draft).set("if-match", made.body.etag);
      const answers = await Promise.all(["salt", "soap", "jam"].map(save));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
      expect((await hall.get(PATH, pip.token)).body.xml).toBe(
        answers.find(({ ok }) => ok).body.xml,
      );

      const before = await hall.stored();
      await expectProblem(save("ink"), 412, "room_changed");
      expect(await hall.stored()).toEqual(before);
    },
  );
});

it("makes one room of repeats with one Idempotency-Key, at once or later", async () => {
  const { hall, pip } = await withRoom();
  const post = (word) =>
    hall.post("/rooms", { xml: version(word) }, pip.token).set("idempotency-key", "k");
  const answers = [...(await Promise.all([post("salt"), post("salt")])), await post("salt")];

  expect(answers.map(({ status, body, headers }) => [status, body.id, headers.etag])).toEqual(
    Array(3).fill([201, "the-door-2", answers[0].body.etag]),
  );
  await expectProblem(post("soap"), 422, "key_reused");
  expect((await hall.get("/rooms?author=me", pip.token)).body.rooms).toHaveLength(2);
});

it("gives an author the published text beside their draft", async () => {
  const { hall, pip, made, put } = await withRoom();
  await put("salt", true);
  expect(made.body.publishedXml).toBeUndefined();
  expect((await hall.get(PATH, pip.token)).body).toMatchObject({
    xml: version("salt"),
    publishedXml: version("tin"),
  });
});

it("deletes a room's texts with its author, but for one that another player's game has", async () => {
  const { hall, pip, put, storedWords } = await withRoom();
  const visitor = await meet(hall, "trial");
  await hall.post("/rooms/try", { xml: version("ink") }, pip.token).expect(201);
  for (const word of ["salt", "soap", "jam"]) await put(word).expect(200);
  expect(await storedWords()).toEqual(["ink", "jam", "tin"]);

  await hall.call("delete", "/me", pip.token).expect(204);
  expect(await storedWords()).toEqual(["tin"]);
  await hall.restart();
  await visitor.act("push").expect(200);

  await hall.call("delete", "/me", visitor.token).expect(204);
  expect(JSON.stringify(await hall.stored())).not.toMatch(/Smells of (tin|ink|salt|soap|jam)\./);
});

it("tells an author that an admin has deleted their room", async () => {
  const { hall, pip } = await withRoom();
  await hall.call("delete", PATH, (await enrolAdmin(hall)).token).expect(204);
  expect((await hall.get("/me/history", pip.token)).body.happenings).toMatchObject([
    { text: "An admin has deleted ‘The Door’." },
  ]);
});

it("keeps a trial out of the player's history", async () => {
  const { hall, pip } = await withRoom();
  const { body } = await hall.post("/rooms/try", { xml: version("tin") }, pip.token);
  expect((await hall.playerIn(body, pip.token).playOn()).at(-1).status).toBe("won");
  expect((await hall.get("/me/history", pip.token)).body).toMatchObject({ games: [], runs: [] });
});

it("opens one trial for repeats with one Idempotency-Key", async () => {
  const { hall, pip } = await withRoom();
  const post = () =>
    hall.post("/rooms/try", { xml: version("ink") }, pip.token).set("idempotency-key", "k");
  const answers = await Promise.all([post().expect(201), post().expect(201)]);
  expect(answers[1].body.id).toBe(answers[0].body.id);
  expect((await hall.stored()).sessions).toHaveLength(1);
});

it("pages the admins' queue", async () => {
  const { hall, pip } = await withRoom();
  const admin = await enrolAdmin(hall);
  await publish(hall, pip, roomCalled("The Hatch"));
  for (const id of ["the-door", "the-hatch"])
    await hall.post(`/rooms/${id}/report`, {}, admin.token);
  const page = async (offset) =>
    (await hall.get(`/admin/rooms?limit=1&offset=${offset}`, admin.token)).body;

  expect(await page(0)).toMatchObject({
    reported: [{ id: "the-door" }],
    more: { reported: true, worst: false },
  });
  expect(await page(1)).toMatchObject({
    reported: [{ id: "the-hatch" }],
    more: { reported: false },
  });
});
