import book from "icon:open-book";
import { html, nothing } from "lit-html";
import type {
  TrainingResult,
  TrainingView,
} from "../../../../shared/games/training/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { keptLedger } from "../../../games/training/ledger.ts";
import { icon } from "../../shell/parts.ts";

/** The endings that have been found, and a hint at each of the others. */
export function ledgerCard(told: SnapshotOf<TrainingView, TrainingResult>): unknown {
  const ledger = keptLedger(told);
  if (!ledger) return nothing;

  const latest = told.result?.ending?.id;
  return html`
    <section class="card sheet endings" aria-label="The ledger of endings">
      <h2>${icon(book)}The Ledger <small>${ledger.tally}</small></h2>
      <ul>
        ${ledger.found.map(
          ({ id, text }) => html`<li class="found ${id === latest ? "latest" : ""}">${text}</li>`,
        )}
        ${ledger.missing.map(
          ({ text }) => html`<li><span class="unseen">Not found. Hint: </span>${text}</li>`,
        )}
      </ul>
    </section>
  `;
}

export function ledgerGlance(told: SnapshotOf<TrainingView, TrainingResult>): unknown {
  const ledger = keptLedger(told);
  return ledger ? html`${icon(book)}<small>The ledger: ${ledger.tally}</small>` : nothing;
}
