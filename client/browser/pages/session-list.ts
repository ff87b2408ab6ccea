import { html, nothing, type TemplateResult } from "lit-html";
import type { GameCard, SessionCard } from "../../../shared/protocol/session.ts";
import { seatResult } from "../../api/index.ts";
import { ago } from "../../common/words.ts";

const MAX_ROWS = 5;

/** A list of sessions in the hall. Without words for being empty, an empty one is left out. */
export function sessionList(
  title: string,
  sessions: SessionCard[],
  games: GameCard[],
  whenEmpty?: string,
): TemplateResult | typeof nothing {
  if (sessions.length === 0 && !whenEmpty) return nothing;

  const rows = sessions.slice(0, MAX_ROWS).map(
    (session) => html`
      <li>
        <a href=${session.code ? `/join/${session.code}` : `/play/${session.id}`}>
          <strong>${games.find(({ id }) => id === session.game)?.title ?? session.game}</strong>
          <span>${standing(session)}</span>
          <small>${session.names.join(", ")} · ${ago(session.updatedAt)}</small>
        </a>
      </li>
    `,
  );
  return html`
    <section class="card ledger">
      <h2>${title}</h2>
      ${
        rows.length > 0
          ? html`<ul>
              ${rows}
            </ul>`
          : html`<p class="aside">${whenEmpty}</p>`
      }
    </section>
  `;
}

function standing({ result, turn, status, names, size, seat }: SessionCard): string {
  if (status === "lobby") return `${names.length} of ${size} seated`;
  if (result) {
    const { won, rank, score } = seatResult(result, seat ?? null);
    // Where seats fare differently, a rank alone does not say which side you were on.
    return `${result.seats ? (won ? "Won: " : "Lost: ") : ""}${rank}, ${score}`;
  }
  return turn === 0 ? "Just begun" : `Move ${turn}`;
}
