import { expect } from "vitest";
import { toldIn } from "../../server/sessions/storage/event-log.ts";
import { sessionIn } from "../../server/sessions/storage/repository.ts";
import { replayMatch } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import { queryAt } from "../support/queries.ts";
import { GAMES } from "../support/server.ts";

/** No answered move or line is missing or doubled, each event came once and in order, and each game replays to its stored state. */
export async function expectNothingLost(store, { sittings }) {
  const [sessions, entries, documents] = await queryAt(
    store,
    "select id, record, progress from sessions",
    "select * from entries order by session_id, revision",
    "select * from documents",
  );
  const played = sittings.filter(({ moves }) => moves.length > 0);
  expect(new Set(played.map(({ game }) => game)).size).toBe(GAMES.length);
  expect(sittings.some(({ lines }) => lines.length > 0)).toBe(true);
  expect(entries.some(({ moves }) => moves.includes('"by":"bot"'))).toBe(true);

  for (const { id, seat, heard, moves: answered, lines } of sittings) {
    const { game, seed, began, match, revision } = sessionIn(sessions.find((row) => row.id === id));
    // The timer may have moved since the session's row was read.
    const own = entries.filter((row) => row.session_id === id && row.revision <= revision);
    const refs = own.flatMap(({ key }) => (key ? JSON.parse(key)[1] : []));
    expect(refs.filter((ref) => ref.startsWith(`seat ${seat} `))).toEqual(answered);

    const story = heardBy(seat, own.flatMap(toldIn));
    const said = story.flatMap(
      ({ text }) => new RegExp(`Line \\d+ of seat ${seat}\\.`).exec(text) ?? [],
    );
    expect(said).toEqual(lines);
    const lastByHand = own.findLast(({ key }) => key)?.last_seq ?? 0;
    const due = Math.max(heard.length, story.filter(({ seq }) => seq <= lastByHand).length);
    expect(heard).toEqual(story.slice(0, due));

    const used = documents.filter(({ hash }) => began.setup.documents?.includes(hash));
    const replayed = replayMatch(
      GAMES.find((one) => one.id === game),
      {
        seed,
        ...began,
        moves: own.flatMap((row) => JSON.parse(row.moves)),
        documents: Object.fromEntries(used.map(({ hash, text }) => [hash, text])),
      },
    );
    const { state, dice } = JSON.parse(JSON.stringify(replayed.match));
    expect({ state, dice }).toEqual({ state: match.state, dice: match.dice });
  }
}

export async function untilTheTimerHasMoved(store) {
  const count = async () =>
    (await queryAt(store, `select 1 from entries where moves like '%"by":"timer"%'`))[0].length;
  await expect.poll(count, { timeout: 60_000, interval: 500 }).toBeGreaterThan(0);
}
