import { html, nothing, type TemplateResult } from "lit-html";
import type { ExpeditionView } from "../../../../shared/games/expedition/protocol/session.ts";
import type { Feedback } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { errorText } from "../../shell/server.ts";
import { rating } from "./rooms/rating.ts";
import { expedition } from "./rooms/server.ts";

const { comments } = await expedition.roomWords().catch(() => ({ comments: [] }));
const ratings = new Map<string, { given: Feedback | null; failure?: string }>();

/** Asks what the player thought of the room that has just ended. It holds up nobody. */
export function rateRoom(
  { rooms }: ExpeditionView,
  redraw: () => void,
): TemplateResult | typeof nothing {
  const room = rooms.findLast(({ outcome }) => outcome);
  if (!room) return nothing;
  const { id, title } = room;
  const { given = null, failure } = ratings.get(id) ?? {};

  function rate(feedback: Feedback): void {
    ratings.set(id, { given: feedback });
    redraw();
    expedition.rateRoom(id, feedback).catch((error: unknown) => {
      ratings.set(id, { given, failure: errorText(error) });
      redraw();
    });
  }
  return html`
    <div class="verdict-row" role="group" aria-label="Rate ${title}">
      <small>${failure ?? `Rate ‘${title}’`}</small>${rating(given, comments, rate)}
    </div>
  `;
}
