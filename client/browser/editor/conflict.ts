import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { action } from "../shell/action.ts";
import { downloadText } from "./file-kind.ts";
import type { OpenFile } from "./open-file.ts";

/** The author's text beside the saved one, to choose between. */
export function conflictCard(file: OpenFile, savedText: string): TemplateResult {
  async function keepMine(): Promise<void> {
    file.choose("mine");
    await file.save();
  }

  const side = (
    name: string,
    text: string,
    other: string,
    label: string,
    choose: () => unknown,
  ) => html`
    <div role="group" aria-label=${name}>
      <h3>${name}</h3>
      <pre tabindex="0" ${ref(scrollToMark)}>${marked(text, other)}</pre>
      <div class="buttons">
        <button class="button" @click=${action(choose)}>${label}</button>
        <button class="button" @click=${() => downloadText(file.kind, text)}>Download</button>
      </div>
    </div>
  `;
  const fate = file.onlyInMemory
    ? "This browser cannot keep the other, so download it first."
    : "The other will be kept in this browser.";

  return html`
    <section class="card conflict" aria-labelledby="two-texts">
      <h2 id="two-texts">There are two texts of this ${file.kind.noun}</h2>
      <p>
        The saved text is not the one that yours grew from: it may come from another tab or device.
        Choose one, or first copy what you want from it into yours. ${fate}
      </p>
      <div class="texts" data-one-at-a-time>
        ${side("Your text", file.text, savedText, "Keep mine", keepMine)}
        ${side("The saved text", savedText, file.text, "Use the saved text", () => file.choose("saved"))}
      </div>
    </section>
  `;
}

/** Marks the lines that the other text lacks. */
function marked(text: string, other: string): unknown[] {
  const shared = new Set(other.split("\n").map((line) => line.trim()));
  const runs: { differs: boolean; text: string }[] = [];
  for (const line of text.split("\n")) {
    const differs = !shared.has(line.trim());
    const last = runs.at(-1);
    if (last?.differs === differs) last.text += `${line}\n`;
    else runs.push({ differs, text: `${line}\n` });
  }
  return runs.map((run) => (run.differs ? html`<mark>${run.text}</mark>` : run.text));
}

function scrollToMark(box: Element | undefined): void {
  // The box is not on the page yet.
  requestAnimationFrame(() =>
    box?.scrollTo(0, (box.querySelector("mark")?.offsetTop ?? 0) - box.clientHeight / 3),
  );
}
