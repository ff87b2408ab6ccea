import { html, render } from "lit-html";
import { createClient, memoryTokens } from "../../api/index.ts";
import { hueStyle } from "../art/game-colour.ts";
import { loadView } from "../games/registry.ts";
import type { GameView } from "../plugin/game-view.ts";
import { Narrator, SHOW_TEMPO } from "../session/narrator.ts";
import { Soundtrack } from "../session/soundtrack.ts";
import { submitted } from "../shell/action.ts";
import { go, setTitle, showPage, type Page } from "../shell/router.ts";
import { applyTheme, currentPace } from "../shell/settings.ts";
import { createWakeLock } from "../shell/wake-lock.ts";
import { gathering, soundButton, stage } from "./layout.ts";
import "./screen.css";

const DWELL_MS = 4000;
/** The tempo of a screen that has fallen a scene behind the party. */
const CATCHING_UP = 0.25;
const TICK_MS = 500;

/** A shared screen. It has no player: its token is in the address's fragment, so it outlasts a reload. */
export const page: Page = (outlet, leaving) => {
  document.documentElement.dataset.theme = "dark";
  leaving.addEventListener("abort", applyTheme);
  setTitle("Big screen");

  const token = location.hash.slice(1);
  const [kind, id] = token.split(".");
  if (kind === "screen" && id) watch(outlet, leaving, token, id);
  else askForCode(outlet, "In the lobby, or under Party in a game, press “Use a big screen”.");
};

function askForCode(outlet: HTMLElement, advice: string): void {
  const open = submitted(async (field) => {
    const { token } = await createClient(location.origin).openScreen(field("code"));
    go(`/screen#${token}`, "replaceState");
  });
  render(
    html`<main class="screen asking">
      <h1>The big screen</h1>
      <p>${advice}</p>
      <form class="entry" @submit=${open}>
        <input
          name="code"
          required
          maxlength="40"
          autofocus
          autocomplete="off"
          autocapitalize="characters"
          aria-label="The screen's code"
          placeholder="K7QX2M-4F9B"
        />
        <button class="button primary">Show the game</button>
      </form>
    </main>`,
    outlet,
  );
}

function watch(outlet: HTMLElement, leaving: AbortSignal, token: string, id: string): void {
  const watching = new AbortController();
  const { signal } = watching;
  leaving.addEventListener("abort", () => watching.abort());
  const client = createClient(location.origin, { tokens: memoryTokens(token) });
  let narrator: Narrator | undefined;
  let soundtrack: Soundtrack | undefined;
  const keepAwake = createWakeLock(signal);
  let view: GameView = {};
  let [caughtUp, connected] = [false, true];

  function redraw(): void {
    if (!narrator || !soundtrack || signal.aborted) return;
    const next = narrator.latest.screen?.next;
    if (next && narrator.state === "idle")
      return go(`/screen#${token.replace(id, next)}`, "replaceState");

    render(
      narrator.told.begun
        ? stage(narrator, view, connected, soundButton(soundtrack))
        : gathering(narrator.latest, connected, soundButton(soundtrack)),
      outlet,
    );
    soundtrack.follow();
    const passage = outlet.querySelector(".story");
    passage?.scrollTo({ top: passage.scrollHeight });
  }

  const stream = client.stream(id, {
    update(update) {
      if (narrator && update.renames !== narrator.latest.renames) return showPage();
      if (!narrator) {
        outlet.dataset.game = update.game;
        outlet.style.cssText = hueStyle(update.game);
        void loadView(update.game).then((loaded) => ((view = loaded), redraw()), redraw);
      }
      narrator ??= new Narrator(update, {
        // Told all at once, a scene would be gone before anyone had read it.
        pace: () => ({
          ...currentPace(),
          mode: currentPace().mode === "word" ? "word" : "sentence",
        }),
        tempo: () => view.tempo ?? (narrator?.isBehind() ? CATCHING_UP : SHOW_TEMPO),
        dwellMs: DWELL_MS,
        redraw,
        announce: () => undefined,
        sound: (event, before) => soundtrack?.tell(event, before),
      });
      soundtrack ??= new Soundtrack(narrator, signal, redraw);
      keepAwake(true);
      if (caughtUp) narrator.hear(update);
      else narrator.recall(update);
      caughtUp ||= !update.more;
      connected = true;
      redraw();
    },
    disconnected() {
      connected = false;
      redraw();
    },
    refused() {
      watching.abort();
      askForCode(
        outlet,
        "This screen has been turned off. Anyone in the party can make a new code.",
      );
    },
  });

  const countdown = setInterval(
    () => (narrator?.latest.deadline ?? narrator?.latest.clock) && redraw(),
    TICK_MS,
  );
  for (const type of ["click", "keydown"])
    addEventListener(type, () => narrator?.hurry(), { signal });
  addEventListener("online", stream.reconnect, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(countdown);
    stream.close();
  });
}
