import { html, nothing, type TemplateResult } from "lit-html";
import { counted } from "../../../../shared/text/english.ts";
import type {
  MapRoom,
  Solution,
  WorldReport,
} from "../../../../shared/games/adventure/protocol/worlds.ts";
import { levelMap } from "./map.ts";
import type { Findings } from "./world-checks.ts";
import "./world-report.css";

const VERDICTS: Record<Solution["status"], string> = {
  winnable: "It can be won.",
  unwinnable: "It cannot be won: no Win event can be reached. It can still be explored.",
  unknown: "The search gave up before it found a win. There may still be one.",
};

export function sizeOf({ rooms, items, exits }: WorldReport): string {
  return [counted(rooms, "room"), counted(items, "item"), counted(exits, "exit")].join(", ");
}

/** `findings` are undefined while the text is waiting to be checked. */
export function verdict(title: string, findings: Findings | undefined): TemplateResult {
  const commands = findings?.report?.solution.commands;
  const route = html`<details>
    <summary>A way to win, in ${commands?.length} commands</summary>
    <p>${commands?.join(". ")}.</p>
  </details>`;
  return html`
    <section class="card verdict" aria-label="Verdict">
      <h2>${title}</h2>
      <p>${inWords(findings)}</p>
      ${commands ? route : nothing}
    </section>
  `;
}

function inWords(findings: Findings | undefined): unknown {
  if (!findings) return "Checking…";
  const { report, failure } = findings;
  if (!report) return failure ? `It has not been checked. ${failure}` : "It cannot be played yet.";
  if (report.solution.pending)
    return `${sizeOf(report)}. A cat is trying to win it. You can play meanwhile.`;
  return html`${sizeOf(report)}. <strong>${VERDICTS[report.solution.status]}</strong>`;
}

/** The top level first. The start is on level 0. */
export function maps(rooms: MapRoom[]): TemplateResult[] {
  const levels = [...new Set(rooms.map(({ level }) => level))].sort((a, b) => b - a);
  return levels.map((level) => {
    const far = `${Math.abs(level)} ${level > 0 ? "up" : "down"}`;
    const name = level === 0 ? "The starting level" : `${far} from the start`;
    const drawn = rooms
      .filter((room) => room.level === level)
      .map((room) => ({ ...room, here: room.id === 0 }));
    return html`<figure class="level">
      <figcaption>${name}</figcaption>
      <div tabindex="0" role="group" aria-label=${name}>${levelMap(drawn, `A map: ${name}`)}</div>
    </figure>`;
  });
}
