import laurels from "icon:laurels";
import tombstone from "icon:tombstone";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import type { Result } from "../../../shared/protocol/story.ts";
import { signed } from "../../common/words.ts";
import type { GameView } from "../plugin/game-view.ts";
import { icon } from "../shell/parts.ts";

export function results(told: Snapshot, view: GameView): TemplateResult | typeof nothing {
  return told.result ? resultCard(told.result, view.ending?.(told)) : nothing;
}

export function resultCard(
  { won, rank, score, scoreLines }: Result,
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
