import { html, type TemplateResult } from "lit-html";

export interface Bar {
  label: unknown;
  /** From 0 to 1. */
  share: number;
  figure: string;
  tone?: string;
}

export function bars(name: string, rows: Bar[]): TemplateResult {
  return html`
    <ul class="bars" aria-label=${name}>
      ${rows.map(
        ({ label, share, figure, tone = "" }) => html`
          <li class=${tone}>
            <span class="label">${label}</span><strong>${figure}</strong>
            <span class="track"><span .style=${`width: ${100 * share}%`}></span></span>
          </li>
        `,
      )}
    </ul>
  `;
}

export function columns(name: string, counts: { label: string; count: number }[]): TemplateResult {
  const most = Math.max(1, ...counts.map(({ count }) => count));
  return html`
    <ol class="columns-chart" aria-label=${name}>
      ${counts.map(
        ({ label, count }) => html`
          <li>
            <small>${count || html`<span class="unseen">0</span>`}</small>
            <span class="column" .style=${`height: ${(4 * count) / most}rem`}></span>
            <small>${label}</small>
          </li>
        `,
      )}
    </ol>
  `;
}
