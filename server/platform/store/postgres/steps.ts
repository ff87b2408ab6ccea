import type { CompiledQuery } from "kysely";
import type pg from "pg";
import type { Db } from "../../database/schema.ts";
import type { Step } from "../../database/step.ts";
import { codeOf } from "../../error-details.ts";
import { inBatches } from "../../batches.ts";
import { withoutNul } from "./text.ts";
import { retried } from "./transactions.ts";

/** By the names that the database's functions give them: see migration 013. */
const COLUMNS = Object.entries<(step: Step) => string | number | null | undefined>({
  id: ({ session }) => session.id,
  revision: ({ session }) => session.revision,
  progress: ({ session }) => session.progress,
  deadline: ({ session }) => session.deadline,
  updated_at: ({ session }) => session.updated_at,
  record: ({ settings }) => settings?.record,
  status: ({ settings }) => settings?.status,
  visibility: ({ settings }) => settings?.visibility,
  open_since: ({ settings }) => settings?.open_since,
  last_seq: ({ entry }) => entry.last_seq,
  events: ({ entry }) => entry.events,
  audiences: ({ entry }) => entry.audiences,
  patches: ({ entry }) => entry.patches,
  moves: ({ entry }) => entry.moves,
  key: ({ entry }) => entry.key,
  action: ({ entry }) => entry.action,
  answer: ({ entry }) => entry.answer,
  payer: ({ charge }) => charge?.player_id,
  bytes: ({ charge }) => charge?.bytes,
});
const ARGUMENTS = COLUMNS.map(([name], index) => `each_${name} => $${index + 1}`).join(", ");

/**
 * JSON escapes this sign, and no id holds it. Joining a column with it is much cheaper than escaping every quote
 * for an array's literal.
 */
const SEPARATOR = "\x1f";
const MOVED_ON = "P0002";

/**
 * Stores any number of steps in one statement, which is its own transaction and so cannot be left open. A
 * session that someone else holds is passed over and tried alone, so that it holds up no other. So is a step
 * with more to write, since that may wait for a row that other sessions share.
 */
export function createStepWriter(
  db: Db,
  forBatches: pg.Pool,
  forWaiting: pg.Pool,
): (step: Step) => Promise<boolean> {
  async function storeAlone(step: Step): Promise<boolean> {
    const query = withStatements(step, step.also?.statements(db) ?? []);
    try {
      await retried(() => forWaiting.query(query));
      return true;
    } catch (error) {
      if (codeOf(error) === MOVED_ON) return false;
      throw error;
    }
  }

  const storeInBatch = inBatches<Step, boolean>(async (steps) => {
    try {
      const { rows } = await forBatches.query<{ held_id: string; held_revision: number }>(
        `select * from store_steps(${ARGUMENTS})`,
        columnsOf(steps),
      );
      const held = new Map(rows.map((row) => [row.held_id, row.held_revision]));
      return steps.map((step) => {
        const { id, revision } = step.session;
        return held.has(id) ? held.get(id) === revision - 1 : storeAlone(step);
      });
    } catch (error) {
      // One refused write must not take its neighbours with it.
      if (steps.length > 1 && isAboutTheData(error)) return steps.map(storeAlone);
      throw error;
    }
  });

  return (step) => (step.also ? storeAlone(step) : storeInBatch(step));
}

const columnsOf = (steps: Step[]): unknown[] =>
  COLUMNS.map(([, valueOf]) => withoutNul(steps.map(valueOf).join(SEPARATOR)));

/** PostgreSQL runs these parts after the main query, so the session is always held first. */
function withStatements(step: Step, statements: CompiledQuery[]): pg.QueryConfig {
  const values = columnsOf([step]);
  const parts = statements.map(({ sql, parameters }, index) => {
    const renumbered = sql.replace(/(?<=\$)\d+/g, (place) => `${Number(place) + values.length}`);
    values.push(...parameters.map(withoutNul));
    return `also_${index} as (${renumbered})`;
  });
  const opening = parts.length > 0 ? `with ${parts.join(", ")} ` : "";
  return { text: `${opening}select store_step(${ARGUMENTS})`, values };
}

const isAboutTheData = (error: unknown): boolean => /^(22|23|40|P0)/.test(codeOf(error) ?? "");
