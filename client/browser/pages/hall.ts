import { html, render, type TemplateResult } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import type { NewSessionInput } from "../../../shared/protocol/requests.ts";
import type { GameCard, SessionCard } from "../../../shared/protocol/session.ts";
import { nameForGame, whoAmI } from "../account/me.ts";
import { at, candle } from "../art/props.ts";
import { errorNote, masthead, notice, submitted } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client, errorText, startGame } from "../shell/server.ts";
import { navLinks } from "../shell/nav-links.ts";
import { door } from "./door.ts";
import { sessionList } from "./session-list.ts";
import type { SessionFilter } from "../../api/index.ts";

interface Hall {
  me: Profile | undefined;
  games: GameCard[];
  open: SessionCard[];
  unfinished: SessionCard[];
  finished: SessionCard[];
  live: SessionCard[];
}

const sconce = html`<svg class="sconce" viewBox="-20 -70 40 100" aria-hidden="true">
  <path d="M-12 0h24l-8 12v16h-8V12z" fill="#2a2521" />
  ${at(0, 0, 1, candle)}
</svg>`;

const codeBox = html`
  <form
    class="entry joining"
    @submit=${submitted((field) => go(`/join/${encodeURIComponent(field("code").replace(/\W/g, ""))}`))}
  >
    <input
      name="code"
      required
      pattern=".*\\w.*"
      maxlength="12"
      autocomplete="off"
      autocapitalize="characters"
      aria-label="Join code"
      placeholder="Have a code?"
    />
    <button class="button primary">Join</button>
  </form>
`;

export const hallPage: Page = (outlet) => {
  let entering = false;
  const show = (body: TemplateResult) => render(html`${masthead(navLinks)}${body}`, outlet);

  async function enter(hall: Hall, game: string, seats: number): Promise<void> {
    if (entering) return;
    entering = true;
    try {
      await startGame({ game, seats, ...(await readNewGameForm(outlet, hall.me)) });
    } catch (error) {
      entering = false;
      draw(hall, errorText(error));
    }
  }

  function draw(hall: Hall, failure?: string): void {
    const { me, games, open, unfinished, finished, live } = hall;
    const doors = games.map((game) => door(game, (seats) => void enter(hall, game.id, seats)));

    show(html`
      <main class="hall">
        <section class="wall">
          <h1>Guildhall</h1>
          <p class="motto">Adventurers wanted. No experience necessary. Some will be provided.</p>
          ${errorNote(failure)}
          <div class="doors">
            ${sconce}
            <div class="entrances" .style=${`--columns: ${doorsInARow(games.length)}`}>
              ${doors}
            </div>
            ${sconce}
          </div>
          ${codeBox}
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
  loadHall().then(draw, (error: unknown) =>
    show(
      notice(
        "The hall is shut",
        errorText(error),
        html`<a class="button primary" href="/">Knock again</a>`,
      ),
    ),
  );
};

/** Up to five doors stand in one row, and more in rows that are as even as they can be. */
function doorsInARow(count: number): number {
  return count <= 5 ? Math.max(1, count) : Math.ceil(count / Math.ceil(count / 4));
}

async function loadHall(): Promise<Hall> {
  // A list that cannot be had is no reason to keep the doors shut.
  const list = (filter: SessionFilter) =>
    client.sessions(filter).then(
      ({ sessions }) => sessions,
      () => [],
    );
  const [me, { games }, open, unfinished, finished, live] = await Promise.all([
    whoAmI(),
    client.games(),
    list({ open: true }),
    list({ over: false, limit: 100 }),
    list({ over: true }),
    list({ live: true }),
  ]);
  const others = (sessions: SessionCard[]) =>
    sessions.filter(({ id }) => !unfinished.some((own) => own.id === id));
  return {
    me,
    games,
    open: others(open),
    unfinished,
    finished: finished.filter(({ result }) => result),
    live: others(live),
  };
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
