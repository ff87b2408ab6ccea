import { html, type TemplateResult } from "lit-html";
import type { Simulation } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { percent } from "../../../../common/words.ts";
import { bars } from "../../../history/charts.ts";

export function outcomes(
  { runs, successRate, resolutions, transcript }: Simulation,
  stale: boolean,
): TemplateResult {
  const rows = resolutions.map(({ share, outcome, text }, index) => ({
    label: html`${index + 1}. ${outcome ? `${outcome === "success" ? "Won" : "Lost"}: ` : ""}${text}`,
    share,
    figure: share > 0 && share < 0.005 ? "under 1%" : percent(share),
    tone: outcome,
  }));
  return html`
    <section class="card simulation" aria-label="Simulation">
      <h2>${percent(successRate)} of parties won</h2>
      <p class="aside">
        Four players picking at random, ${runs} times. ${stale ? "The room has changed since." : ""}
      </p>
      ${bars("How often each resolution was told", rows)}
      <h3>One of their stories</h3>
      ${transcript.split("\n").map((line) => html`<p>${line}</p>`)}
    </section>
  `;
}
