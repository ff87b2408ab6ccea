import type pg from "pg";
import { FailedWrite } from "../../database/engine.ts";
import type { GuardedWrite, Statement } from "../../database/guarded-write.ts";
import { withoutNul } from "./text.ts";

/** Commits any number of guarded writes in four round trips: the opening, the guards, the rest, and the commit. */
export async function commitInPipeline(
  pool: pg.Pool,
  guarded: GuardedWrite[],
  closing: Statement[],
): Promise<boolean[]> {
  const client = await pool.connect();
  const send = ({ sql, parameters }: Statement) => client.query(sql, parameters.map(withoutNul));

  // Answers come in order, so the first to fail is the cause and the others only follow from it.
  const sendFor = (index: number) => (statement: Statement) =>
    send(statement).catch((error: unknown) => {
      throw new FailedWrite(index, error);
    });

  try {
    await client.query("begin");
    const guards = await Promise.all(guarded.map(([guard], index) => sendFor(index)(guard)));
    const passed = guards.map(({ rowCount }) => rowCount !== 0);
    const sent = guarded.flatMap(([, ...rest], index) =>
      passed[index] ? rest.map(sendFor(index)) : [],
    );
    await Promise.all(sent);
    await Promise.all([...closing.map(send), client.query("commit")]);
    client.release();
    return passed;
  } catch (error) {
    // Closing the connection rolls back whatever it had begun.
    client.release(true);
    throw error;
  }
}
