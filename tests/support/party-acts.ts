import fc from "fast-check";
import { expect, it } from "vitest";
import { firstChoice } from "./caller.ts";
import { NAMES } from "./party.ts";
import { openHall } from "./server.ts";
import { connect } from "./socket.ts";

const MOST_MOVES = 2000;

const isUnderWay = ({ status }) => status === "lobby" || status === "playing";
const order = (action) => (me, _table, seat) => me.post("/party", { action, seat });

/** What someone can do at a table. `number` is a seat, or picks among the act's forms. */
const ACTS = {
  join: (me, { code }) => me.hall.post("/sessions/join", { code }, me.token),
  leave: (me) => me.leave(),
  kick: order("kick"),
  mute: order("mute"),
  handOver: order("host"),
  readmit: (me, _table, number) => me.post("/readmit", { name: NAMES[number] }),
  list: (me, { now }) =>
    me.hall
      .call("patch", me.path, me.token)
      .send({ visibility: now.visibility === "public" ? "private" : "public" }),
  chat: (me, table) => me.post("/chat", { text: lineFor(table) }),
  start: (me) => me.act("start"),
  again: (me) => me.post("/again"),
  deleteAccount: (me) => me.hall.call("delete", "/me", me.token),
  /** Two moves, since giving up takes two. */
  async move(me, table) {
    let answer = await me.get();
    for (let count = 0; count < 2 && answer.body.choices?.length > 0; count++)
      answer = await me.act(table.towardsEnd(answer.body));
    return answer;
  },
};
const FOR_THE_HOST = ["kick", "mute", "handOver", "readmit", "list", "start"];

const step = fc.record({
  act: fc.constantFrom(...Object.keys(ACTS)),
  who: fc.nat(NAMES.length - 1),
  number: fc.nat(NAMES.length - 1),
  /** Most of a host's acts come from the host, or nearly all would be refused. */
  asHost: fc.constantFrom(true, true, true, false),
  atFirstTable: fc.constantFrom(false, false, true),
});

/**
 * Four people do random things to a party of this game, from each status that it can be in, and the laws of
 * parties are checked after each. `towardsEnd` gives an action that brings a game's end nearer.
 */
export function itKeepsPartiesWhole(game, { towardsEnd = firstChoice, runs = 3 } = {}) {
  it.each(["lobby", "playing", "ended", "abandoned"])(
    `keeps the laws of parties through random acts in ${game}, starting from %s`,
    async (status) => {
      const hall = await openHall({ RATE_LIMIT: "off", TURN_SECONDS: "3600" });
      const { seats } = (await hall.get("/games")).body.games.find(({ id }) => id === game);
      const steps = fc.array(step, { minLength: 12, maxLength: 12 });

      const holds = fc.asyncProperty(fc.noBias(steps), async (acts) => {
        const party = await Party.gather(hall, { game, seats: seats.max }, towardsEnd);
        await party.reach(status);
        for (const act of acts) await party.take(act);
        await party.finish();
      });
      const seed = [...`${game} ${status}`].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
      await fc.assert(holds, { seed, numRuns: runs, endOnFailure: true });
    },
    180_000,
  );
}

/** A line that is said in private is noted, to be looked for wherever it should not be. */
function lineFor(table) {
  if (table.now.visibility === "public") return "Hello, all";
  const text = `secret-${table.secrets.length}-${table.id}`;
  table.secrets.push({ text });
  return text;
}

class Party {
  tables = [];

  static async gather(hall, request, towardsEnd) {
    const party = Object.assign(new Party(), { hall, towardsEnd, people: [] });
    for (const name of NAMES) party.people.push({ ...(await hall.enrol(name)), runs: [] });
    party.stranger = await hall.enrol("Stranger");

    const [host, ...friends] = party.people;
    const table = party.#tableFor((await hall.open(request, host.token)).welcome);
    for (const friend of friends.slice(0, 2)) await party.#do("join", friend, table);
    await party.#do("chat", host, table);
    return party;
  }

  async reach(status) {
    const [table] = this.tables;
    if (status !== "lobby") await this.#do("start", this.people[0], table);
    if (status === "ended") await this.#playToEnd(table);
    if (status === "abandoned") for (const one of this.people) await this.#do("leave", one, table);
  }

  async take({ act, who, number, asHost, atFirstTable }) {
    const table = this.tables.at(atFirstTable ? 0 : -1);
    const host = asHost && FOR_THE_HOST.includes(act) && table.host;
    const person = host || this.people[who % this.people.length];
    if (person) await this.#do(act, person, table, number);
  }

