import { describe, expect, it, vi } from "vitest";
import { hashOfDocument } from "../../../../server/platform/store/documents.ts";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { den } from "../worlds.ts";

const version = (word) => den([`orb|1|lick[Win]:Tastes of ${word}.`]);
const PENDING = { status: "unknown", pending: true };
const SOLVED = { status: "winnable", commands: ["lick orb"] };

async function withWorld(settings = {}) {
  const hall = await openHall(settings);
  const { token } = await hall.enrol("Author");
  const made = await hall.post("/worlds", { source: version("tin") }, token).expect(201);
  const path = `/worlds/${made.body.id}`;
  return {
    hall,
    token,
    made,
    path,
    put: (word) => hall.call("put", path, token).send({ source: version(word) }),
    play: (player = undefined) =>
      hall.open({ game: "adventure", options: { world: made.body.id } }, player),
    storedWords: async () =>
      (await hall.sql("select text from documents where text like '%lick[Win]:Tastes of%'"))
        .map(({ text }) => /Tastes of (\w+)/.exec(text)[1])
        .sort(),
  };
}

it("keeps one text of a world that is saved forty times", async () => {
  const { put, storedWords } = await withWorld();
  for (let save = 1; save <= 40; save++) await put(`jam${save}`).expect(200);
  expect(await storedWords()).toEqual(["jam40"]);
});

describe("a world's ETag", () => {
  it("is in the header and the body, and other sites may read it", async () => {
    const { hall, token, made, path, put } = await withWorld({ CORS_ORIGINS: "*" });
    const read = await hall.get(path, token).set("origin", "https://example.test");
    const changed = await put("salt").set("if-match", read.headers.etag).expect(200);

    expect([made.headers.etag, read.headers.etag]).toEqual([made.body.etag, made.body.etag]);
    expect(changed.headers.etag).toBe(changed.body.etag);
    expect(changed.body.etag).not.toBe(made.body.etag);
    expect(read.headers["access-control-expose-headers"]).toContain("etag");
  });

  it("lets one of several saves from one revision through, and stores nothing of the rest", async () => {
    const { hall, made, put, storedWords } = await withWorld();
    const words = ["salt", "soap", "jam"];
    const answers = await Promise.all(
      words.map((word) => put(word).set("if-match", made.body.etag)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 412, 412]);
    expect(await storedWords()).toEqual([words[answers.findIndex(({ ok }) => ok)]]);

    const before = await hall.stored();
    await expectProblem(put("ink").set("if-match", made.body.etag), 412, "world_changed");
    expect(await hall.stored()).toEqual(before);
  });

  it.each([
    ["*", 200],
    ["W/TAG", 200],
    ['"other", TAG', 200],
    ['"0"', 412],
    ["", 412],
  ])("answers If-Match: %s with %i", async (header, status) => {
    const { made, put } = await withWorld();
    await put("salt").set("if-match", header.replace("TAG", made.body.etag)).expect(status);
  });
});

it("makes one world of repeats with one Idempotency-Key, at once or later", async () => {
  const { hall, token, storedWords } = await withWorld();
  const post = (word) =>
    hall.post("/worlds", { source: version(word) }, token).set("idempotency-key", "k");
  const answers = [...(await Promise.all([post("salt"), post("salt")])), await post("salt")];

  expect(answers.map(({ status, body }) => [status, body])).toEqual(
    Array(3).fill([201, answers[0].body]),
  );
  await expectProblem(post("soap"), 422, "key_reused");
  expect((await hall.get("/worlds", token)).body.worlds.filter(({ mine }) => mine)).toHaveLength(2);
  expect(await storedWords()).toEqual(["salt", "tin"]);
});

