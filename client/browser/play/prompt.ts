import { html, nothing, type TemplateResult } from "lit-html";
import { seatResult, type Snapshot } from "../../api/index.ts";
import { isOver, splitChoices, waitingText } from "../../common/sessions.ts";
import { listed } from "../../../shared/text/english.ts";
import { action } from "../shell/action.ts";
import { client } from "../shell/server.ts";
import { choiceList } from "./choices.ts";
import type { PlaySession } from "../session/play-session.ts";
import { timer } from "./timers.ts";

const LONG_RUN_MOVES = 100;

/** What stands under the story: the choices, or whatever is in their way. */
export function prompt(session: PlaySession): TemplateResult {
  const { narrator, view, controller } = session;
  const playing = !narrator.replaying && !isOver(narrator.told);
  const entry = playing ? view.entry?.(narrator.told, controller) : nothing;
  return html`${timer(narrator.latest, !view.controls)}${entry}${next(session)}`;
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
    return [waitingLine(told), view.controls(told, session.controller)];
  }
  if (narrator.state === "telling") {
    return html`<button class="hurry" data-harmless @click=${hurry}>
      Any key or tap finishes the passage
    </button>`;
  }
  if (narrator.state === "paused") {
    const seated = told.seat !== null && !narrator.replaying;
    return html`${seated ? view.interlude?.(told, session.controller) : nothing}<button
        class="button primary onward"
        @click=${hurry}
      >
        Continue <kbd aria-hidden="true">Enter</kbd>
      </button>`;
  }
  if (isOver(told)) return afterwards(session);
  if (told.seat === null) {
    return html`<p class="aside">
      ${told.barred ? "The host has removed you from this party." : nothing} You are watching
      ${listed(told.seats.map(({ name }) => name))}.
    </p>`;
  }
  if (told.seats[told.seat]?.left) {
    const back = action(() => client.join({ code: told.code ?? "" }));
    return html`<button class="button primary" @click=${back}>Take your seat back</button>`;
  }
  const choices =
    view.choices?.(told, session.controller) ?? choiceList(told.choices, view, session.choose);
  return [waitingLine(told), choices];
}

function waitingLine(told: Snapshot): unknown {
  const mustChoose = splitChoices(told.choices).main.length > 0;
  return mustChoose ? nothing : html`<p class="aside waiting">${waitingText(told)}</p>`;
}

function afterwards({
  narrator: { told },
  mountOptions,
  view,
  playAgain,
  share,
  guest,
}: PlaySession): TemplateResult {
  const again =
    told.seat === null
      ? "Try it yourself"
      : told.size > 1
        ? "Play again"
        : (view.again ?? "Another go");
  const next = told.seat === null ? undefined : told.result?.next;
  // Some browsers erase a guest's only token after a week without a visit.
  const offerToKeep = guest && !mountOptions.framed && isGoodRun(told);
  const replay = html`<a class="button" href="/replay/${told.id}">Replay</a>`;
  return html`
    <div class="buttons" data-one-at-a-time>
      ${next ? html`<button class="button primary" @click=${action(() => playAgain(next.chapter))}>${next.title}</button>` : nothing}
      <button class="button ${next ? "" : "primary"} again" @click=${action(() => playAgain())}>
        ${again}
      </button>
      ${told.result && told.seat !== null && !mountOptions.standalone ? html`<button class="button" @click=${action(share)}>Share</button>` : nothing}
      ${mountOptions.framed || mountOptions.standalone ? nothing : replay}
    </div>
    ${offerToKeep ? html`<p class="aside keep">Only this browser knows you. <a href="/adventurer?keep">Keep this adventurer</a></p>` : nothing}
  `;
}

/** Some games, such as Donjon, are never won. */
function isGoodRun({ result, seat, turn }: Snapshot): boolean {
  return (
    result !== null && seat !== null && (seatResult(result, seat).won || turn >= LONG_RUN_MOVES)
  );
}
