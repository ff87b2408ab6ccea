import { html, render } from "lit-html";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Update } from "../../../shared/protocol/socket.ts";
import { Refused } from "../../wire/api.ts";
import { openStream } from "../../wire/stream.ts";
import { loadView, type GameView } from "../games/views.ts";
import { masthead, notice } from "../shell/parts.ts";
import { setTitle } from "../shell/router.ts";
import { api, excuse } from "../shell/server.ts";
import { currentPace } from "../shell/settings.ts";
import { createFollower } from "./following.ts";
import { pressKey } from "./keys.ts";
import { layout, type Table } from "./layout.ts";
import { Narrator } from "./narrator.ts";
import { RulePanel } from "./rule-panel.ts";

export interface Seating {
  id: string;
  framed: boolean;
  /** Goes to another session. */
  moveTo: (id: string) => void;
  onRefused?: () => void;
}

const PASSAGES_ANNOUNCED = 20;

/** One session on the page: it listens to the server, and sends what the player chooses. */
export function mountTable(outlet: HTMLElement, leaving: AbortSignal, seating: Seating): void {
  const follow = createFollower(outlet);
  let table: Table | undefined;
  let caughtUp = false;
  let connected = false;

  function redraw(): void {
    if (!table || leaving.aborted) return;
    render(layout(table, connected), outlet);
    follow();
  }

  function hear(update: Update): void {
    table ??= layTable(update);
    if (caughtUp || update.turn === 0) table.narrator.hear(update);
    else table.narrator.recall(update);
    caughtUp ||= !update.more;
    redraw();
  }

  function layTable(first: Update): Table {
    const laid: Table = {
      framed: seating.framed,
      title: "",
      view: {},
      narrator: new Narrator(first, { pace: currentPace, redraw, announce }),
      rules: new RulePanel(redraw),
      announced: [],
      drawerOpen: false,
      busy: false,
      redraw,
      choose: (action) => void attempt(() => choose(action)),
      playAgain: () => void attempt(playAgain),
      leave: () => void attempt(() => api.leave(seating.id)),
    };
    outlet.dataset.game = first.game;
    void furnish(first.game).then((furniture) => {
      Object.assign(laid, furniture);
      if (!leaving.aborted) setTitle(laid.title);
      redraw();
    });
    return laid;
  }

  function announce(text: string): void {
    if (table) table.announced = [...table.announced, { text }].slice(-PASSAGES_ANNOUNCED);
  }

  /** One request at a time, so a double click asks once. */
  async function attempt(request: () => Promise<unknown>): Promise<void> {
    if (!table || table.busy) return;
    Object.assign(table, { busy: true, trouble: undefined });
    redraw();
    try {
      await request();
    } catch (error) {
      // A stale move means that another tab was first, and its news is already on the way.
      if (!(error instanceof Refused && error.code === "stale_turn")) table.trouble = excuse(error);
    }
    table.busy = false;
    redraw();
  }

  const choose = (action: Action) => stream.act({ ...action, turn: table?.narrator.told.turn });

  async function playAgain(): Promise<void> {
    if (!table) return;
    const { game, seats, seat, visibility } = table.narrator.told;
    const request = seat === null ? { game } : { game, visibility, name: seats[seat]?.name };
    seating.moveTo((await api.open(request)).id);
  }

  function refused(refusal: Refused): void {
    if (seating.onRefused) return seating.onRefused();
    table = undefined;
    const text = ["unknown_session", "bad_token"].includes(refusal.code)
      ? "No such game is in the ledger, or it is someone's private affair. A private game opens only in the browser that began it."
      : refusal.message;
    render(html`${masthead()}${notice("This door is locked", text)}`, outlet);
  }

  const stream = openStream(api, seating.id, {
    update: hear,
    refused,
    connection(now) {
      connected = now;
      if (!now) redraw();
    },
  });

  const signal = leaving;
  const wake = () => !document.hidden && stream.wake();
  addEventListener("online", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("keydown", (event) => table && pressKey(event, table.narrator, outlet), {
    signal,
  });
  addEventListener("offline", wake, { signal });
  document.fonts.addEventListener("loadingdone", redraw, { signal });
  addEventListener("resize", redraw, { signal });
  leaving.addEventListener("abort", () => stream.close());

  const waiting = html`<main class="notice">
    <p class="aside">Finding your page in the ledger…</p>
  </main>`;
  render(html`${masthead(undefined, seating.framed)}${waiting}`, outlet);
}

/** The story can be played without these, so failing to fetch them stops nothing. */
async function furnish(game: string): Promise<{ title: string; view: GameView }> {
  const [view, { games }] = await Promise.all([
    loadView(game).catch(() => ({})),
    api.games().catch(() => ({ games: [] })),
  ]);
  return { view, title: games.find(({ id }) => id === game)?.title ?? "" };
}
