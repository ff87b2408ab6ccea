import { html, nothing, type TemplateResult } from "lit-html";
import type { Feedback } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { action } from "../../../shell/action.ts";
import "./rating.css";

const STARS = [1, 2, 3, 4, 5];

/** Stars first; once there are some, the comments to choose from. */
export function rating(
  given: Feedback | null,
  comments: Feedback["comment"][],
  rate: (feedback: Feedback) => unknown,
): TemplateResult {
  const stars = STARS.map(
    (count) => html`
      <button
        class=${count <= (given?.stars ?? 0) ? "lit" : ""}
        aria-label="${count} of 5 stars"
        aria-pressed=${count === given?.stars}
        @click=${action(() => rate({ ...given, stars: count }))}
      >
        ★
      </button>
    `,
  );
  const chips = comments.map((comment) => {
    const chosen = comment === given?.comment;
    const toggle = () =>
      given && rate({ stars: given.stars, comment: chosen ? undefined : comment });
    return html`<button class="chip" aria-pressed=${chosen} @click=${action(toggle)}>
      ${comment}
    </button>`;
  });
  return html`<span class="stars">${stars}</span
    >${given ? html`<span class="chips">${chips}</span>` : nothing}`;
}