describe("Prefer: respond-async", () => {
  it("gives a check its map at once, and the verdict when it is asked again", async () => {
    const hall = await openHall();
    const check = async () =>
      (await hall.post("/worlds/check", { source: version("tin") }).set("prefer", "respond-async"))
        .body;

    expect(await check()).toMatchObject({ solution: PENDING, warnings: [], map: [{}, {}] });
    await vi.waitFor(async () => expect((await check()).solution).toEqual(SOLVED), 20_000);
  });

  it("saves a world that can be played at once, and stores its verdict later", async () => {
    const { hall, token, put, play } = await withWorld();
    expect((await put("salt").set("prefer", "respond-async")).body.solution).toEqual(PENDING);
    expect((await (await play()).act({ text: "lick orb" })).body.status).toBe("won");

    const listed = async () => (await hall.get("/worlds", token)).body.worlds.at(-1).solution;
    await vi.waitFor(async () => expect(await listed()).toEqual(SOLVED), 20_000);
  });

  it("uses a stored verdict after a restart, and finishes one that was cut short", async () => {
    const { hall, token, path, put } = await withWorld();
    await hall.restart();
    const { body } = await put("tin").set("prefer", "respond-async");
    expect(body.solution).toEqual(SOLVED);

    const report = JSON.stringify({ ...body, etag: undefined, solution: PENDING });
    await hall.sql(`update worlds set report = '${report}' where id = '${body.id}'`);
    const read = async () => (await hall.get(path, token)).body.solution;
    expect(await read()).toEqual(PENDING);
    await vi.waitFor(async () => expect(await read()).toEqual(SOLVED), 20_000);
  });
});

describe("a world's text", () => {
  const documentsIn = async (player) => (await player.get("/replay").expect(200)).body.documents;

  it("is in a replay only for its uploader, unless it is built in", async () => {
    const { hall, token, play, put } = await withWorld();
    const players = [await play(), await play(token), await hall.open({ game: "adventure" })];
    for (const player of players) await player.leave();
    await put("salt").expect(200);
    const [visitor, uploader, cat] = await Promise.all(players.map(documentsIn));

    expect(visitor).toEqual({});
    expect(Object.values(uploader)).toEqual([version("tin")]);
    expect(Object.values(cat)).toEqual([expect.stringContaining("Airing Cupboard")]);
  });

  it("is deleted when it is replaced, and with its author", async () => {
    const { hall, token, put, play, storedWords } = await withWorld();
    await play(token);
    for (const word of ["salt", "soap", "jam"]) await put(word).expect(200);
    expect(await storedWords()).toEqual(["jam", "tin"]);

    await hall.call("delete", "/me", token).expect(204);
    expect(await storedWords()).toEqual([]);
  });

  it("stays while another player's game or another world has it", async () => {
    const { hall, token, put, play, storedWords } = await withWorld();
    const visitor = await play();
    const twin = await hall.enrol("Twin");
    const copy = (await hall.post("/worlds", { source: version("salt") }, twin.token)).body;
    await put("salt").expect(200);
    await hall.call("delete", "/me", token).expect(204);
    await hall.restart();

    expect(await storedWords()).toEqual(["salt", "tin"]);
    expect((await visitor.act({ text: "lick orb" })).body.status).toBe("won");
    await hall.call("delete", "/me", visitor.token).expect(204);
    await hall.call("delete", `/worlds/${copy.id}`, twin.token).expect(204);
    expect(await storedWords()).toEqual([]);
  });

  it("stays for every game that starts while it is being replaced", async () => {
    const { hall, put, play } = await withWorld();
    const cats = [];
    for (let round = 0; round < 10; round++) {
      const [, ...opened] = await Promise.all([
        put(`no${round}`).set("prefer", "respond-async"),
        play(),
        play(),
      ]);
      cats.push(...opened);
    }
    await hall.restart();
    for (const cat of cats) expect((await cat.act({ text: "lick orb" })).body.status).toBe("won");
  });

  it("cannot be opened as another game's trial", async () => {
    const { hall } = await withWorld();
    const trial = { game: "expedition", options: { trial: hashOfDocument(version("tin")) } };
    expect((await hall.post("/sessions", trial)).status).toBe(404);
  });
});
