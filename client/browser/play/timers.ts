import hourglass from "icon:hourglass";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Snapshot } from "../../api/index.ts";
import { secondsUntil } from "../../common/sessions.ts";
import { minutesAndSeconds } from "../../common/words.ts";
import { icon } from "../shell/parts.ts";
import { client } from "../shell/server.ts";

const URGENT_SECONDS = 15;

/** The countdown that is running, if any: the game's own clock, or the wait before a bot picks. */
export function timer(snapshot: Snapshot, keepPlace: boolean): TemplateResult | typeof nothing {
  const { clock, deadline, seats, seat } = snapshot;
  if (clock) return gameClock(clock);
  // A friend's pick starts the countdown, which must not push the choices from under a finger.
  const friends = seats.filter(({ bot }) => !bot).length > 1 && snapshot.status === "playing";
  if (!deadline) return keepPlace && friends ? html`<p class="countdown-place"></p>` : nothing;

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
