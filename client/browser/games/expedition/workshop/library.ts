import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { icon } from "../../../shell/parts.ts";
import { submitted } from "../../../shell/action.ts";
import { loadPaged } from "../../../shell/paged.ts";
import { go } from "../../../shell/router.ts";
import { standing } from "../rooms/cards.ts";
import { pictureOf } from "../rooms/pictures.ts";
import { expedition } from "../rooms/server.ts";
import "./library.css";

const PAGE = 24;

/** The published rooms that the address's query asks for. */
export async function loadLibrary(): Promise<TemplateResult> {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const address = (change: Record<string, string>) =>
    `/workshop?${new URLSearchParams({ ...query, ...change }).toString()}`;

  const sort = query.sort === "best" ? "best" : "new";
  const [found, { tags }] = await Promise.all([
    loadPaged(
      async (offset) => {
        const { q, tag } = query;
        const { rooms, more } = await expedition.rooms({ q, tag, sort, offset, limit: PAGE });
        return { items: rooms, more };
      },
      ({ id }) => id,
    ),
    expedition.roomWords(),
  ]);

  return html`
    <section class="library" data-game="expedition" ${ref(showIfSearched)}>
      <h2>The library</h2>
      <form
        class="entry"
        @submit=${submitted((field) => go(address({ q: field("q"), sort: field("sort") })))}
      >
        <input
          name="q"
          type="search"
          aria-label="Search the rooms"
          placeholder="Search the rooms"
          value=${query.q ?? ""}
        />
        <select name="sort" aria-label="Order">
          <option value="new">Newest</option>
          <option value="best" ?selected=${query.sort === "best"}>Best rated</option>
        </select>
        <button class="button primary">Search</button>
      </form>
      <nav class="chips" aria-label="Tags">
        ${tags
          .slice(0, 14)
          .map(
            (tag) =>
              html`<a
                class="chip"
                aria-current=${tag === query.tag}
                href=${address({ tag: tag === query.tag ? "" : tag })}
                >${tag}</a
              >`,
          )}
      </nav>
      <p class="aside" ?hidden=${found.items.length > 0}>
        No room like that. Somebody ought to write one.
      </p>
      ${found.draw(
        (rooms) =>
          html`<ul class="shelves">
            ${rooms.map(card)}
          </ul>`,
      )}
    </section>
  `;
}

/** The library stands at the foot of the page, where the answer to a search would go unseen. */
function showIfSearched(library: Element | undefined): void {
  if (location.search) requestAnimationFrame(() => library?.scrollIntoView());
}

function card(room: RoomCard): TemplateResult {
  return html`
    <li class="card">
      <h3>
        ${icon(pictureOf(room.picture))}<a href="/workshop/rooms/${room.id}">${room.title}</a>
      </h3>
      <p>${room.intro}</p>
      <small class="aside">${room.author?.name ?? "The Guild"} · ${standing(room)}</small>
    </li>
  `;
}
