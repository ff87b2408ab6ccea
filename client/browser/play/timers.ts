import hourglass from "icon:hourglass";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../api/index.ts";
import { secondsUntil } from "../../common/sessions.ts";
import { minutesAndSeconds } from "../../common/words.ts";
import { icon } from "../shell/parts.ts";
import { client } from "../shell/server.ts";

const URGENT_SECONDS = 15;

/** The countdown that is running, if any: the game's own clock, or the wait before a bot picks. */
export function timer(snapshot: Snapshot): TemplateResult | typeof nothing {
  const { clock, deadline, seats, seat } = snapshot;
  if (clock) return gameClock(clock);
  if (!deadline) return nothing;

  const seconds = secondsUntil(deadline, client.now());
  const mine = seats[seat ?? -1]?.awaited;
  return html`
    <p class="countdown ${mine && seconds <= URGENT_SECONDS ? "urgent" : ""}" role="timer">
      A bot picks for ${mine ? "you" : "them"} in ${seconds} s
    </p>
  `;
}

function gameClock({ label, endsAt }: NonNullable<Snapshot["clock"]>): TemplateResult {
  const seconds = secondsUntil(endsAt, client.now());
  return html`
    <p class="clock ${seconds <= URGENT_SECONDS ? "urgent" : ""}" role="timer">
      ${icon(hourglass)}<span>${label}</span> <strong>${minutesAndSeconds(seconds)}</strong>
    </p>
  `;
}
