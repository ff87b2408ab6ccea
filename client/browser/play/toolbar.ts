import exitDoor from "icon:exit-door";
import ruleBook from "icon:rule-book";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { isOver } from "../../common/sessions.ts";
import { action } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { icon, masthead } from "../shell/parts.ts";
import type { PlaySession } from "../session/play-session.ts";

export function toolbar(session: PlaySession): TemplateResult {
  const { latest } = session.narrator;
  const own = latest.seats[latest.seat ?? -1];
  const toggleRule = () => {
    // On a phone the rule is in the drawer, and may be open there unseen.
    const unseen = session.rules.open && !document.querySelector(".rule")?.clientHeight;
    if (!unseen) void session.rules.toggle();
    session.setDrawer(session.rules.open);
  };

  return masthead(
    html`
      <h1>${session.mountOptions.replay ? "Replay: " : ""}${session.title || "Guildhall"}</h1>
      <span class="reconnecting" role="status"
        >${session.connected ? nothing : "Reconnecting…"}</span
      >
      <button
        class="tool"
        ?hidden=${latest.status === "lobby" || session.plain}
        aria-pressed=${session.rules.open}
        @click=${toggleRule}
      >
        ${icon(ruleBook)}<span class="wide-word">Show the rule</span>
      </button>
      ${session.soundtrack.button("tool sound", html`<span class="wide-word">Sound</span>`)}
      ${session.mountOptions.standalone?.tools}
      ${own && !own.left && !isOver(latest) ? leaving(session) : nothing}
    `,
    session.mountOptions,
  );
}

function leaving(session: PlaySession): TemplateResult {
  const { seats, status } = session.narrator.latest;
  const alone = seats.filter(({ bot }) => !bot).length === 1;
  const verb = alone && status !== "lobby" ? "Give up" : "Leave";
  const consequence = alone
    ? "It ends for good. To take a break, just close the page: your place is kept."
    : status === "lobby"
      ? "Your seat is freed. The invite link will let you back in."
      : "A bot takes your seat until you come back.";

  const leave = action(() =>
    ask({
      title: `${verb} this game?`,
      text: consequence,
      no: "Stay",
      yes: verb,
      work: session.leave,
    }),
  );
  return html`
    <button class="tool" @click=${leave}>
      ${icon(exitDoor)}<span class="wide-word">${verb}</span>
    </button>
  `;
}

export function announcer({ announced }: PlaySession): TemplateResult {
  const lines = repeat(
    announced,
    (line) => line,
    ({ text }) => html`<p>${text}</p>`,
  );
  return html`<div class="unseen" aria-live="polite">${lines}</div>`;
}
