import { html, nothing, type TemplateResult } from "lit-html";

import { isOver, splitChoices, waitingText } from "../../common/sessions.ts";
import { listed } from "../../common/words.ts";
import { client } from "../shell/server.ts";
import { choiceList } from "./choices.ts";
import type { PlaySession } from "../session/play-session.ts";
import { timer } from "./timers.ts";

/** What stands under the story: the choices, or whatever is in their way. */
export function prompt(session: PlaySession): TemplateResult {
  return html`${timer(session.narrator.latest)}${next(session)}`;
}

function next(session: PlaySession): unknown {
  const { narrator, view } = session;
  const { told } = narrator;
  const hurry = () => narrator.hurry();

  if (
    view.controls &&
    !narrator.replaying &&
    told.choices.length > 0 &&
    narrator.state !== "paused"
  ) {
    return view.controls(told, session.controller);
  }
  if (narrator.state === "telling") {
    return html`<button class="hurry" @click=${hurry}>Any key or tap finishes the passage</button>`;
  }
  if (narrator.state === "paused") {
    const seated = told.seat !== null && !narrator.replaying;
    return html`${seated ? view.interlude?.(told, session.redraw) : nothing}<button
        class="button primary onward"
        @click=${hurry}
      >
        Continue <kbd aria-hidden="true">Enter</kbd>
      </button>`;
  }
  if (isOver(told)) return afterwards(session);
  if (told.seat === null) {
    return html`<p class="aside">
      You are watching ${listed(told.seats.map(({ name }) => name))}.
    </p>`;
  }
  if (told.seats[told.seat]?.left) {
    const back = () => session.attempt(() => client.join({ code: told.code ?? "" }));
    return html`<button class="button primary" @click=${back}>Take your seat back</button>`;
  }
  const waiting = html`<p class="aside waiting">${waitingText(told)}</p>`;
  const mustChoose = splitChoices(told.choices).main.length > 0;
  return [mustChoose ? nothing : waiting, choiceList(told.choices, view, session.choose)];
}

function afterwards({
  narrator: { told },
  mountOptions,
  view,
  playAgain,
  share,
}: PlaySession): TemplateResult {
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
      ${mountOptions.framed ? nothing : replay}
    </div>
  `;
}
