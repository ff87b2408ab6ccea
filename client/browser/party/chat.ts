import { Mutex } from "async-mutex";
import flag from "icon:flying-flag";
import { html, nothing, type TemplateResult } from "lit-html";
import type { PlaySession } from "../session/play-session.ts";
import { action, report, retryKey, submitted } from "../shell/action.ts";
import { icon } from "../shell/parts.ts";
import { client } from "../shell/server.ts";
import type { Snapshot, StoryEvent } from "../../api/index.ts";
import { askToReport, REPORTED } from "./report.ts";

const LINES_SHOWN = 100;
const inOrder = new Mutex();

export function chatPanel(session: PlaySession): TemplateResult {
  const { chat, latest } = session.narrator;
  if (latest.chatOff && chat.length === 0) return html``;
  const lines = chat.slice(-LINES_SHOWN).map((line) => {
    const words = [wordsOf(line, latest), reportButton(line, latest)];
    return html`<p class=${line.private ? "private" : nothing}>${words}</p>`;
  });

  // The box is emptied at once for the next line, and a line that is not said comes back to it.
  const say = submitted((field, form) => {
    const text = field("text");
    const box = form.querySelector("input");
    if (!box || text === "") return;
    box.value = "";
    const send = () => retryKey([latest.id, text], (key) => client.chat(latest.id, text, { key }));
    void inOrder
      .runExclusive(() => report(form, send))
      .then((said) => said || (box.value = `${text} ${box.value}`.trim()));
  });

  return html`
    <section class="card chat" aria-label="Chat">
      <div class="lines" tabindex="0" role="group" aria-label="What has been said">
        <div>
          ${lines.length > 0 ? lines : html`<p class="aside">Nobody has said anything yet.</p>`}
        </div>
      </div>
      <form class="entry" ?hidden=${latest.seat === null || latest.chatOff} @submit=${say}>
        <input
          name="text"
          maxlength="500"
          autocomplete="off"
          aria-label="Say something"
          placeholder="Say something"
        />
        <button class="button">Say</button>
      </form>
    </section>
  `;
}

/**
 * The chat gets a new box when the lobby gives way to the game. Call this before drawing, and what it
 * returns after: a half-typed line moves to the new box, and its typist with it.
 */
export function holdChatBox(session: PlaySession, outlet: HTMLElement): () => void {
  const find = () => outlet.querySelector<HTMLInputElement>(".chat input");
  const old = find();
  const typing = old === document.activeElement;
  return () => {
    const box = find();
    if (!old?.value || !box || box === old) return;
    box.value = old.value;
    if (!typing) return;
    if (box.closest(".drawer")) session.setDrawer(true);
    box.focus();
  };
}

const isRemoved = ({ seq, removed }: StoryEvent, { removedLines }: Snapshot) =>
  removed ?? removedLines?.includes(seq);

function reportButton(line: StoryEvent, latest: Snapshot): unknown {
  const own = latest.seats[latest.seat ?? -1];
  const isOwn = own && line.text.startsWith(`${own.name}: `);
  if (isOwn || isRemoved(line, latest) || !client.tokens.get()) return nothing;

  const opens = own ? " They can then read the rest of this game's chat." : "";
  const send = action(
    () =>
      askToReport(
        "Report this line?",
        html`<q>${line.text}</q><br />An admin will look at it.${opens}`,
        (reason) => client.report(latest.id, { seq: line.seq, reason }),
      ),
    REPORTED,
  );
  return html`<button
    class="report"
    title="Report this line"
    aria-label="Report: ${line.text}"
    @click=${send}
  >
    ${icon(flag)}
  </button>`;
}

function wordsOf(line: StoryEvent, latest: Snapshot): unknown {
  const { text, private: secret } = line;
  if (isRemoved(line, latest))
    return html`<span class="aside">An admin has removed this line.</span>`;
  return secret ? html`<small class="private-mark">not heard by all</small> ${text}` : text;
}

/** On a phone the chat is in the drawer, so its newest line is shown above the choices. */
export function latestChatLine(session: PlaySession): TemplateResult | typeof nothing {
  const line = session.narrator.chat.at(-1);
  if (
    !line ||
    session.drawerOpen ||
    session.narrator.latest.turn - line.turn > session.narrator.latest.size
  )
    return nothing;

  const open = () => session.setDrawer(true);
  return html`<button class="last-word" @click=${open}>
    ${wordsOf(line, session.narrator.latest)}
  </button>`;
}
