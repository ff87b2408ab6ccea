import { html, render, type TemplateResult } from "lit-html";
import type { NewSessionInput } from "../../../shared/protocol/requests.ts";
import type { GameCard, SessionCard } from "../../../shared/protocol/session.ts";
import { at, candle } from "../art/props.ts";
import { complaint, masthead, notice } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { api, excuse } from "../shell/server.ts";
import { recall, remember } from "../shell/storage.ts";
import { door } from "./door.ts";
import { ledger } from "./ledger.ts";

interface Hall {
  games: GameCard[];
  unfinished: SessionCard[];
  finished: SessionCard[];
  live: SessionCard[];
}

const sconce = html`<svg class="sconce" viewBox="-20 -70 40 100" aria-hidden="true">
  <path d="M-12 0h24l-8 12v16h-8V12z" fill="#2a2521" />
  ${at(0, 0, 1, candle)}
</svg>`;

export const hallPage: Page = (outlet) => {
  let knocking = false;
  const show = (body: TemplateResult) => render(html`${masthead()}${body}`, outlet);

  async function enter(hall: Hall, game: string): Promise<void> {
    if (knocking) return;
    knocking = true;
    try {
      const { id } = await api.open({ game, ...readSigning(outlet) });
      go(`/play/${id}`);
    } catch (error) {
      knocking = false;
      draw(hall, excuse(error));
    }
  }

  function draw(hall: Hall, trouble?: string): void {
    const { games, unfinished, finished, live } = hall;
    const doors = games.map((game) => door(game, () => void enter(hall, game.id)));

    show(html`
      <main class="hall">
        <section class="wall">
          <h1>Guildhall</h1>
          <p class="motto">Adventurers wanted. No experience necessary. Some will be provided.</p>
          ${complaint(trouble)}
          <div class="doors">${sconce}${doors}${sconce}</div>
        </section>
        <div class="desks">
          ${signing()}
          ${ledger("Games to continue", unfinished, games, "Nothing unfinished. The Guild admires a clean page.")}
          ${ledger("Your past runs", finished, games)} ${ledger("Being played now", live, games)}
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
        excuse(error),
        html`<a class="button primary" href="/">Knock again</a>`,
      ),
    ),
  );
};

async function loadHall(): Promise<Hall> {
  // A list that cannot be had is no reason to keep the doors shut.
  const list = (which: Parameters<typeof api.sessions>[0]) => api.sessions(which).catch(() => []);
  const [{ games }, unfinished, finished, live] = await Promise.all([
    api.games(),
    list("unfinished"),
    list("finished"),
    list("live"),
  ]);
  return {
    games,
    unfinished,
    finished: finished.filter(({ result }) => result),
    live: live.filter(({ id }) => !unfinished.some((own) => own.id === id)),
  };
}

function signing(): TemplateResult {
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
          value=${recall("name") ?? ""}
        />
      </label>
      <label class="tick"
        ><input type="checkbox" name="daily" />Play today's dice, the same for everyone</label
      >
      <label class="tick"><input type="checkbox" name="public" />Let anyone watch</label>
    </form>
  `;
}

function readSigning(outlet: HTMLElement): NewSessionInput {
  const form = new FormData(outlet.querySelector<HTMLFormElement>("#signing") ?? undefined);
  const typed = form.get("name");
  const name = (typeof typed === "string" && typed.trim()) || undefined;
  remember("name", name);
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
