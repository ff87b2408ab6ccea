import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { counted } from "../../../shared/text/english.ts";
import type { ManagedPlayer, Profile } from "../../api/index.ts";
import { portrait } from "../art/portraits.ts";
import type { DeskTab } from "../plugin/game-sections.ts";
import { action, Objection, submitted } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import type { Loader } from "../shell/loader.ts";
import { loadPaged, pagesOf } from "../shell/paged.ts";
import { go } from "../shell/router.ts";
import { accountTools, firmTools, marksOf } from "./player-tools.ts";
import { showSecrets } from "./secrets.ts";
import { admin, PAGE } from "./server.ts";
import { when } from "./time.ts";

const MOST_AT_ONCE = 100;
const NAME_LENGTH = 32;

/** Where a player is found on the desk. */
export const playerAddress = (id: string): string =>
  `/admin?tab=players&q=${encodeURIComponent(id)}`;

export const playersTab = (me: Profile, query: URLSearchParams): DeskTab => ({
  title: "Players",
  async load() {
    const q = query.get("q") ?? "";
    const only = query.get("only");
    const filter = {
      q: q || undefined,
      ...(only === "banned" && { banned: true }),
      ...(only === "admins" && { admin: true }),
    };
    const list = await loadPaged(
      pagesOf("players", (offset) => admin.players({ ...filter, offset, limit: PAGE })),
      ({ id }) => id,
    );
    const search = submitted((field) => go(playerAddress(field("q"))));
    const filterLink = (label: string, wanted: string | null) =>
      html`<a
        class="chip"
        href="/admin?tab=players${wanted ? `&only=${wanted}` : ""}"
        aria-current=${!q && only === wanted}
        >${label}</a
      >`;

    return (loader) => html`
      <section class="card" aria-label="Players">
        <form class="entry" role="search" @submit=${search}>
          <input
            name="q"
            maxlength="64"
            autocomplete="off"
            aria-label="Part of a name"
            placeholder="Part of a name"
            value=${q}
          />
          <button class="button">Search</button>
        </form>
        <p class="chips">
          ${filterLink("Everyone", null)}${filterLink("Banned", "banned")}${filterLink("Admins", "admins")}
          <button class="chip apart" @click=${action(() => addPlayers(loader))}>Add players</button>
        </p>
        <p class="aside" ?hidden=${list.items.length > 0}>Nobody of that description.</p>
        ${list.draw(
          (players) =>
            html`<ul class="rows">
              ${repeat(
                players,
                ({ id }) => id,
                (one) => row(one, me, loader),
              )}
            </ul>`,
        )}
      </section>
    `;
  },
});

function row(player: ManagedPlayer, me: Profile, loader: Loader): unknown {
  const { id, name, loggedIn, createdAt, playedAt, playing } = player;
  const games = html` ·
    <a href="/admin?tab=games&player=${id}">in ${counted(playing, "game")}</a>`;
  return html`<li>
    ${portrait(player)}
    <span>
      <strong>${name}</strong>${marksOf(player)}
      <small
        >${playedAt ? `Played ${when(playedAt)}` : `New ${when(createdAt)}`}${loggedIn ? "" : " · not logged in"}${playing > 0 ? games : nothing}</small
      >
    </span>
    <span class="chips" role="group" aria-label=${name} data-one-at-a-time>
      ${firmTools(player, loader)}${id === me.id ? nothing : accountTools(player, loader)}
    </span>
  </li>`;
}

async function addPlayers(loader: Loader): Promise<void> {
  let slips: { name: string; secret: string }[] = [];
  const added = await ask({
    title: "Add players",
    text: "Each gets a login code that you can print, and may set a password later.",
    fields: html`<label class="field"
        >Names, one to a line<textarea name="names" rows="7" required></textarea>
      </label>
      <label class="tick"
        ><input type="checkbox" name="locked" checked />Lock these names, and stop uploads</label
      >`,
    harmless: true,
    no: "Cancel",
    yes: "Add them",
    async work(field) {
      const [names, locked] = [namesIn(field("names")), field("locked") !== ""];
      const { players } = await loader.after(() => admin.addPlayers(names, { locked }));
      slips = players.map(({ name, code }) => ({ name, secret: code }));
    },
  });
  if (added) showSecrets("code", slips);
}

/** Columns that are pasted from a spreadsheet make one name. */
function namesIn(text: string): string[] {
  const names = text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const long = names.find((name) => Array.from(name).length > NAME_LENGTH);
  if (long) throw new Objection(`‘${long}’ is longer than ${NAME_LENGTH} characters.`);
  if (names.length === 0) throw new Objection("Type at least one name.");
  if (names.length > MOST_AT_ONCE) throw new Objection(`Add at most ${MOST_AT_ONCE} at a time.`);
  return names;
}
