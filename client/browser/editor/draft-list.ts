import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { action } from "../shell/action.ts";
import { pageThrough } from "../shell/paged.ts";
import { redrawable } from "../shell/redrawable.ts";
import { eraseDraft, listDrafts, readDraft, type Draft } from "./drafts.ts";
import { downloadText, type FileKind } from "./file-kind.ts";
import { askToDiscard } from "./questions.ts";
import "./draft-list.css";

const PAGE = 10;

/** For the Workshop: all of the visitor's drafts of one kind of file. */
export async function draftList(kind: FileKind): Promise<unknown> {
  const list = await pageThrough(listDrafts(kind.path), PAGE);
  const stillKept = (drafts: Draft[]) => drafts.flatMap(({ key }) => readDraft(key) ?? []);
  return list.draw((drafts) => redrawable((redraw) => draftRows(kind, stillKept(drafts), redraw)));
}

/** Each draft can be opened, downloaded or discarded. */
export function draftRows(kind: FileKind, drafts: Draft[], discarded: () => void): TemplateResult {
  async function discard({ key, title }: Draft): Promise<void> {
    if (!(await askToDiscard(title))) return;
    eraseDraft(key);
    discarded();
  }

  const row = (draft: Draft) => html`
    <li>
      <span>
        <a href="${draft.path}?draft=${draft.key}">${draft.title}</a>
        <small
          >Unsaved, and kept in this
          browser${draft.at ? html` · ${when(draft.at)}` : nothing}</small
        >
      </span>
      <span class="chips">
        <button class="chip" @click=${() => downloadText(kind, draft.text)}>Download</button>
        <button class="chip" @click=${action(() => discard(draft))}>Discard</button>
      </span>
    </li>
  `;
  return html`<ul class="rows drafts" aria-label="Drafts" ?hidden=${drafts.length === 0}>
    ${repeat(drafts, ({ key }) => key, row)}
  </ul>`;
}

const when = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
