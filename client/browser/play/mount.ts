import { html, render } from "lit-html";
import type { Update } from "../../../shared/protocol/socket.ts";
import type { Refused } from "../../api/api.ts";
import { openStream } from "../../api/stream.ts";
import { lobby } from "../party/lobby.ts";
import { masthead, notice } from "../shell/parts.ts";
import { setTitle } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { createFollower } from "./following.ts";
import { pressKey } from "./keys.ts";
import { layout } from "./layout.ts";
import { Table, type Seating } from "./table.ts";

const PRIVATE =
  "No such game is in the ledger, or it is someone's private affair. If you were invited, open the invite link or enter its code in the hall.";

/** Puts one session on the page, and keeps it in step with the server until the visitor leaves. */
export function mountTable(outlet: HTMLElement, signal: AbortSignal, seating: Seating): void {
  const follow = createFollower(outlet);
  let table: Table | undefined;
  let caughtUp = false;

  function redraw(): void {
    if (!table || signal.aborted) return;
    render(table.narrator.told.begun ? layout(table) : lobby(table), outlet);
    setTitle(table.title);
    follow();
  }

  function hear(update: Update): void {
    if (!table) {
      table = new Table(update, seating, stream, redraw);
      outlet.dataset.game = update.game;
      void table.furnish();
    }
    if (seating.replay && !caughtUp) table.narrator.retell(update);
    else if (caughtUp || update.turn === 0) table.narrator.hear(update);
    else table.narrator.recall(update);
    caughtUp ||= !update.more;
    table.connected = true;
    redraw();
  }

  function refused({ code, message }: Refused): void {
    if (seating.framed) return seating.moveTo(undefined);
    table = undefined;
    const text = code === "unknown_session" ? PRIVATE : message;
    render(html`${masthead()}${notice("This door is locked", text)}`, outlet);
  }

  const stream = openStream(api, seating.id, {
    update: hear,
    refused,
    broken() {
      if (table) table.connected = false;
      redraw();
    },
  });

  const wake = () => !document.hidden && stream.wake();
  const countdown = setInterval(() => table?.narrator.latest.deadline && redraw(), 1000);
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("keydown", (event) => table && pressKey(event, table, outlet), {
    signal,
  });
  addEventListener("resize", redraw, { signal });
  document.fonts.addEventListener("loadingdone", redraw, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(countdown);
    stream.close();
  });

  const waiting = html`<main class="notice">
    <p class="aside">Finding your page in the ledger…</p>
  </main>`;
  render(html`${masthead(undefined, seating.framed)}${waiting}`, outlet);
}
