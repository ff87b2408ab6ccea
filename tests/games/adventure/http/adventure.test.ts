import { describe, expect, it } from "vitest";
import { replayMatch } from "../../../../shared/engine/match.ts";
import { adventure } from "../../../../shared/games/adventure/game.ts";
import { den, WINNING_ROUTE } from "../worlds.ts";
import { expectProblem } from "../../../support/caller.ts";
import { gather, texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";

const TINY = den(["orb|1|lick[Win,Score(5)]:Mm."]);

const upload = (hall, token, body, type = "text/plain") =>
  hall.call("post", "/worlds", token).type(type).send(body);

async function partyInTiny(hall) {
  const { token } = await hall.enrol("Author");
  const { id } = (await upload(hall, token, TINY)).body;
  const party = await gather(hall, 2, { game: "adventure", options: { world: id } });
  await party[0].act("start").expect(200);
  return party;
}

describe("the cat's adventure over HTTP", () => {
  it("is won by typed commands, across a restart, and ranked", async () => {
    const hall = await openHall();
    const cat = await hall.open({ game: "adventure", name: "Pip" });
    expect(cat.welcome.view).toMatchObject({
      room: "Airing Cupboard",
      inventory: [],
      hunger: 0,
      score: 0,
    });

    let last;
    for (const [index, text] of WINNING_ROUTE.entries()) {
      if (index === 40) await hall.restart();
      last = (await cat.act({ text }).expect(200)).body;
      expect(texts(last.events, "refusal"), text).toEqual([]);
    }
    expect(last).toMatchObject({
      status: "won",
      result: { score: 220, rank: "Bringer of the Dawn" },
    });
    expect(last.result.moves).toBeGreaterThanOrEqual(60);
    expect((await hall.get("/me/history", cat.token)).body.runs).toMatchObject([{ ranked: true }]);
  });

  it("answers a misunderstood command with narration, and an unknown choice with a problem", async () => {
    const cat = await (await openHall()).open({ game: "adventure" });
    const { body } = await cat.act({ text: "frotz" }).expect(200);
    expect(texts(body.events, "refusal")).toEqual([expect.stringContaining('"frotz"')]);
    await expectProblem(cat.act("xyzzy"), 422, "unknown_choice", 'go in "text"');
    expect((await cat.act("s").expect(200)).body.view.room).toBe("Landing");
  });

  it("leaves a run that used undo off the leaderboard", async () => {
    const hall = await openHall();
    const cat = await hall.open({ game: "adventure" });
    await cat.act({ text: "s. undo. give up" });
    await cat.act({ text: "yes" });
    expect((await hall.get("/me/history", cat.token)).body.runs).toMatchObject([{ ranked: false }]);
  });

  it.each([{ text: "take orb" }, { choice: "take orb" }])(
    "gives an item to one of two cats who reach at once with %j, and tells the other who",
    async (action) => {
      const party = await partyInTiny(await openHall());
      const { turn } = await party[0].look();
      const answers = await Promise.all(
        party.map((cat) => cat.act({ ...action, turn }).expect(200)),
      );
      const [loser, winner] = answers
        .map(({ body }) => body)
        .sort((a, b) => a.view.inventory.length - b.view.inventory.length);

      expect([winner.view.inventory, loser.view.inventory]).toEqual([["orb"], []]);
      expect(texts(loser.events, "refusal")).toEqual([
        `Too slow. ${winner.seats[winner.seat].name} has just taken the orb.`,
      ]);
    },
  );

  it("seats no bots, sets no timer, and has a cat who leaves drop what it carried", async () => {
    const [pip, mo] = await partyInTiny(await openHall());
    await mo.act({ text: "take orb" });
    await mo.leave();
    const { seats, deadline, view } = await pip.look();
    expect([seats.length, deadline, view.things]).toEqual([2, undefined, ["orb"]]);
    expect((await pip.act({ text: "lick orb" })).body.status).toBe("won");
  });
});

describe("/worlds", () => {
  it("takes a file or {source}, and shows its text and solution only to the uploader", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Author");
    const { body } = await upload(hall, token, Buffer.from(`\ufeff${TINY}`, "utf16le")).expect(201);
    const solution = { status: "winnable", commands: ["lick orb"] };
    expect(body).toMatchObject({
      title: "A Test",
      rooms: 2,
      items: 1,
      exits: 2,
      warnings: [],
      solution,
    });
    await hall.post("/worlds", { source: TINY }, token).expect(201);

    expect((await hall.get(`/worlds/${body.id}`, token)).body).toMatchObject({
      source: TINY,
      solution,
    });
    const linked = (await hall.get(`/worlds/${body.id}`).expect(200)).body;
    expect([linked.source, linked.solution]).toEqual([undefined, { status: "winnable" }]);

    expect((await hall.get("/worlds", token)).body.worlds).toHaveLength(4);
    expect((await hall.get("/worlds")).body.worlds).toMatchObject([
      { id: "cat", rooms: 36, solution: { status: "winnable" } },
      { id: "second-night", solution: { status: "winnable" } },
    ]);
    expect((await hall.get("/me/export", token)).body.worlds).toHaveLength(2);
  });

  it("refuses what cannot be played, with its line", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Author");
    for (const [body, status, code, cause] of [
      ["", 422, "bad_world", "empty"],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]), 422, "bad_world", "binary"],
      ["Just a title", 422, "bad_world", "no room"],
      ["x".repeat(1024 * 1024 + 1), 413, "too_big", "1 MiB"],
    ]) {
      const { problems } = await expectProblem(upload(hall, token, body), status, code, cause);
      expect(problems).toMatchObject([{ line: 1 }]);
    }
    await expectProblem(upload(hall, undefined, TINY), 401, "no_token");
    await expectProblem(
      hall.post("/sessions", { game: "adventure", options: { world: "x" } }),
      404,
      "unknown_world",
    );
  });

  it("lets only the uploader change a world, and changes no game in progress", async () => {
    const hall = await openHall();
    const [author, other] = [await hall.enrol("Author"), await hall.enrol("Other")];
    const { id } = (await upload(hall, author.token, TINY)).body;
    const cat = await hall.open({ game: "adventure", options: { world: id } });
    const change = (token) => hall.call("put", `/worlds/${id}`, token).send({ source: den() });

    await expectProblem(change(other.token), 403, "not_your_world");
    await expectProblem(hall.call("delete", "/worlds/cat", other.token), 403, "not_your_world");
    expect((await change(author.token).expect(200)).body.items).toBe(0);
    await hall.call("delete", `/worlds/${id}`, author.token).expect(204);
    await hall.restart();

    expect((await cat.act({ text: "lick orb" })).body.status).toBe("won");
    expect((await hall.get("/me/history", cat.token)).body.runs).toMatchObject([{ ranked: false }]);
  });
});

