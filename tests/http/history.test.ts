import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { History, Leaderboard, Seekers, SharedResult } from "../../shared/protocol/history.ts";
import { expectProblem } from "../support/caller.ts";
import { gather, playRound, setOut } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

async function finish(hall, player, request = {}) {
  const session = await hall.open(request, player.token);
  return { ...session, ...(await session.playOn()).at(-1).result };
}

it("keeps a player's runs, and puts their best ranked score on the board", async () => {
  const hall = await openHall();
  const [pip, mo] = [await hall.enrol("Pip", "open sesame"), await hall.enrol("Mo")];
  const seeded = await finish(hall, pip, { seed: "easy" });
  const [daily, plain, guests] = [
    await finish(hall, pip, { daily: true }),
    await finish(hall, pip),
    await finish(hall, mo),
  ];
  await finish(hall, mo, { daily: true });
  const best = Math.max(daily.score, plain.score);

  const history = History.parse((await hall.get("/me/history", pip.token).expect(200)).body);
  expect(history.runs.map(({ id, ranked }) => [id, ranked])).toEqual([
    [plain.id, true],
    [daily.id, true],
    [seeded.id, false],
  ]);
  expect(history.games).toEqual([
    {
      game: "orchard",
      played: 2,
      won: [daily, plain].filter(({ won }) => won).length,
      best,
    },
  ]);

  const board = async (query) =>
    Leaderboard.parse((await hall.get(`/leaderboards/orchard${query}`).expect(200)).body).entries;
  expect((await board("")).map(({ score }) => score)).toEqual(
    [best, guests.score].sort((one, other) => other - one),
  );
  expect(await board("?daily=true")).toMatchObject([{ place: 1, name: "Pip", score: daily.score }]);
  expect(await board("?day=2001-01-01")).toEqual([]);
  await expectProblem(hall.get("/leaderboards/chess"), 404, "unknown_game");
});

describe("link previews", () => {
  const NAME = `"><script>$&'`;
  const SAFE = "&#34;&#62;&#60;script&#62;$&#38;&#39;";

  it("show a private result only once it is shared, and never its story", async () => {
    const hall = await openHall();
    const run = await finish(hall, await hall.enrol(NAME));
    const page = async () => (await hall.get(`/results/${run.id}`).expect(200)).text;
    await expectProblem(hall.get(`${run.path}/result`), 404, "unknown_session");
    expect(await page()).not.toContain(run.rank);

    await run.post("/share").expect(200);
    expect(SharedResult.parse((await hall.get(`${run.path}/result`)).body)).toMatchObject({
      score: run.score,
      watchable: false,
    });
    expect(await page()).toContain(
      `<meta property="og:title" content="${run.rank}: ${run.score} points" />`,
    );
    expect(await page()).toContain(`content="${SAFE} played The Orchard.`);
    await hall.get(run.path).expect(404);
  });

  it("name their own address, and a picture that may change as no script does", async () => {
    const hall = await openHall({ PUBLIC_URL: "https://games.test" });
    const { text } = await hall.get("/scores?from=chat").expect(200);
    expect(text).toContain('<meta property="og:url" content="https://games.test/scores" />');

    await hall
      .get("/assets/preview.png")
      .expect(200)
      .expect("cache-control", "public, max-age=3600");
    const [script] = /\/assets\/[\w.-]+\.js/.exec(text);
    await hall
      .get(script)
      .expect(200)
      .expect("cache-control", "public, max-age=31536000, immutable");
  });

  it("keep a name as text", async () => {
    const hall = await openHall();
    const { id } = await hall.enrol(`</title>${NAME}`);

    const { text } = await hall.get(`/profile/${id}`).expect(200);
    expect(text).toContain("&#60;script&#62;");
    expect([text.match(/<script/g).length, text.match(/<\/title>/g).length]).toEqual([1, 1]);
  });
});

