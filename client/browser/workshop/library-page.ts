import { html, nothing, type TemplateResult } from "lit-html";
import type { RoomCard } from "../../../shared/games/expedition/protocol/rooms.ts";
import { whoAmI } from "../account/me.ts";
import { pictureOf } from "../games/expedition/pictures.ts";
import { showLoaded } from "../shell/loading.ts";
import { icon, submitted } from "../shell/parts.ts";
import { go, type Page } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { ownRooms, standing } from "./cards.ts";
import { keptDrafts } from "./drafts.ts";
import { STARTERS } from "./starters.ts";
import "./workshop.css";
import { worldShelf } from "./worlds/shelf.ts";

const PAGE = 24;

export const page: Page = (outlet) => {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const offset = Number(query.offset) || 0;
  const address = (change: Record<string, string>) =>
    `/workshop?${new URLSearchParams({ ...query, offset: "0", ...change }).toString()}`;

  async function load() {
    const me = await whoAmI();
    const { q = "", tag = "", sort = "new" } = query;
    const [mine, found, { tags }, { worlds }] = await Promise.all([
      me && api.rooms({ author: "me", limit: "100" }),
      api.rooms({ q, tag, sort, offset: String(offset), limit: String(PAGE) }),
      api.roomWords(),
      api.worlds(),
    ]);
    return { me, mine: mine?.rooms ?? [], found, tags, worlds };
  }

  showLoaded(
    outlet,
    "The Workshop",
    load,
    ({ me, mine, found, tags, worlds }) => html`
      <main class="workshop" data-game="expedition">
        <div class="lobby">
          ${starters()}
          <div>
            ${ownRooms(mine)} ${worldShelf(worlds)}
            ${me?.admin ? html`<a class="button" href="/workshop/queue">The admins' queue</a>` : nothing}
          </div>
        </div>
        <section class="library">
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
          <p class="aside" ?hidden=${found.rooms.length > 0}>
            No room like that. Somebody ought to write one.
          </p>
          <ul class="shelves">
            ${found.rooms.map(card)}
          </ul>
          <div class="buttons">
            <a
              class="button"
              ?hidden=${offset === 0}
              href=${address({ offset: String(Math.max(0, offset - PAGE)) })}
              >Back</a
            >
            <a
              class="button"
              ?hidden=${!found.more}
              href=${address({ offset: String(offset + PAGE) })}
              >More</a
            >
          </div>
        </section>
      </main>
    `,
  );
};

function starters(): TemplateResult {
  const fresh = Object.entries(STARTERS).map(
    ([name, { title, about }]) =>
      html`<li>
        <span><a href="/workshop/edit?starter=${name}">${title}</a> <small>${about}</small></span>
      </li>`,
  );
  const kept = keptDrafts().map(
    ({ address, title }) =>
      html`<li>
        <span
          ><a href=${address}>${title}</a> <small>Unsaved, and kept in this browser</small></span
        >
      </li>`,
  );
  return html`
    <section class="card">
      <h2>Write a room</h2>
      <p>Start from one of these, or remix any room in the library. You need no XML.</p>
      <ul class="rows">
        ${kept}${fresh}
      </ul>
    </section>
  `;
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