  /** Every table that has people ends, with its host speaking first. Then every run can be replayed. */
  async finish() {
    for (const table of this.tables) {
      await this.#check(table);
      if (table.host) {
        expect((await this.#do("chat", table.host, table)).status, "the host's chat").toBe(200);
        if (table.now.status === "lobby") await this.#do("start", table.host, table);
        await this.#playToEnd(table);
      }
      await this.#checkSlowerWaysOut(table);
    }
    for (const { token, runs } of this.people)
      for (const id of runs) await this.hall.get(`/sessions/${id}/replay`, token).expect(200);
  }

  #tableFor(now) {
    const { id, code } = now;
    const known = this.tables.find((table) => table.id === id);
    if (!known) this.tables.push({ id, code, now, secrets: [], towardsEnd: this.towardsEnd });
    return known ?? this.tables.at(-1);
  }

  #at({ id }, { token }) {
    return { ...this.hall.playerIn({ id }, token), hall: this.hall };
  }

  async #do(act, person, table, number = 0) {
    const answer = await ACTS[act](this.#at(table, person), table, number);
    expect(answer.status, `${act}: ${answer.text}`).toBeLessThan(500);
    if (!answer.ok) return answer;

    if (act === "list" && answer.body.visibility === "public")
      for (const secret of table.secrets) secret.readers ??= table.seated;
    if (act === "deleteAccount") this.people = this.people.filter((one) => one !== person);
    const changed = act === "deleteAccount" ? this.tables : [table];
    if (act === "again") changed.push(this.#tableFor(answer.body));

    for (const one of changed) await this.#check(one);
    await this.#checkHistories();
    return answer;
  }

  async #playToEnd(table) {
    let moves = 0;
    for (let going = table.now.status === "playing"; going;) {
      const before = moves;
      for (const person of table.seated) {
        const me = this.#at(table, person);
        let now = (await me.get()).body;
        for (; now.choices.length > 0 && moves < MOST_MOVES; moves++)
          now = (await me.act(this.towardsEnd(now)).expect(200)).body;
        going = now.status === "playing";
      }
      expect(!going || moves > before, "the game goes on to an end").toBe(true);
    }
    await this.#check(table);
    await this.#checkHistories();
  }

  async #checkHistories() {
    for (const person of this.people) {
      const { body } = await this.hall.get("/me/runs", person.token).expect(200);
      const runs = body.runs.map(({ id }) => id);
      expect(runs, `${person.name}'s history`).toEqual(expect.arrayContaining(person.runs));
      person.runs = runs;
    }
  }

  async #check(table) {
    const looks = [];
    for (const person of this.people) {
      const { body, text } = await this.#at(table, person).get();
      looks.push({ person, text, now: body, isSeated: Number.isInteger(body.seat) });
    }
    const seated = looks.filter(({ isSeated }) => isSeated);
    table.seated = seated.map(({ person }) => person);
    table.now = seated[0]?.now ?? { ...table.now, status: "abandoned" };
    for (const { person, text } of looks) expectNoSecret(table, person, text);

    const present = seated.filter(({ now }) => !now.seats[now.seat].left);
    table.host = undefined;
    if (isUnderWay(table.now)) {
      const hosts = present.filter(({ now }) => now.seats[now.seat].host);
      expect(
        hosts.map(({ now }) => now.seats[now.seat].muted),
        "a host who can speak",
      ).toEqual([false]);
      expect(
        present.some(({ now }) => now.choices.length > 0),
        "someone can move",
      ).toBe(true);
      table.host = hosts[0].person;
    }
    await this.#checkStranger(table);
  }

  async #checkStranger(table) {
    const { token } = this.stranger;
    const own = ["", "/events?limit=1000", "/replay", "/result"].map(
      (rest) => `/sessions/${table.id}${rest}`,
    );
    const lists = ["", "?open=true", "?live=true"].map((query) => `/sessions${query}`);
    const answers = await Promise.all([...own, ...lists].map((path) => this.hall.get(path, token)));
    const text = answers.map((answer) => answer.text).join();

    expectNoSecret(table, this.stranger, text);
    const { visibility, status } = table.now;
    if (visibility === "private") expect(text).not.toContain(table.id);
    if (visibility === "private" || status !== "lobby") expect(text).not.toContain(table.code);
    if (isUnderWay(table.now)) expect(answers[2].ok, "a replay before the end").toBe(false);
  }

  /** Exports, sockets and link previews. */
  async #checkSlowerWaysOut(table) {
    for (const person of [...this.people, this.stranger]) {
      const line = await connect(this.hall.url, `/sessions/${table.id}/stream`);
      line.send({ type: "hello", token: person.token });
      await line.next(({ more }) => !more);
      line.socket.close();

      const { text } = await this.hall.get("/me/export", person.token).expect(200);
      expectNoSecret(table, person, text + JSON.stringify(line.heard));
    }
    if (table.now.visibility === "public") return;
    const { text } = await this.hall.get(`/play/${table.id}`).expect(200);
    expect(text).toContain("<title>Guildhall</title>");
  }
}

/** What was said in private is for the seated, and once the lobby is listed only for those who were so then. */
function expectNoSecret({ secrets, seated }, person, text) {
  const hidden = secrets.filter(
    ({ readers = seated }) => !(readers.includes(person) && seated.includes(person)),
  );
  expect(
    hidden.map((secret) => secret.text).filter((line) => text.includes(line)),
    `what ${person.name} can read`,
  ).toEqual([]);
}
