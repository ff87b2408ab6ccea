import laurels from "icon:laurels";
import tombstone from "icon:tombstone";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Result } from "../../../shared/protocol/story.ts";
import { seatResult } from "../../api/index.ts";
import { seatOutcomes } from "../../common/sessions.ts";
import { signed } from "../../common/words.ts";
import { portrait } from "../art/portraits.ts";
import type { GameView } from "../plugin/game-view.ts";
import { icon } from "../shell/parts.ts";

export function results(told: Snapshot, view: GameView): TemplateResult | typeof nothing {
  if (!told.result) return nothing;
  return resultCard(seatResult(told.result, told.seat), [
    seatList(told, view),
    view.summary?.(told.result),
    view.ending?.(told),
    rankingNote(told),
  ]);
}

/** Says that a game is the daily one, and that it does not count, where those are so. */
export function rankingNote({ daily, unranked }: Pick<Snapshot, "daily" | "unranked">): unknown {
  if (!daily && !unranked) return nothing;
  return html`<p class="aside ranking">
    ${daily ? html`<strong>Daily game</strong>, with the dice of ${daily}.` : nothing}
    ${unranked ? html`<strong>Unranked.</strong> ${unranked}` : nothing}
  </p>`;
}

export function seatList(told: Snapshot, view: GameView): TemplateResult | typeof nothing {
  const rows = seatOutcomes(told).map(
    ({ card, won, score, rank }) => html`
      <li class=${won ? "won" : "lost"}>
        ${portrait(card, card.seat)}
        <span
          >${card.name}${card.seat === told.seat ? " (you)" : ""}
          <small>${rank}${told.result && view.outcome?.(told.result, card.seat)}</small></span
        >
        <strong class="outcome">${won ? "won" : "lost"}</strong> <strong>${score}</strong>
      </li>
    `,
  );
  return rows.length > 0
    ? html`<ul class="rows outcomes" aria-label="How everyone fared">
        ${rows}
      </ul>`
    : nothing;
}

export function resultCard(
  { won, rank, score, scoreLines }: Omit<Result, "unranked">,
  beside: unknown,
): TemplateResult {
  return html`
    <section class="results card ${won ? "won" : "lost"}" aria-labelledby="rank">
      <header>
        <span class="seal">${icon(won ? laurels : tombstone)}</span>
        <div>
          <p class="aside">
            ${won ? "The Guild is pleased to record" : "The Guild regrets to record"}
          </p>
          <h2 id="rank">${rank}</h2>
        </div>
      </header>
      <div class="columns">
        <table aria-label="Score">
          <tbody>
            ${scoreLines.map(
              ({ label, points }) =>
                html`<tr>
                  <th scope="row">${label}</th>
                  <td>${signed(points)}</td>
                </tr>`,
            )}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">Score</th>
              <td>${score}</td>
            </tr>
          </tfoot>
        </table>
        ${beside}
      </div>
    </section>
  `;
}
