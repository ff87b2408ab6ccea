import dice from "icon:dice-twenty-faces-twenty";
import oath from "icon:palm";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Action, Choice } from "../../../api/index.ts";
import { listed } from "../../../../shared/text/english.ts";
import {
  pledgersOf,
  rollsInBrief,
  sortChoices,
  targetOf,
  type PickRow,
} from "../../../games/expedition/choices.ts";
import type { ExpeditionSnapshot, MemberView } from "../../../games/expedition/index.ts";
import { portrait } from "../../art/portraits.ts";
import { icon } from "../../shell/parts.ts";

type Send = (action: Action) => unknown;

/** The round's picks, each with its rolls, its pledgers and the button that pledges it. */
export function picks(told: ExpeditionSnapshot, choose: Send): TemplateResult | typeof nothing {
  const { view, choices, seat } = told;
  if (view.pick)
    return html`<p class="aside own-pick">You picked: <strong>${view.pick.label}</strong></p>`;
  const { rows, blames, wait } = sortChoices(choices, view, seat);
  if (rows.length === 0) return nothing;

  const list = (some: PickRow[], kind: string) =>
    html`<div class="choices picks ${kind}" ?hidden=${some.length === 0}>
      ${repeat(
        some,
        ({ pick }) => pick.id,
        (row) => pickRow(told, row, kind === "room", choose),
      )}
    </div>`;
  const ghost = view.party[seat ?? -1]?.ghost;
  const own = rows.filter(({ pick }) => view.phase === "delving" && (!ghost || pick.optional));
  // They keep their line once they are used, so that the picks do not move under a finger.
  const asides = html`<div class="asides" ?hidden=${view.phase !== "delving"}>
    ${blameButtons(told, blames, "Blame", choose)}
    ${wait ? html`<button class="chip" data-choice=${wait.id} @click=${() => choose({ choice: wait.id })}>Bots pick first</button>` : nothing}
    ${blames.length === 0 && rows.some(({ pledge }) => pledge) ? html`<small>A pledge binds nobody.</small>` : nothing}
  </div>`;
  return html`${list(
    rows.filter((row) => !own.includes(row)),
    "small",
  )}${list(own, "room")}${asides}`;
}

function pickRow(
  told: ExpeditionSnapshot,
  { pick, pledge, pledgers }: PickRow,
  pledgeable: boolean,
  choose: Send,
) {
  const { id, key, label, detail, rolls = [] } = pick;
  const pledged = pledgers.some(({ seat }) => seat === told.seat);
  const swear = html`<button
    class="pledge"
    data-choice=${pledge?.id ?? nothing}
    aria-label="${pledged ? "Pledged" : "Pledge"}: ${label}"
    aria-pressed=${pledged}
    ?disabled=${!pledge}
    @click=${() => pledge && choose({ choice: pledge.id })}
  >
    ${icon(oath)}<small>${pledged ? "Pledged" : "Pledge"}</small>
  </button>`;

  return html`<div class="pick-row">
    <button
      class="choice"
      data-choice=${id}
      aria-keyshortcuts=${key}
      @click=${() => choose({ choice: id })}
    >
      <kbd aria-hidden="true">${key}</kbd>
      <span class="words">
        <span class="label">${label}</span>
        <small>${detail} ${rollsInBrief(rolls).map(rollChip)}</small>
      </span>
      ${faces(told, pledgers)}
    </button>
    ${pledgeable ? swear : nothing}
  </div>`;
}

function rollChip(roll: string): TemplateResult {
  return html`<span class="may-roll" title="A roll that this may cause, and your chance at it"
    >${icon(dice)}<span class="unseen">May cause a roll: </span>${roll}</span
  >`;
}

/** Those who have pledged a choice. A known liar's portrait is ringed. */
function faces({ seats }: ExpeditionSnapshot, pledgers: MemberView[], deed = "Pledged"): unknown {
  if (pledgers.length === 0) return nothing;
  const label = `${deed} by ${listed(pledgers.map(({ name, broken }) => (broken ? `${name} (has lied)` : name)))}`;
  return html`<span class="pledgers" role="img" aria-label=${label} title=${label}>
    ${pledgers.map(({ seat, broken }) => html`<span class=${broken ? "liar" : ""}>${portrait({ portrait: seats[seat]?.portrait ?? "stranger" }, seat)}</span>`)}
  </span>`;
}

export function blameButtons(
  { seats, view }: ExpeditionSnapshot,
  blames: Choice[],
  caption: string,
  send: Send,
): unknown {
  if (blames.length === 0) return nothing;
  const buttons = blames.map((choice) => {
    const seat = targetOf(choice);
    const fingers = view.blames.filter(({ target }) => target === seat).length;
    return html`<button
      data-choice=${choice.id}
      aria-label=${choice.label}
      title="${choice.label}. ${choice.detail}."
      @click=${() => send({ choice: choice.id })}
    >
      ${portrait(seats[seat] ?? { portrait: "stranger" }, seat)}<small>${seats[seat]?.name}</small>
      <span class="fingers" ?hidden=${fingers === 0}>${fingers}</span>
    </button>`;
  });
  return html`<div class="blaming" role="group" aria-label="Blame">
    <small>${caption}</small>${buttons}
  </div>`;
}

/** For a shared screen: the room's choices, with who has pledged each, and then who has picked it. */
export function board(told: ExpeditionSnapshot): TemplateResult {
  const { options, revealed, party } = told.view;
  const rows = options.map(({ id, label }) => {
    const pickers = revealed.flatMap(({ seat, choice }) => (choice === id && party[seat]) || []);
    const who =
      revealed.length > 0 ? faces(told, pickers, "Picked") : faces(told, pledgersOf(told.view, id));
    return html`<li class=${pickers.length > 0 ? "taken" : ""}><span>${label}</span>${who}</li>`;
  });
  return html`<ul class="board" aria-label="The choices">
    ${rows}
  </ul>`;
}
