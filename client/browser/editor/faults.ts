import { html, type TemplateResult } from "lit-html";
import type { Mark } from "./code-editor.ts";

/** What is wrong with a file. Each line is a button that goes to its place. */
export function faultList(marks: Mark[], show: (mark: Mark) => void): TemplateResult {
  const rows = marks.map(
    (mark) => html`
      <li class=${mark.severity}>
        <button @click=${() => show(mark)}>
          <strong>Line ${mark.line}</strong> ${mark.message}
        </button>
      </li>
    `,
  );
  return html`<ul class="faults" aria-label="Problems" aria-live="polite">
    ${rows}
  </ul>`;
}
