import { html, nothing, type TemplateResult } from "lit-html";
import type { ExpeditionView } from "../../../../shared/games/expedition/protocol/session.ts";
import type { Feedback } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { api, excuse } from "../../shell/server.ts";
import { rating } from "../../workshop/rating.ts";

const { comments } = await api.roomWords().catch(() => ({ comments: [] }));
const verdicts = new Map<string, { given: Feedback | null; trouble?: string }>();

/** Asks what the player thought of the room that has just ended. It holds up nobody. */
export function verdict(
  { rooms }: ExpeditionView,
  redraw: () => void,
): TemplateResult | typeof nothing {
  const room = rooms.findLast(({ outcome }) => outcome);
  if (!room) return nothing;
  const { id, title } = room;
  const { given = null, trouble } = verdicts.get(id) ?? {};

  function rate(feedback: Feedback): void {
    verdicts.set(id, { given: feedback });
    redraw();
    api.rate(id, feedback).catch((error: unknown) => {
      verdicts.set(id, { given, trouble: excuse(error) });
      redraw();
    });
  }
  return html`
    <div class="verdict-row" role="group" aria-label="Rate ${title}">
      <small>${trouble ?? `Rate ‘${title}’`}</small>${rating(given, comments, rate)}
    </div>
  `;
}
