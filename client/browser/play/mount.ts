import { html, render } from "lit-html";
import type { Update } from "../../../shared/protocol/socket.ts";
import type { Refused } from "../../api/index.ts";
import { inOneList, isOver } from "../../common/sessions.ts";
import { hueStyle } from "../art/game-colour.ts";
import { lobby } from "./lobby.ts";
import { holdChatBox } from "../party/chat.ts";
import { tokenEnded } from "../shell/identity.ts";
import { masthead, notice } from "../shell/parts.ts";
import { setTitle, showPage } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { createWakeLock } from "../shell/wake-lock.ts";
import { createScrollFocus } from "./scroll-focus.ts";
import { listenToKeys } from "./keys.ts";
import { layout } from "./layout.ts";
import { PlaySession, type MountOptions } from "../session/play-session.ts";

/** Under a second, so that a countdown never skips one. */
const TICK_MS = 500;
const PRIVATE =
  "No such game is in the ledger, or it is someone's private affair. If you were invited, open the invite link or enter its code in the hall.";

/** Puts one session on the page, and keeps it in step with the server until the visitor leaves. */
export function mountSession(
  outlet: HTMLElement,
  signal: AbortSignal,
  mountOptions: MountOptions,
): void {
  const keepInView = createScrollFocus(outlet);
  const keepAwake = createWakeLock(signal);
  let session: PlaySession | undefined;
  let caughtUp = false;

  function redraw(): void {
    if (!session || signal.aborted) return;
    const carryOver = holdChatBox(session, outlet);
    render(session.narrator.told.begun ? layout(session) : lobby(session), outlet);
    carryOver();
    setTitle(session.title);
    session.soundtrack.follow();
    keepInView();
  }

  function hear(received: Update): void {
    const update = inOneList(received);
    // The story on the page has a name that an admin has taken away, so it is fetched again.
    if (session && update.renames !== session.narrator.latest.renames) return showPage();
    if (!session) {
      session = new PlaySession(update, mountOptions, stream, redraw, signal);
      outlet.dataset.game = update.game;
      outlet.style.cssText = hueStyle(update.game);
      void session.loadGame();
    }
    // What was kept for a screen reader may hold a line that has just been removed.
    if (update.removedLines?.at(-1) !== session.narrator.latest.removedLines?.at(-1))
      session.announced = [];
    if (mountOptions.replay && !caughtUp) session.narrator.retell(update);
    else if (caughtUp || update.turn === 0) session.narrator.hear(update);
    else session.narrator.recall(update);
    caughtUp ||= !update.more;
    session.hasEarlier ||= update.earlier === true;
    keepAwake(update.size > 1 && !isOver(update));
    session.connected = true;
    redraw();
  }

  function refused({ code, message }: Refused): void {
    if (code === "bad_token") return tokenEnded();
    if (mountOptions.framed || mountOptions.standalone) return mountOptions.moveTo(undefined);
    session = undefined;
    const text = code === "unknown_session" ? PRIVATE : message;
    render(html`${masthead()}${notice("This door is locked", text)}`, outlet);
  }

  const stream = client.stream(
    mountOptions.id,
    {
      update: hear,
      refused,
      disconnected() {
        if (session) session.connected = false;
        redraw();
      },
    },
    { recent: !mountOptions.replay && !new URLSearchParams(location.search).has("whole") },
  );

  const wake = () => !document.hidden && stream.reconnect();
  const countdown = setInterval(() => {
    const latest = session?.narrator.latest;
    if (latest?.deadline ?? latest?.clock) redraw();
  }, TICK_MS);
  addEventListener("online", wake, { signal });
  addEventListener("offline", wake, { signal });
  document.addEventListener("visibilitychange", wake, { signal });
  listenToKeys(outlet, signal, () => session);
  outlet.addEventListener("click", ({ target, detail }) => {
    // A button that kept the focus after a tap would take the next Enter.
    const button = target instanceof Element && target.closest<HTMLElement>(".table button");
    if (!button || detail === 0 || button.closest("form")) return;
    button.blur();
    keepInView();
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
  render(html`${masthead(undefined, mountOptions)}${waiting}`, outlet);
}
