import { html, type TemplateResult } from "lit-html";
import { counted } from "../../../shared/text/english.ts";
import type { Mark } from "./code-editor.ts";

/** Something wrong with a file, as it is listed. */
export interface Fault {
  severity: Mark["severity"];
  where: string;
  message: string;
  /** Takes the author to its place. */
  show: () => void;
}

const MOST_LISTED = 200;

export function faultAtLine(mark: Mark, show: (mark: Mark) => void): Fault {
  return { ...mark, where: `Line ${mark.line}`, show: () => show(mark) };
}

/** It stays at the foot of the window, with the errors first. Each line is a button that goes to its place. */
export function faultList(faults: Fault[]): TemplateResult {
  const errors = faults.filter(({ severity }) => severity === "error");
  const warnings = faults.filter(({ severity }) => severity === "warning");
  const tally = ({ length }: Fault[], noun: string) => (length > 0 ? [counted(length, noun)] : []);

  const rows = [...errors, ...warnings].slice(0, MOST_LISTED).map(
    ({ severity, where, message, show }) => html`
      <li class=${severity}>
        <button @click=${show}><strong>${where}</strong> ${message}</button>
      </li>
    `,
  );
  return html`
    <details class="problems" open ?hidden=${faults.length === 0}>
      <summary>${[...tally(errors, "problem"), ...tally(warnings, "warning")].join(", ")}</summary>
      <ul class="faults" aria-label="Problems" aria-live="polite">
        ${rows}
      </ul>
    </details>
  `;
}