describe("a portrait", () => {
  const image = (format) =>
    sharp({ create: { width: 40, height: 30, channels: 3, background: "teal" } })
      .toFormat(format)
      .toBuffer();
  const upload = (hall, { token }, bytes) =>
    hall.call("put", "/me/portrait", token).type("image/png").send(bytes);

  it.each(["png", "jpeg", "webp"])(
    "is taken as %s, redrawn, and dropped for one from the gallery",
    async (format) => {
      const hall = await openHall();
      const pip = await hall.enrol("Pip");
      const { photo } = (
        await upload(
          hall,
          pip,
          Buffer.concat([await image(format), Buffer.from("<script>")]),
        ).expect(200)
      ).body;

      const { body } = await hall.get(photo).expect(200).expect("content-type", "image/webp");
      expect(await sharp(body).metadata()).toMatchObject({ width: 256, height: 256 });
      expect(body.includes("<script>")).toBe(false);
      expect((await hall.open({}, pip.token)).welcome.seats[0].photo).toBe(photo);

      await hall.call("patch", "/me", pip.token).send({ portrait: "cat" }).expect(200);
      await hall.get(photo).expect(404);
    },
  );

  it.each([
    [
      "an SVG",
      async () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      422,
    ],
    ["a GIF", () => image("gif"), 422],
    [
      "a PNG's first bytes and then HTML",
      async () => Buffer.concat([(await image("png")).subarray(0, 33), Buffer.from("<html>")]),
      422,
    ],
    ["nothing", async () => Buffer.alloc(0), 422],
    ["too much", async () => Buffer.alloc(513 * 1024), 413],
  ])("is refused when it is %s", async (_what, make, status) => {
    const hall = await openHall();
    await expectProblem(
      upload(hall, await hall.enrol("Pip"), await make()),
      status,
      status === 413 ? "too_big" : "bad_image",
    );
    expect((await hall.stored()).photos).toEqual([]);
  });
});

it("lists those who are looking for a party by trait, and lets a lobby invite them once", async () => {
  const hall = await openHall();
  const [mo, ash] = [await hall.enrol("Mo"), await hall.enrol("Ash")];
  const traits = {
    strength: 14,
    dexterity: 15,
    constitution: 13,
    intelligence: 12,
    wisdom: 10,
    charisma: 8,
  };
  await hall.call("patch", "/me", mo.token).send({ looking: true, traits }).expect(200);
  const found = async (query) =>
    Seekers.parse((await hall.get(`/players?looking=true&${query}`).expect(200)).body).players.map(
      ({ name }) => name,
    );
  expect([await found("trait=strength&min=14"), await found("trait=wisdom&min=14")]).toEqual([
    ["Mo"],
    [],
  ]);

  const [pip] = await gather(hall, 1);
  const invites = async () => (await hall.get("/me/invites", mo.token).expect(200)).body.invites;
  await expectProblem(pip.post("/invite", { player: ash.id }), 403, "not_looking");
  await pip.post("/invite", { player: mo.id }).expect(204);
  expect(await invites()).toEqual([
    { session: pip.id, game: "picnic", title: "The Picnic", code: pip.welcome.code, from: "Pip" },
  ]);

  await hall.call("delete", `/me/invites/${pip.id}`, mo.token).expect(204);
  await expectProblem(
    pip.post("/invite", { player: mo.id }),
    403,
    "not_looking",
    "Mo has declined",
  );
  expect(await invites()).toEqual([]);
});

describe("an account", () => {
  it("exports what is the player's, and no secret", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    await pip.act("pie");

    const { body, text } = await hall.get("/me/export", mo.token).expect(200);
    expect(body).toMatchObject({
      profile: { name: "Mo" },
      sessions: [{ events: await mo.story() }],
    });
    expect(text).not.toContain(JSON.parse((await hall.stored()).sessions[0].record).seed);
    expect(text).not.toContain("Your pick");
  });

  it("is deleted with all that was its own, while its party plays on", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2);
    const { id } = (await hall.get("/me", pip.token)).body;
    const solo = await hall.open({}, pip.token);
    await solo.playOn();
    const line = await follow(hall, pip);

    await hall.call("delete", "/me", pip.token).expect(204);
    expect(await line.closed).toBeGreaterThan(4400);
    await hall.get("/me", pip.token).expect(401);
    expect(JSON.stringify(await hall.stored())).not.toMatch(new RegExp(`${id}|${solo.id}`));
    expect(await playRound([mo])).toMatchObject({
      view: { round: 2 },
      seats: [{ bot: true }, { host: true }, {}, {}],
    });
  });
});
