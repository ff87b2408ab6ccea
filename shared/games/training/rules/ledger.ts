import type { Table } from "../../../engine/table.ts";
import { ENDING_IDS, ENDINGS, type EndingId } from "../content/endings.ts";
import { say } from "./narration.ts";
import type { Ledger } from "./state.ts";

/** The ledger after one more attempt. It is all that is kept of a player between games. */
export function record(ledger: Ledger | undefined, ending: EndingId | undefined): Ledger {
  const found = ledger?.found ?? [];
  return {
    attempts: (ledger?.attempts ?? 0) + 1,
    found: ending && !found.includes(ending) ? [...found, ending] : found,
    ...(ending && { last: ending }),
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

export function announceEnding(ledger: Ledger | undefined, ending: EndingId, table: Table): void {
  const heading = `The Guild Master files it under “${ENDINGS[ending].name}”.`;
  const all = ENDING_IDS.length;

  // A first attempt looks the same as a seeded game, which adds nothing to the ledger.
  if (!ledger) return table.tell(`${heading} His ledger has ${all} such headings.`);
  if (ledger.found.includes(ending)) return table.tell(`${heading} Again.`);
  table.tell(`${heading} That is new! You have found ${ledger.found.length + 1} of ${all}.`);
}
