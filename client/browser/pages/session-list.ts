import { html, nothing, type TemplateResult } from "lit-html";
import type { GameCard, SessionCard } from "../../../shared/protocol/session.ts";
import { seatResult, type SessionFilter } from "../../api/index.ts";
import { ago } from "../../common/words.ts";
import { errorText } from "../shell/action.ts";
import { loadPaged, type Paged } from "../shell/paged.ts";
import { client } from "../shell/server.ts";

const FIRST_ROWS = 5;
const MORE_ROWS = 20;

/** A list that cannot be had is no reason to keep the doors shut, so it gives the reason instead. */
export function loadSessions(
  filter: SessionFilter,
  wanted?: (session: SessionCard) => unknown,
): Promise<Paged<SessionCard> | string> {
  async function fetchPage(offset: number) {
    const limit = offset === 0 ? FIRST_ROWS : MORE_ROWS;
    const { sessions, more } = await client.sessions({ ...filter, offset, limit });
    return { items: sessions, more };
  }
  return loadPaged(fetchPage, ({ id }) => id, wanted).catch(errorText);
}

/** A list of sessions in the hall. Without words for being empty, an empty one is left out. */
export function sessionList(
  title: string,
  list: Paged<SessionCard> | string,
  games: GameCard[],
  whenEmpty?: string,
): TemplateResult | typeof nothing {
  const row = (session: SessionCard) => html`
    <li>
      <a href=${session.code ? `/join/${session.code}` : `/play/${session.id}`}>
        <strong>${games.find(({ id }) => id === session.game)?.title ?? session.game}</strong>
        <span>${standing(session)}</span>
        <small
          >${session.names.join(", ")} ·
          ${session.daily ? "daily · " : ""}${ago(session.updatedAt)}</small
        >
      </a>
    </li>
  `;
  const card = (body: unknown) =>
    html`<section class="card ledger">
      <h2>${title}</h2>
      ${body}
    </section>`;

  if (typeof list !== "string" && list.items.length > 0)
    return card(
      list.draw(
        (sessions) =>
          html`<ul>
            ${sessions.map(row)}
          </ul>`,
      ),
    );
  const excuse = typeof list === "string" ? list : whenEmpty;
  return excuse ? card(html`<p class="aside">${excuse}</p>`) : nothing;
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
