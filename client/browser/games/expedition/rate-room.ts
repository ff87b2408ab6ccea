import { html, nothing, type TemplateResult } from "lit-html";
import type { ExpeditionView } from "../../../../shared/games/expedition/protocol/session.ts";
import type { Feedback } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { rating } from "./rooms/rating.ts";
import { expedition } from "./rooms/server.ts";

const { comments } = await expedition.roomWords().catch(() => ({ comments: [] }));
const ratings = new Map<string, Feedback>();

/** Asks what the player thought of the room that has just ended. It holds up nobody. */
export function rateRoom(
  { rooms }: ExpeditionView,
  redraw: () => void,
): TemplateResult | typeof nothing {
  const room = rooms.findLast(({ outcome }) => outcome);
  if (!room) return nothing;
  const { id, title } = room;

  async function rate(feedback: Feedback): Promise<void> {
    await expedition.rateRoom(id, feedback);
    ratings.set(id, feedback);
    redraw();
  }
  return html`
    <div class="verdict-row" role="group" data-one-at-a-time aria-label="Rate ${title}">
      <small>Rate ‘${title}’</small>${rating(ratings.get(id) ?? null, comments, rate)}
    </div>
  `;
}
