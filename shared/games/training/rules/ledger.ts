import type { Table } from "../../../engine/table.ts";
import { ENDING_IDS, ENDINGS, type EndingId } from "../content/endings.ts";
import { say } from "./narration.ts";
import type { Ledger, Run } from "./state.ts";

export function earn(run: Run, ending: EndingId): void {
  (run.endings ??= []).push(ending);
}

/** The ledger after one more attempt. It is all that is kept of a player between games. */
export function record(ledger: Ledger | undefined, endings: EndingId[] = []): Ledger {
  const last = endings.at(-1);
  return {
    attempts: (ledger?.attempts ?? 0) + 1,
    found: [...new Set([...(ledger?.found ?? []), ...endings])],
    ...(last && { last }),
  };
}

/**
 * @idea Memory: The run forgets everything, but the ledger is kept between games. A list of the
 * endings that you have found is enough to work out the ones that you have not.
 */
export function recallLastAttempt(ledger: Ledger, table: Table): void {
  table.cite(recallLastAttempt);
  if (ledger.last) say(ENDINGS[ledger.last].remark, table);

  const missing = ENDING_IDS.filter((id) => !ledger.found.includes(id));
  const suggested = missing[ledger.attempts % missing.length];
  if (suggested) say(`There is a gap in my ledger, by the way. ${ENDINGS[suggested].hint}`, table);
  else say("You have ended in every way there is. I can only assume that you like it.", table);
}

export function announceEndings(
  ledger: Ledger | undefined,
  endings: EndingId[],
  table: Table,
): void {
  const [first, ...others] = endings.toReversed().map((id) => `“${ENDINGS[id].name}”`);
  if (!first) return;
  const also = others.length > 0 ? `, and also under ${others.join(" and ")}` : "";
  const filed = `The Guild Master files it under ${first}${also}.`;
  const all = ENDING_IDS.length;

  // A first attempt looks the same as a seeded game, which adds nothing to the ledger.
  if (!ledger) return table.tell(`${filed} His ledger has ${all} such headings.`);
  const found = record(ledger, endings).found.length;
  if (found === ledger.found.length) return table.tell(`${filed} Again.`);
  table.tell(`${filed} Something new! You have found ${found} of ${all}.`);
}
