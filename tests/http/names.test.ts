import { describe, expect, it } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { gather, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";

const UNSEEN = [
  "\u200b",
  "\u00ad",
  "\u200d",
  "\u2061",
  "\u3164",
  "\u2800",
  "\u0301",
  "\ufe0f \u2800\u200c",
];
const TWINS = [
  ["Ann", "An\u200bn"],
  ["Zo\u00e9", "Zoe\u0301"],
  ["Jo Jo", "Jo\u2800 Jo"],
  ["Mo", "\uff2d\uff4f\u3164"],
  ["Ren\u00e9", "Rene\u034f\u0301"],
];
const WRITING = [
  "👩‍👩‍👧 👨🏽‍🚀",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f} 1\ufe0f\u20e3",
  "علی\u200cرضا",
  "Nguyễn",
  "လျှို့",
  "बुद्धिः",
];

describe("a new name or a line of chat", () => {
  it("is refused if there is nothing to see", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1);
    for (const text of UNSEEN) {
      for (const request of [
        hall.post("/players", { name: text }),
        hall.post("/sessions", { game: "orchard", name: text }),
        hall.post("/sessions/join", { code: pip.welcome.code, name: text }),
        hall.call("patch", "/me", pip.token).send({ name: text }),
        pip.post("/chat", { text }),
      ])
        await expectProblem(request, 400, "invalid_request", "cannot be blank");
    }
  });

  it("keeps joined emoji, flags, Persian and other scripts' marks as they are", async () => {
    const hall = await openHall();
    for (const name of WRITING) {
      const player = await hall.open({ game: "picnic", seats: 2, name });
      const { body } = await player.post("/chat", { text: name }).expect(200);
      expect(texts(body.events)).toEqual([`${name}: ${name}`]);
    }
  });

  it("has a pile of marks cut short, though hidden characters part them", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "picnic", seats: 2, name: `X${"\u0301".repeat(30)}` });
    const name = `X${"\u0301".repeat(6)}`;
    const text = `a${"\u0316".repeat(400)}b${"\u0316\u200d".repeat(40)}c`;

    const { body } = await pip.post("/chat", { text }).expect(200);
    expect(texts(body.events)).toEqual([
      `${name}: a${"\u0316".repeat(6)}b${"\u0316\u200d".repeat(3)}c`,
    ]);
  });
});

describe("look-alikes", () => {
  it.each(TWINS)(
    "of %s are numbered at a table, and cannot both have a password",
    async (name, twin) => {
      const hall = await openHall();
      const { token } = await hall.enrol(name, "open sesame");
      const host = await hall.open({ game: "picnic", seats: 2 }, token);
      const guest = await hall.join(host.welcome.code, twin);
      expect(guest.welcome.seats[1].name).toBe(`${twin.normalize()} 2`);

      const password = "other sesame";
      await expectProblem(hall.post("/players", { name: twin, password }), 409, "name_taken");
      await expectProblem(
        hall.call("patch", "/me", guest.token).send({ password }),
        409,
        "name_taken",
      );
    },
  );

  it("log in a player who cannot see what their name hides", async () => {
    const hall = await openHall();
    const { id } = await hall.enrol("An\u200bn", "open sesame");
    const { body } = await hall
      .post("/login", { name: "Ann", password: "open sesame" })
      .expect(200);
    expect(body.id).toBe(id);
  });

  it("that release 0.1 stored each log in by their own spelling, and keep their names", async () => {
    const hall = await openHall();
    const names = ["Ann", "An\u200bn", "\u200b", `X${"\u0316".repeat(20)}`];
    const stored = [];
    for (const [index, name] of names.entries()) {
      const password = `sesame ${index}`;
      const { id } = await hall.enrol(`Player ${index}`, password);
      stored.push({ id, name, password });
    }
    for (const { id, name } of stored) {
      await hall.sql(
        `update players set name = '${name}', login = '${name.toLowerCase()}', name_key = null where id = '${id}'`,
      );
    }
    await expectProblem(
      hall.post("/players", { name: "A\u00adnn", password: "open sesame" }),
      409,
      "name_taken",
    );

    for (const { id, name, password } of stored) {
      const { body } = await hall.post("/login", { name, password }).expect(200);
      const changed = await hall
        .call("patch", "/me", body.token)
        .send({ portrait: "fox" })
        .expect(200);
      expect(changed.body).toMatchObject({ id, name });
    }
    const [ann, twin] = stored;
    await expectProblem(
      hall.post("/login", { name: ann.name, password: twin.password }),
      401,
      "bad_login",
    );

    const { token } = (await hall.post("/login", { name: twin.name, password: twin.password }))
      .body;
    await hall.call("patch", "/me", token).send({ name: twin.name }).expect(200);
    await expectProblem(hall.call("patch", "/me", token).send({ name: "Ann" }), 409, "name_taken");
  });
});
