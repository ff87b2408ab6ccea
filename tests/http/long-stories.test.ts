import { describe, expect, it } from "vitest";
import { LIMITS } from "../../shared/protocol/limits.ts";
import { counting } from "../support/games.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const seqsOf = (events) => events.map(({ seq }) => seq);
const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** Tells as many events as the amount less one, so that some moves tell none. It ends on a shout. */
const sparse = {
  ...counting,
  act: (state, move, table) => ({
    ...counting.act(state, { ...move, amount: (move.amount ?? 1) - 1 }, table),
    over: move.choice === "shout",
  }),
  result: ({ over }) => (over ? { won: true, score: 0, scoreLines: [], rank: "Done" } : null),
};

it("pages from any event, replays and exports a game that is longer than one read", async () => {
  const hall = await openHall({}, [sparse]);
  const pip = await hall.open({ game: "counting" });
  const amounts = upTo(240).map((move) => 1 + (move % 3));
  const line = await follow(hall, pip);
  for (const [move, amount] of amounts.entries())
    line.send({ type: "action", ref: `move ${move}`, amount });
  await line.next(({ ref }) => ref === "move 239");

  for (const after of [0, 1, 2, 3, 7, 8, 119, 120, 121, 236, 237, 238, 239, 240, 241]) {
    const { body } = await pip.get(`/events?after=${after}&limit=3`).expect(200);
    expect([seqsOf(body.events), body.more]).toEqual([
      upTo(Math.min(after + 3, 240), after + 1),
      after < 237,
    ]);
  }

  await hall.restart();
  const resumed = await follow(hall, pip);
  expect(seqsOf(resumed.events())).toEqual(upTo(240));
  for (const move of [0, 239]) {
    const repeat = { type: "action", ref: `move ${move}`, amount: amounts[move] };
    expect(await resumed.ask(repeat)).toMatchObject({ turn: 240, events: [] });
  }

  await pip.act("shout").expect(200);
  const { moves } = (await pip.get("/replay").expect(200)).body;
  expect(moves.map(({ amount }) => amount)).toEqual([...amounts, undefined]);
  const { sessions } = (await hall.get("/me/export", pip.token).expect(200)).body;
  expect(seqsOf(sessions[0].events)).toEqual(upTo(240));
});

describe("events of half a megabyte", () => {
  it("come one to a page, a snapshot or an update, and all arrive", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "counting" });
    for (const action of ["shout", "shout", { amount: 2 }, "shout"])
      await pip.act(action).expect(200);

    const pages = [];
    for (let page = { events: [{ seq: 0 }], more: true }; page.more;) {
      const answer = await pip.get(`/events?after=${page.events.at(-1).seq}`).expect(200);
      expect(answer.text.length).toBeLessThan(LIMITS.eventPageSize);
      pages.push(seqsOf((page = answer.body).events));
    }
    expect(pages).toEqual([[1], [2, 3, 4], [5]]);
    expect((await follow(hall, pip)).heard.map(({ events }) => seqsOf(events))).toEqual(pages);
    expect(seqsOf((await pip.look()).events)).toEqual([3, 4, 5]);
  });
});

it("exports every run and happening once, however many share a moment", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const numbers = `with recursive up (n) as (select 1 union all select n + 1 from up where n < 450)`;
  const moment = `'2030-01-0' || (1 + n / 300)`;
  await hall.sql(`${numbers} insert into sessions
    (id, game, code, status, visibility, daily, revision, record, progress, updated_at)
    select 'run ' || n, game, 'run ' || n, status, visibility, daily, revision, record, progress, updated_at
    from up, sessions`);
  await hall.sql(`${numbers} insert into runs
    (player_id, session_id, game, rank, ended_at, won, score, ranked, seeded)
    select id, 'run ' || n, 'orchard', '', ${moment}, 1, n, 1, 0 from up, players`);
  await hall.sql(`${numbers} insert into happenings
    select 'line ' || n, id, '' || n, ${moment} from up, players`);
  await hall.sql(`insert into members select player_id, session_id from runs`);

  const { runs, happenings, sessions } = (await hall.get("/me/export", pip.token)).body;
  const sorted = (list) => list.map(Number).sort((a, b) => a - b);
  expect(sorted(runs.map(({ score }) => score))).toEqual(upTo(450));
  expect(sorted(happenings.map(({ text }) => text))).toEqual(upTo(450));
  expect(sessions).toHaveLength(451);

  await hall.call("delete", "/me", pip.token).expect(204);
  expect(await hall.stored()).toMatchObject({ players: [], sessions: [], runs: [], entries: [] });
});
