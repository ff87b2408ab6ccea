import type pg from "pg";
import type { Step } from "../../database/step.ts";
import { codeOf } from "../../start-error.ts";
import { inBatches } from "../../batches.ts";
import { withoutNul } from "./text.ts";

/** The name, type and value of each column of the table that a batch is sent as. */
const COLUMNS: [string, string, (step: Step) => string | number | null | undefined][] = [
  ["id", "text", ({ session }) => session.id],
  ["revision", "bigint", ({ session }) => session.revision],
  ["progress", "text", ({ session }) => session.progress],
  ["deadline", "text", ({ session }) => session.deadline],
  ["updated_at", "text", ({ session }) => session.updated_at],
  ["record", "text", ({ settings }) => settings?.record],
  ["status", "text", ({ settings }) => settings?.status],
  ["visibility", "text", ({ settings }) => settings?.visibility],
  ["open_since", "text", ({ settings }) => settings?.open_since],
  ["last_seq", "bigint", ({ entry }) => entry.last_seq],
  ["events", "text", ({ entry }) => entry.events],
  ["audiences", "text", ({ entry }) => entry.audiences],
  ["patches", "text", ({ entry }) => entry.patches],
  ["moves", "text", ({ entry }) => entry.moves],
  ["key", "text", ({ entry }) => entry.key],
  ["action", "text", ({ entry }) => entry.action],
  ["answer", "text", ({ entry }) => entry.answer],
  ["payer", "text", ({ charge }) => charge?.player_id],
  ["bytes", "bigint", ({ charge }) => charge?.bytes],
];

/**
 * JSON escapes this sign, and no id holds it. Joining a column with it is much cheaper than escaping every quote
 * for an array's literal. An empty text stands for null.
 */
const SEPARATOR = "\x1f";

const ARRAYS = COLUMNS.map(
  ([, type], index) => `string_to_array($${index + 1}, chr(31), '')::${type}[]`,
);

/** It gives the revision that each session had before. */
const statement = (locking: string) => `
  with steps as (
    select * from unnest(${ARRAYS.join(", ")}) as steps (${COLUMNS.map(([name]) => name).join(", ")})
  ),
  held as materialized (
    select id, revision from sessions where id = any(${ARRAYS[0]}) for no key update ${locking}
  ),
  passed as (
    select steps.* from steps join held on held.id = steps.id and held.revision = steps.revision - 1
  ),
  updated as (
    update sessions set
      revision = passed.revision, progress = passed.progress,
      deadline = passed.deadline, updated_at = passed.updated_at,
      record = coalesce(passed.record, sessions.record),
      status = coalesce(passed.status, sessions.status),
      visibility = coalesce(passed.visibility, sessions.visibility),
      open_since = case when passed.record is null then sessions.open_since else passed.open_since end
    from passed where sessions.id = passed.id and sessions.id = any(${ARRAYS[0]})
  ),
  entered as (
    insert into entries (session_id, revision, last_seq, events, audiences, patches, moves, key, action, answer)
    select id, revision, last_seq, events, audiences, patches, moves, key, action, answer from passed
  ),
  charged as (
    insert into storage_charges (player_id, session_id, bytes)
    select payer, id, bytes from passed
    where payer is not null and (select true from players where players.id = payer)
    on conflict (session_id, player_id) do update set bytes = storage_charges.bytes + excluded.bytes
  )
  select id, revision from held`;

const [SKIPPING, WAITING] = [statement("skip locked"), statement("")];

/**
 * Stores any number of steps in one statement, which is its own transaction and so cannot be left open. A
 * session that someone else holds is passed over and tried alone, so that it holds up no other.
 */
export function createStepWriter(
  forBatches: pg.Pool,
  forWaiting: pg.Pool,
): (step: Step) => Promise<boolean> {
  /** Gives the revision that each session had, if it could be held. */
  async function run(pool: pg.Pool, text: string, steps: Step[]): Promise<Map<string, number>> {
    const values = COLUMNS.map(([, , valueOf]) => withoutNul(steps.map(valueOf).join(SEPARATOR)));
    const { rows } = await pool.query<{ id: string; revision: number }>(text, values);
    return new Map(rows.map(({ id, revision }) => [id, revision]));
  }

  const follows = ({ session }: Step, held: Map<string, number>) =>
    held.get(session.id) === session.revision - 1;
  const runAlone = async (step: Step) => follows(step, await run(forWaiting, WAITING, [step]));

  return inBatches<Step, boolean>(async (steps) => {
    try {
      const held = await run(forBatches, SKIPPING, steps);
      return steps.map((step) =>
        held.has(step.session.id) ? follows(step, held) : runAlone(step),
      );
    } catch (error) {
      // One refused write must not take its neighbours with it.
      if (steps.length > 1 && isAboutTheData(error)) return steps.map(runAlone);
      throw error;
    }
  });
}

const isAboutTheData = (error: unknown): boolean => /^(22|23|40|P0)/.test(codeOf(error) ?? "");
