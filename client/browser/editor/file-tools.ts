import { html, type TemplateResult } from "lit-html";
import { action } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { uploadButton } from "../shell/parts.ts";
import { go } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { askToDelete, askToDiscard } from "./questions.ts";
import { downloadText } from "./file-kind.ts";
import type { OpenFile } from "./open-file.ts";

/** An earlier text that the author can go back to. */
export interface Earlier {
  name: "saved" | "published";
  text: string;
}

/** What can be done with a file as a whole. */
export function fileTools(file: OpenFile, earlier: Earlier | undefined): TemplateResult {
  const mayRevert = earlier && earlier.text !== file.text && !file.conflict;
  return html`
    ${uploadButton("Upload a file", (picked) => upload(file, picked))}
    <button class="button" @click=${() => downloadText(file.kind, file.text)}>Download</button>
    <button
      class="button"
      ?disabled=${!mayRevert}
      @click=${action(() => earlier && revert(file, earlier))}
    >
      Revert
    </button>
    ${
      file.saved
        ? html`<button class="button" @click=${action(() => remove(file))}>Delete</button>`
        : html`<button
            class="button"
            ?disabled=${file.untouched}
            @click=${action(() => discard(file))}
          >
            Discard
          </button>`
    }
  `;
}

async function upload(file: OpenFile, picked: File): Promise<void> {
  const text = (await client.decodeText(picked)).replace(/\r\n?/g, "\n");
  const question = {
    title: `Replace ‘${file.kind.titleOf(file.text)}’?`,
    text: `The text of ${picked.name} will take its place. Undo brings it back while this page is open.`,
    yes: "Replace it",
    no: "Keep it",
  };
  if (file.untouched || text === file.text || (await ask(question))) file.write(text);
}

async function revert(file: OpenFile, { name, text }: Earlier): Promise<void> {
  const question = {
    title: `Go back to the ${name} text?`,
    text: "Your changes since then will go. Undo brings them back while this page is open.",
    yes: "Revert it",
    no: "Keep my changes",
  };
  if (await ask(question)) file.write(text);
}

async function discard(file: OpenFile): Promise<void> {
  if (!(await askToDiscard(file.kind.titleOf(file.text)))) return;
  await file.delete();
  go("/workshop", "replaceState");
}

async function remove(file: OpenFile): Promise<void> {
  const title = file.kind.titleOf(file.text);
  if (await askToDelete(title, () => file.delete())) go("/workshop", "replaceState");
}
