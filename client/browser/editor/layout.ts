import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { masthead } from "../shell/parts.ts";
import type { CodeEditor } from "./code-editor.ts";
import { conflictCard } from "./conflict.ts";
import { draftRows } from "./draft-list.ts";
import { faultList, type Fault } from "./faults.ts";
import { fileTools, type Earlier } from "./file-tools.ts";
import type { OpenFile } from "./open-file.ts";
import "./editor.css";

/** What one game's editor puts on the page. */
export interface EditorParts {
  game: string;
  /** How the file stands when the server has all of it. */
  savedState: unknown;
  /** Why the server does not have it, if a save has failed. */
  trouble?: string;
  earlier: Earlier | undefined;
  /** Buttons beside those for the file as a whole. */
  tools: unknown;
  /** Buttons that stay in view, before and after the file's state. */
  switcher?: unknown;
  actions: unknown;
  notice?: unknown;
  panes: unknown;
  faults: Fault[];
}

export const workshopHeading = (): TemplateResult =>
  masthead(html`<h1><a href="/workshop">The Workshop</a></h1>`);

export function editorLayout(file: OpenFile, code: CodeEditor, parts: EditorParts): TemplateResult {
  return html`
    ${workshopHeading()}
    <main class="editor" data-game=${parts.game}>
      <div class="file-tools">${fileTools(file, parts.earlier)}${parts.tools}</div>
      <div class="actions">
        ${parts.switcher}
        <span class="chips">
          <button class="chip" ?disabled=${!code.canUndo()} @click=${code.undo}>Undo</button>
          <button class="chip" ?disabled=${!code.canRedo()} @click=${code.redo}>Redo</button>
        </span>
        <span class="saving">
          <span class="aside state" role="status">${stateOf(file, parts)}</span>
          <span class="buttons" data-one-at-a-time>${parts.actions}</span>
        </span>
      </div>
      ${parts.notice} ${notices(file)} ${parts.panes} ${faultList(parts.faults)}
    </main>
  `;
}

function stateOf(file: OpenFile, { savedState, trouble }: EditorParts): unknown {
  if (file.conflict) {
    const show = () => showCard(document.querySelector(".conflict") ?? undefined);
    return html`<button class="chip" @click=${show}>Not saved: two texts</button>`;
  }
  if (!file.unsaved) return savedState;
  if (file.onlyInMemory) return "This browser cannot keep it. Save or download it";
  if (file.deleted) return "Deleted. Kept in this browser";
  if (file.untouched) return "";
  return trouble ? `${trouble} Kept in this browser` : "Kept in this browser";
}

function notices(file: OpenFile): unknown[] {
  const { kind, saved, others } = file;
  const deleted = html`<p class="complaint" role="alert">
    This ${kind.noun} has been deleted, by you somewhere else or by an admin. Your text is still
    here, and saving it makes a new ${kind.noun}.
  </p>`;
  const announced = html`
    <section class="card" aria-labelledby="other-drafts">
      <h2 id="other-drafts">
        This browser has ${others.length === 1 ? "another draft" : "other drafts"} of this
        ${kind.noun}
      </h2>
      <p>Open one to compare it with the saved text.</p>
      ${draftRows(kind, others, () => file.refreshOthers())}
    </section>
  `;
  return [
    file.deleted ? deleted : nothing,
    file.conflict && saved
      ? html`<div ${ref(showUnlessTyping)}>${conflictCard(file, saved.text)}</div>`
      : nothing,
    others.length > 0 ? announced : nothing,
  ];
}

const showCard = (card: Element | undefined): void => card?.scrollIntoView({ block: "start" });

function showUnlessTyping(card: Element | undefined): void {
  if (document.activeElement?.closest(".panes")) return;
  requestAnimationFrame(() => showCard(card));
}
