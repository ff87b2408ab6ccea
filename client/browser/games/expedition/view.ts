import feather from "icon:feather";
import coins from "icon:two-coins";
import { html, nothing, type TemplateResult } from "lit-html";
import type {
  ExpeditionResult,
  ExpeditionView,
  MemberView,
} from "../../../../shared/games/expedition/protocol/session.ts";
import type { SeatCard } from "../../../../shared/protocol/session.ts";
import { growthInWords } from "../../../games/expedition/growth.ts";
import { portrait } from "../../art/portraits.ts";
import { icon, meter } from "../../shell/parts.ts";
import type { GameView } from "../../plugin/game-view.ts";
import "./expedition.css";
import { trialEnding } from "./rooms/trial.ts";
import { dungeonPicker } from "./options.ts";
import { roomList, trail } from "./route.ts";
import { scene } from "./scene.ts";
import { rateRoom } from "./rate-room.ts";

export const view: GameView<ExpeditionView, ExpeditionResult> = {
  usesTraits: true,
  options: dungeonPicker,
  scene: (told) => html`${scene(told.view, told.seats)}${trail(told.view)}`,
  interlude: ({ view, options }, redraw) => (options.trial ? nothing : rateRoom(view, redraw)),
  board: ({ view }) => (view.phase === "preparing" ? roomList(view) : nothing),
  sheet: ({ view }) => roomList(view),
  ending: ({ result, seats, seeded, daily, options }) =>
    options.trial ? trialEnding() : result && awards(result, seats, !seeded && !daily),

  member({ view }, seat) {
    const member = view.party[seat];
    if (!member) return {};
    const health = meter(`${member.name}'s health`, member.health, view.maxHealth);
    return {
      traits: member.traits,
      quirks: member.quirks,
      faded: member.ghost,
      note: [member.temper, member.ghost && "ghost"].filter(Boolean).join(", "),
      glance: health,
      figures: html`${health}${purse(member)}`,
    };
  },
};

function purse({ gold, cowardice }: MemberView): TemplateResult {
  return html`
    <span class="stat" title="Gold">${icon(coins)}${gold}<span class="unseen"> gold</span></span>
    <span class="stat" title="Cowardice"
      >${icon(feather)}${cowardice}<span class="unseen"> cowardice</span></span
    >
  `;
}

function awards(result: ExpeditionResult, seats: SeatCard[], lasts: boolean): TemplateResult {
  const rows = result.awards.map(({ seat, name, title, reason, growth }) => {
    const lasting = !lasts || seats[seat]?.bot ? "" : growthInWords(growth);
    return html`
      <li>
        ${portrait(seats[seat] ?? { portrait: "stranger" }, seat)}
        <span
          ><strong>${title}</strong> ${name}, ${reason}.
          <small ?hidden=${!lasting}>Comes home with: ${lasting}</small></span
        >
      </li>
    `;
  });
  return html`<ul class="awards" aria-label="Awards">
    ${rows}
  </ul>`;
}
