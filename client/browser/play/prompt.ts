import { html, nothing, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../../shared/protocol/session.ts";
import { awaitedNames, isOver, listed } from "../../words.ts";
import { api } from "../shell/server.ts";
import { choiceList } from "./choices.ts";
import type { Table } from "./table.ts";

/** What stands under the story: the choices, or whatever is in their way. */
export function prompt(table: Table): TemplateResult {
  return html`${countdown(table.narrator.latest)}${next(table)}`;
}

function next(table: Table): unknown {
  const { narrator, view } = table;
  const { told } = narrator;
  const hurry = () => narrator.hurry();

  if (
    view.controls &&
    !narrator.replaying &&
    told.choices.length > 0 &&
    narrator.state !== "paused"
  ) {
    return view.controls(told, table.helm);
  }
  if (narrator.state === "telling") {
    return html`<button class="hurry" @click=${hurry}>Any key or tap finishes the passage</button>`;
  }
  if (narrator.state === "paused") {
    const seated = told.seat !== null && !narrator.replaying;
    return html`${seated ? view.interlude?.(told, table.redraw) : nothing}<button
        class="button primary onward"
        @click=${hurry}
      >
        Continue <kbd aria-hidden="true">Enter</kbd>
      </button>`;
  }
  if (isOver(told)) return afterwards(table);
  if (told.seat === null) {
    return html`<p class="aside">
      You are watching ${listed(told.seats.map(({ name }) => name))}.
    </p>`;
  }
  if (told.seats[told.seat]?.left) {
    const back = () => table.attempt(() => api.join({ code: told.code ?? "" }));
    return html`<button class="button primary" @click=${back}>Take your seat back</button>`;
  }
  if (told.choices.length === 0)
    return html`<p class="aside waiting">Waiting for ${listed(awaitedNames(told))}…</p>`;
  return choiceList(told.choices, view, table.choose);
}

function countdown({ deadline, seats, seat }: Snapshot): TemplateResult | typeof nothing {
  if (!deadline) return nothing;
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - api.now()) / 1000));
  const mine = seats[seat ?? -1]?.awaited;
  return html`
    <p class="countdown ${mine && seconds <= 15 ? "urgent" : ""}" role="timer">
      A bot picks for ${mine ? "you" : "them"} in ${seconds} s
    </p>
  `;
}

function afterwards({
  narrator: { told },
  seating,
  view,
  playAgain,
  share,
}: Table): TemplateResult {
  const again =
    told.seat === null
      ? "Try it yourself"
      : told.size > 1
        ? "Play again"
        : (view.again ?? "Another go");
  const replay = html`<a class="button" href="/replay/${told.id}">Replay</a>`;
  return html`
    <div class="buttons">
      <button class="button primary" @click=${playAgain}>${again}</button>
      ${told.result && told.seat !== null ? html`<button class="button" @click=${share}>Share</button>` : nothing}
      ${seating.framed ? nothing : replay}
    </div>
  `;
}
