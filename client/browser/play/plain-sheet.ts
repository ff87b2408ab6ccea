import { html, nothing, type TemplateResult } from "lit-html";
import { plainSheet, type Sheet, type SheetEntry } from "../../common/plain-sheet.ts";

/** The sheet of a game that has no view code, drawn from its view. */
export function plainSheetCard(view: Record<string, unknown>): TemplateResult | typeof nothing {
  const sheet = plainSheet(view);
  if (sheet.entries.length === 0) return nothing;
  return html`<section class="card sheet plain-sheet" aria-labelledby="plain-sheet-title">
    <h2 id="plain-sheet-title">How things stand</h2>
    ${entryList(sheet)}
  </section>`;
}

function entryList({ entries, more }: Sheet): TemplateResult {
  const rows = entries.map(
    (entry) =>
      html`<div data-kind=${entry.kind}>
        <dt>${entry.label}</dt>
        <dd>${valueOf(entry)}</dd>
      </div>`,
  );
  return html`<dl>${rows}</dl>
    ${andMore(more)}`;
}

function valueOf(entry: SheetEntry): unknown {
  switch (entry.kind) {
    case "text":
      return entry.text;
    case "list":
      return html`<ul>
          ${entry.items.map((item) => html`<li>${item}</li>`)}
        </ul>
        ${andMore(entry.more)}`;
    case "table":
      return html`<table aria-label=${entry.label}>
          <thead>
            <tr>
              ${entry.columns.map((column) => html`<th scope="col">${column}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${entry.rows.map(
              (row) =>
                html`<tr>
                  ${row.map((cell) => html`<td>${cell}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
        ${andMore(entry.more)}`;
    case "group":
      return entryList(entry);
  }
}

const andMore = (more: number) =>
  more > 0 ? html`<p class="aside">and ${more} more</p>` : nothing;
