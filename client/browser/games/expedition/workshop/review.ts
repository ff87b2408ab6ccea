import { html, nothing } from "lit-html";
import { ELEMENTS } from "../../../../../shared/games/expedition/language/vocabulary.ts";
import { readXml, type Element } from "../../../../../shared/games/expedition/language/xml.ts";
import type { RoomPage } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { action } from "../../../shell/action.ts";
import { ask } from "../../../shell/ask.ts";
import type { Loader } from "../../../shell/loader.ts";
import { go } from "../../../shell/router.ts";
import { expedition } from "../rooms/server.ts";
import { startTrial } from "../rooms/trial.ts";
import { QUEUE } from "../rooms/queue-address.ts";
import "./queue.css";

/** For an admin: all of the text that waits, since a rude word may be in any ending. */
export function reviewCard({ id, waiting }: RoomPage, loader: Loader): unknown {
  if (!waiting) return nothing;
  const { xml, tag } = waiting;

  async function decide(approve: boolean, note?: string): Promise<void> {
    await expedition.reviewRoom(id, { approve, tag, note }).catch((error: unknown) => {
      loader.reload();
      throw error;
    });
    go(QUEUE);
  }
  const reject = () =>
    ask({
      title: "Turn it down?",
      text: "It goes back to its author, who can change it and send it again.",
      fields: html`<label class="field"
        >A note for them<input name="note" maxlength="500" autocomplete="off"
      /></label>`,
      no: "Cancel",
      yes: "Turn it down",
      work: (field) => decide(false, field("note")),
    });

  return html`
    <section class="card review" aria-label="Review">
      <h2>Waiting for your review</h2>
      <div class="words" tabindex="0" role="group" aria-label="Everything that a player may read">
        ${wordsIn(xml).map((text) => html`<p>${text}</p>`)}
      </div>
      <div class="buttons" data-one-at-a-time>
        <button class="button primary" @click=${action(() => decide(true))}>Approve</button>
        <button class="button" @click=${action(reject)}>Turn down</button>
        <button class="button" @click=${action(() => startTrial(xml))}>Try it first</button>
      </div>
      <details>
        <summary>The file itself</summary>
        <pre class="words" tabindex="0">${xml}</pre>
      </details>
    </section>
  `;
}

function wordsIn(xml: string): string[] {
  const root = readXml(xml);
  return "severity" in root ? [] : [...new Set(wordsOf(root))];
}

function wordsOf({ name, attributes, text, children }: Element): string[] {
  const shown = Object.entries(attributes).flatMap(([key, value = ""]) =>
    ELEMENTS[name]?.attributes[key]?.is === "text" ? value : [],
  );
  return [shown.join(" · "), text.trim(), ...children.flatMap(wordsOf)].filter(Boolean);
}
