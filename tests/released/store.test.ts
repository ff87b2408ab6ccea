import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { OTHER_FORMS } from "../games/adventure/other-forms.ts";
import { run } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { playToEnd } from "../support/party.ts";
import { freshStore, openHall, withDatabase } from "../support/server.ts";
import { follow } from "../support/socket.ts";
import { RELEASES } from "./releases.ts";

/** SQLite opens the old file itself. PostgreSQL is given it as a backup. */
async function hallWith(dump) {
  const DATA_DIR = freshFolder();
  withDatabase(DATA_DIR, (db) => db.exec(dump));

  const { DATABASE_URL } = await freshStore();
  if (DATABASE_URL) {
    const file = join(DATA_DIR, "guildhall.sqlite");
    const restoring = await run(["restore", file], { env: { DATABASE_URL } });
    expect(restoring).toMatchObject({ code: 0 });
  }
  // The dump grows older every day.
  return openHall({ DATA_DIR, DATABASE_URL, GUEST_DAYS: "0" });
}

describe.each(RELEASES)("a database of format $name", ({ read, catRoute }) => {
  const { login, room, world, retry, finished, games, screen } = JSON.parse(read("expected.json"));

  it("keeps its players, their history, their room and their world", async () => {
    const hall = await hallWith(read("store.sql"));
    const { token } = (await hall.post("/login", login).expect(200)).body;
    const get = async (path) => (await hall.get(path, token).expect(200)).body;

    expect(await get("/me/history")).toMatchObject({ runs: [{ id: finished }] });
    expect(await get(`/sessions/${finished}/replay`)).toMatchObject({ game: "training" });
    expect(await get(`/rooms/${room.id}`)).toMatchObject({ ...room, author: { name: login.name } });
    expect(await get(`/worlds/${world.id}`)).toMatchObject(world);
  });

  // Format 0.1 had none of these.
  if (screen) {
    it("keeps its big screen, its reports, the ledger of endings and a second night", async () => {
      const hall = await hallWith(read("store.sql"));
      const { token } = (await hall.post("/login", login).expect(200)).body;
      const shown = await hall.get(`/sessions/${games.expedition.id}`, screen).expect(200);
      expect(shown.body.screen).toEqual({ title: "Expeditions" });
      expect(await hall.sql("select reason from player_reports")).toEqual([
        { reason: "Too tall." },
      ]);
      expect((await hall.open({ game: "training" }, token)).welcome.view.ledger.attempts).toBe(1);

      const night = hall.playerIn({ id: games.night.id }, token);
      const { events } = (await night.act({ text: "restore" }).expect(200)).body;
      expect(events.map(({ type }) => type)).toContain("scene");
    });
  }

  it("opens each game where it was left, and plays it to its end", async () => {
    const hall = await hallWith(read("store.sql"));
    const seated = {};
    for (const [name, { id, tokens, story, choices, ...left }] of Object.entries(games)) {
      const [player] = (seated[name] = tokens.map((token) => hall.playerIn({ id }, token)));
      const now = await player.look();
      expect(now).toMatchObject({ ...left, status: "playing" });
      expect(now.choices.map((choice) => choice.id)).toEqual(expect.arrayContaining(choices));
      expect((await player.story()).map(({ text }) => text)).toEqual(story);
    }
    const [[training], [cat], [visitor], [donjon]] = ["training", "cat", "visitor", "donjon"].map(
      (name) => seated[name],
    );

    const repeated = await donjon.act(retry.action).set("idempotency-key", retry.key).expect(200);
    expect(repeated.body.turn).toBe(games.donjon.turn);

    await training.playOn();
    await playToEnd(seated.expedition);
    for (const text of ["restore", ...catRoute.slice(20)]) await cat.act({ text }).expect(200);
    await visitor.act({ text: "lick orb" }).expect(200);
    for (let now = await donjon.look(); now.status === "playing";) {
      const reckless = now.choices.find(({ id }) => ["camp", "defend", "no"].includes(id));
      now = (await donjon.act(reckless.id).expect(200)).body;
    }

    const played = [training, seated.expedition[0], cat, visitor, donjon];
    const endings = await Promise.all(played.map((player) => player.look()));
    const over = expect.stringMatching(/^(won|lost)$/);
    expect(endings.map(({ status }) => status)).toEqual([over, over, "won", "won", "lost"]);
  });
});

describe("what only format 0.1 could store", () => {
  const { read } = RELEASES.find(({ name }) => name === "0.1");
  const { login, room, retry, games } = JSON.parse(read("expected.json"));

  it("keeps a draft that holds a NUL to its last character", async () => {
    const draft = `update rooms set draft = 'a' || char(0) || 'z' where id = '${room.id}'`;
    const hall = await hallWith(`${read("store.sql")}${draft};`);
    const { token } = (await hall.post("/login", login).expect(200)).body;
    const path = `/rooms/${room.id}`;
    // PostgreSQL's text cannot hold a NUL at all.
    const nul = hall.store.DATABASE_URL ? "\ufffd" : "\0";

    expect((await hall.get(path, token)).body.xml).toBe(`a${nul}z`);
    const saved = await hall.call("put", path, token).send({ xml: "b\0y", draft: true });
    expect(saved.body.xml).toBe(`b${nul}y`);
  });

  it("pages, resumes and plays on a game whose moves stored megabytes each", async () => {
    const { id, tokens, story, turn } = games.donjon;
    const padding = 200_000;
    const lengthen = `update entries
      set events = replace(events, '"text":"', '"text":"' || replace(hex(zeroblob(${padding / 2})), '0', '-'))
      where session_id = '${id}' and (revision in (1, 2) or key is not null);`;
    const hall = await hallWith(read("store.sql") + lengthen);
    const player = hall.playerIn({ id }, tokens[0]);
    const [sizes] = await hall.sql(`select max(length(events)) as most, min(revision) as first,
      max(revision) - count(*) as gaps from entries where session_id = '${id}'`);
    expect(sizes).toEqual({ most: expect.toSatisfy((most) => most < 524_288), first: 1, gaps: 0 });

    const line = await follow(hall, player);
    expect(line.heard.length).toBeGreaterThan(3);
    expect(
      line.events().map(({ text }) => (text.startsWith("-") ? text.slice(padding) : text)),
    ).toEqual(story);
    const repeated = await player.act(retry.action).set("idempotency-key", retry.key).expect(200);
    expect(repeated.body.turn).toBe(turn);
    expect((await player.act("defend").expect(200)).body.turn).toBe(turn + 1);
  });
});

describe("a game of format 0.1 in a world of another team's form", () => {
  const { read } = RELEASES.find(({ name }) => name === "0.1");
  const { token, games } = JSON.parse(read("worlds.json"));

  it("goes on with the same exits, locks and inventory, while a new game there reads the form", async () => {
    const hall = await hallWith(read("worlds.sql"));
    for (const { form, id, world, view } of games) {
      const fresh = await hall.open({ game: "adventure", options: { world } }, token);
      const old = hall.playerIn({ id }, token);
      expect((await old.act({ text: "wait" }).expect(200)).body.view, form).toMatchObject(view);
      expect((await fresh.act({ text: OTHER_FORMS[form].win })).body.status, form).toBe("won");
    }

    await hall.restart();
    const { id } = games.find(({ form }) => form === "a key on the fourth line");
    const { body } = await hall.playerIn({ id }, token).act({ text: "n. eat kipper" });
    expect(body.status).toBe("won");
  });
});
