import { html, nothing, render } from "lit-html";
import { createCodeEditor } from "../../editor/code-editor.ts";
import { faultAtLine } from "../../editor/faults.ts";
import { editorLayout, type EditorParts } from "../../editor/layout.ts";
import type { OpenFile } from "../../editor/open-file.ts";
import { action } from "../../shell/action.ts";
import { copying } from "../../shell/clipboard.ts";
import { keepChecking, type Findings } from "./world-checks.ts";
import { WORLD_LANGUAGE } from "./world-language.ts";
import { linkTo, playButtons } from "./world-play.ts";
import { maps, verdict } from "./world-report.ts";

/** A save puts a world in play, so it is saved only on request. `builtIn` is the world that it is a copy of. */
export function mountWorldEditor(
  outlet: HTMLElement,
  leaving: AbortSignal,
  file: OpenFile,
  builtIn?: string,
): void {
  let findings: Findings | undefined;
  const code = createCodeEditor(
    file.text,
    { label: "The world's text", language: WORLD_LANGUAGE },
    (text) => file.write(text),
  );

  const idToPlay = async () => (builtIn && file.untouched ? builtIn : (await file.save()).id);

  function draw(): void {
    const { saved, text } = file;
    const current = findings?.text === text ? findings : undefined;
    const broken = current?.marks.some(({ severity }) => severity === "error") ?? false;
    const { alone, together } = playButtons(idToPlay, broken);
    const save = action(() => file.save(), { done: "Saved" });
    code.follow(text);

    const parts: EditorParts = {
      game: "adventure",
      savedState: "Saved. Anyone with its link can play it",
      earlier: saved && { name: "saved", text: saved.text },
      tools: html`
        <button class="button" ?disabled=${!saved} @click=${copying(linkTo(saved?.id ?? ""))}>
          Copy link
        </button>
        ${together}
      `,
      actions: html`<button class="button" ?disabled=${broken} @click=${save}>Save</button
        >${alone}`,
      panes: html`
        <div class="panes">
          <div>${code.element}</div>
          <div class="proofs">
            ${verdict(file.kind.titleOf(text), current)}
            <div class="levels ${current ? "" : "stale"}">
              ${findings?.report ? maps(findings.report.map) : nothing}
            </div>
          </div>
        </div>
      `,
      faults: (findings?.marks ?? []).map((mark) => faultAtLine(mark, code.goTo)),
    };
    render(editorLayout(file, code, parts), outlet);
  }

  file.addEventListener("change", draw);
  leaving.addEventListener("abort", code.destroy);
  keepChecking(file, leaving, (latest) => {
    findings = latest;
    draw();
    code.mark(latest.marks);
  });
  draw();
}