describe("a party of cats", () => {
  const giveUp = async (cat) => {
    for (const text of ["give up", "yes"]) await cat.act({ text }).expect(200);
  };

  it.each([
    ["one leaves and the other gives up", async (pip, mo) => [await mo.leave(), await giveUp(pip)]],
    ["one gives up and the other leaves", async (pip, mo) => [await giveUp(pip), await mo.leave()]],
    [
      "the host gives up and removes the other",
      async (pip) => [await giveUp(pip), await pip.post("/party", { action: "kick", seat: 1 })],
    ],
  ])("has lost when %s, and its replay ends so too", async (_how, play) => {
    const [pip, mo] = await partyInTiny(await openHall());
    await play(pip, mo);
    expect(await pip.look()).toMatchObject({ status: "lost", result: { score: 0 } });

    const replay = { ...(await pip.get("/replay").expect(200)).body, documents: { tiny: TINY } };
    const game = adventure.withDocuments(replay.documents);
    const { match } = replayMatch(game, replay);
    expect(game.result(match.state)).toMatchObject({ won: false });
  });

  it("keeps the seat of one who has left, for as long as another lives", async () => {
    const hall = await openHall();
    const [pip, mo] = await partyInTiny(hall);
    await mo.leave().expect(204);
    await pip.act({ text: "wait" }).expect(200);
    await expectProblem(pip.act("FORFEIT"), 422, "unknown_choice");

    await hall.join(pip.welcome.code, undefined, mo.token);
    expect((await mo.act({ text: "lick orb" }).expect(200)).body.status).toBe("won");
  });
});
