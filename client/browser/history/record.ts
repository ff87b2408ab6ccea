import { html, nothing, type TemplateResult } from "lit-html";
import type { History, PlayerRecord, Run } from "../../../shared/protocol/history.ts";
import type { GameCard } from "../../../shared/protocol/session.ts";
import { ago } from "../../common/words.ts";
import { loadPaged, pagesOf, pageThrough, type Paged } from "../shell/paged.ts";
import { client } from "../shell/server.ts";
import { bars, columns } from "./charts.ts";

const DAYS = 14;
const RUNS_SHOWN = 10;
const HAPPENINGS_SHOWN = 8;
const PARTS_OF_DAY = ["Night", "Morning", "Afternoon", "Evening"];

const titleOf = (games: GameCard[], id: string) =>
  games.find((game) => game.id === id)?.title ?? id;

export function winRates({ games: records }: PlayerRecord, games: GameCard[]): TemplateResult {
  if (records.length === 0)
    return html`<p class="aside">No game finished yet. The ink is waiting.</p>`;
  return bars(
    "Games won",
    records.map(({ game, played, won, best }) => ({
      label: html`${titleOf(games, game)} <small ?hidden=${best === null}>best ${best}</small>`,
      share: won / played,
      figure: won > 0 ? `${won} of ${played} won` : `${played} played`,
    })),
  );
}

export function habits(history: History, games: GameCard[]): TemplateResult {
  const ends = history.runs.map(({ endedAt }) => new Date(endedAt));
  const days = Array.from({ length: DAYS }, (_day, index) => {
    const day = new Date();
    day.setDate(day.getDate() - DAYS + 1 + index);
    return {
      label: String(day.getDate()),
      count: ends.filter((end) => end.toDateString() === day.toDateString()).length,
    };
  });
  const times = PARTS_OF_DAY.map((label, part) => ({
    label,
    count: ends.filter((end) => Math.floor(end.getHours() / 6) === part).length,
  }));

  return html`
    <section class="card">
      <h2>Habits</h2>
      ${winRates(history, games)}
      ${
        ends.length > 0
          ? html`<h3>The last fortnight</h3>
              ${columns("Games on each day", days)}
              <h3>When you play</h3>
              ${columns("Games by time of day", times)}`
          : nothing
      }
    </section>
  `;
}

export async function happenings(history: History): Promise<TemplateResult | typeof nothing> {
  const list = await pageThrough(history.happenings, HAPPENINGS_SHOWN);
  if (list.items.length === 0) return nothing;
  const row = ({ text, at }: History["happenings"][number]) =>
    html`<li><span>${text}</span><small>${ago(at)}</small></li>`;
  return html`
    <section class="card">
      <h2>Lately</h2>
      ${list.draw(
        (items) =>
          html`<ul class="rows">
            ${items.map(row)}
          </ul>`,
      )}
    </section>
  `;
}

export function loadRuns(): Promise<Paged<Run>> {
  return loadPaged(
    pagesOf("runs", (offset) => client.runs({ offset, limit: RUNS_SHOWN })),
    ({ id }) => id,
  );
}

export function recentRuns(runs: Paged<Run>, games: GameCard[]): TemplateResult | typeof nothing {
  if (runs.items.length === 0) return nothing;
  const row = ({ id, game, won, rank, score, ranked, daily, endedAt }: Run) => html`
    <li>
      <span>
        <a href="/play/${id}">${titleOf(games, game)}</a>: ${rank}, ${score}
        <small
          >${[won ? "won" : "lost", daily && "daily", !ranked && "unranked", ago(endedAt)].filter(Boolean).join(", ")}</small
        >
      </span>
      <a href="/replay/${id}">Replay</a>
    </li>
  `;
  return html`
    <section class="card">
      <h2>Recent runs</h2>
      ${runs.draw(
        (items) =>
          html`<ul class="rows">
            ${items.map(row)}
          </ul>`,
      )}
    </section>
  `;
}
