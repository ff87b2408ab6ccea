import { html, render, type TemplateResult } from "lit-html";
import type { NewSessionInput, Profile } from "../../api/index.ts";
import { nameForGame, whoAmI } from "../account/me.ts";
import { at, candle } from "../art/props.ts";
import { navLinks } from "../shell/nav-links.ts";
import { failureNotice, masthead } from "../shell/parts.ts";
import { setTitle, type Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { codeBox } from "./code-box.ts";
import { door } from "./door.ts";
import { enter } from "./enter.ts";
import { loadSessions, sessionList } from "./session-list.ts";

type Hall = Awaited<ReturnType<typeof loadHall>>;

const sconce = html`<svg class="sconce" viewBox="-20 -70 40 100" aria-hidden="true">
  <path d="M-12 0h24l-8 12v16h-8V12z" fill="#2a2521" />
  ${at(0, 0, 1, candle)}
</svg>`;

export const hallPage: Page = (outlet) => {
  const show = (body: TemplateResult) => render(html`${masthead(navLinks)}${body}`, outlet);

  function draw({ me, games, open, unfinished, finished, live }: Hall): void {
    const doors = games.map((game) =>
      door(game, async (seats, options) =>
        enter(game, { seats, options, ...(await readNewGameForm(outlet, me)) }),
      ),
    );

    show(html`
      <main class="hall">
        <section class="wall">
          <h1>Guildhall</h1>
          <p class="motto">Adventurers wanted. No experience necessary. Some will be provided.</p>
          <div class="doors" data-one-at-a-time>
            ${sconce}
            <div class="entrances" .style=${`--columns: ${doorsInARow(games.length)}`}>
              ${doors}
            </div>
            ${sconce}
          </div>
          ${codeBox}
          <p class="to-desk" ?hidden=${!me?.admin}>
            <a class="button" href="/admin">The admin's desk</a>
          </p>
        </section>
        <div class="desks">
          ${newGameForm(me)} ${sessionList("Parties looking for players", open, games)}
          ${sessionList("Games to continue", unfinished, games, "Nothing unfinished. The Guild admires a clean page.")}
          ${sessionList("Your past runs", finished, games)}
          ${sessionList("Being played now", live, games)}
        </div>
      </main>
      ${footer}
    `);
  }

  setTitle();
  show(html`<main class="notice"><p class="aside">Lighting the candles…</p></main>`);
  loadHall().then(draw, (error: unknown) => show(failureNotice("The hall is shut", error)));
};

/** Up to five doors stand in one row, and more in rows that are as even as they can be. */
function doorsInARow(count: number): number {
  return count <= 5 ? Math.max(1, count) : Math.ceil(count / Math.ceil(count / 4));
}

async function loadHall() {
  const [me, { games }, open, unfinished, finished, live] = await Promise.all([
    whoAmI(),
    client.games(),
    loadSessions({ open: true }, ({ seat }) => seat === undefined),
    loadSessions({ over: false }),
    loadSessions({ over: true }, ({ result }) => result),
    loadSessions({ live: true }, ({ seat }) => seat === undefined),
  ]);
  return { me, games, open, unfinished, finished, live };
}

function newGameForm(me: Profile | undefined): TemplateResult {
  return html`
    <form id="signing" class="card" @submit=${(event: Event) => event.preventDefault()}>
      <h2>Sign the ledger</h2>
      <label class="field">
        Your name, if you like
        <input
          name="name"
          maxlength="32"
          autocomplete="nickname"
          placeholder="Wanderer"
          ?readonly=${me?.locked}
          value=${me?.name ?? ""}
        />
      </label>
      <label class="tick"
        ><input type="checkbox" name="daily" />Play today's dice, the same for everyone</label
      >
      <label class="tick"><input type="checkbox" name="public" />Let anyone watch, or join</label>
    </form>
  `;
}

async function readNewGameForm(
  outlet: HTMLElement,
  me: Profile | undefined,
): Promise<NewSessionInput> {
  const form = new FormData(outlet.querySelector<HTMLFormElement>("#signing") ?? undefined);
  const typed = form.get("name");
  const name = await nameForGame(typeof typed === "string" ? typed.trim() : "", me);
  return { name, daily: form.has("daily"), visibility: form.has("public") ? "public" : "private" };
}

const footer = html`
  <footer>
    <a href="/docs" target="_self">Play by curl: the API</a>
    <span>
      Icons by Lorc, Delapouite and others at <a href="https://game-icons.net">game-icons.net</a>,
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
    </span>
  </footer>
`;
