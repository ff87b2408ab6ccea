import crown from "icon:crown";
import feather from "icon:feather";
import hat from "icon:pointy-hat";
import target from "icon:target-arrows";
import coins from "icon:two-coins";
import { html, nothing, type TemplateResult } from "lit-html";
import { sortChoices, wordOf } from "../../../games/expedition/choices.ts";
import { growthInWords } from "../../../games/expedition/growth.ts";
import type {
  ExpeditionResult,
  ExpeditionSnapshot,
  ExpeditionView,
  MemberView,
} from "../../../games/expedition/index.ts";
import type { GameView } from "../../plugin/game-view.ts";
import { icon, meter } from "../../shell/parts.ts";
import "./expedition.css";
import { dungeonPicker } from "./options.ts";
import { blameButtons, board, picks } from "./picks.ts";
import "./picks.css";
import { rateRoom } from "./rate-room.ts";
import { trialEnding } from "./rooms/trial.ts";
import { roomList, trail } from "./route.ts";
import { sagaPicture } from "./saga-picture.ts";
import { scene } from "./scene.ts";

export const view: GameView<ExpeditionView, ExpeditionResult> = {
  usesTraits: true,
  options: dungeonPicker,
  scene: (told) => html`${scene(told.view, told.seats)}${trail(told.view)}`,
  board: ({ view }) => (view.phase === "preparing" ? roomList(view) : nothing),
  choices: (told, { choose }) => [ambition(told.view), picks(told, choose)],
  sheet: ({ view }) => roomList(view),
  screen: (told) => (told.view.phase === "preparing" ? roomList(told.view) : board(told)),
  ending: (told) => (told.options.trial ? trialEnding() : [homecoming(told), sagaPicture(told)]),

  interlude(told, controller) {
    const latest = controller.latest();
    const { blames } = sortChoices(latest.choices, latest.view, latest.seat);
    const rating = told.options.trial ? nothing : rateRoom(told.view, controller.redraw);
    return [blameButtons(latest, blames, "Whose fault was that?", controller.send), rating];
  },

  // A result stored by release 0.1 lists no seats, so this is not asked of it.
  outcome({ ambitions, crown: crowned }, seat) {
    const own = ambitions[seat];
    return html`${seat === crowned ? html`<span class="crowned">${icon(crown)} Crowned.</span>` : nothing}
    ${own ? `Ambition ${own.met ? "met" : "missed"}: ${own.goal}` : nothing}`;
  },

  member({ view }, seat) {
    const member = view.party[seat];
    if (!member) return {};
    const health = meter(`${member.name}'s health`, member.health, view.maxHealth);
    const enemy = view.party[member.grudge ?? -1];
    const notes = [
      member.ghost && "ghost",
      enemy ? `sore at ${enemy.name}` : member.temper,
      wordOf(member),
    ];
    return {
      traits: member.traits,
      quirks: member.quirks,
      faded: member.ghost,
      title: member.title,
      note: notes.filter(Boolean).join(", "),
      worn:
        view.blamed === seat
          ? html`<span class="hat" role="img" aria-label="Wears the Hat of Blame"
              >${icon(hat)}</span
            >`
          : nothing,
      glance: health,
      figures: html`${health}${purse(member)}`,
    };
  },
};

function ambition({ ambition }: ExpeditionView): unknown {
  if (!ambition) return nothing;
  return html`<p class="ambition ${ambition.met ? "met" : ""}">
    ${icon(target)}<span
      ><b>Secretly:</b> ${ambition.goal} <strong>(${ambition.progress})</strong></span
    >
  </p>`;
}

function purse({ gold, cowardice }: MemberView): TemplateResult {
  return html`
    <span class="stat" title="Gold">${icon(coins)}${gold}<span class="unseen"> gold</span></span>
    <span class="stat" title="Cowardice"
      >${icon(feather)}${cowardice}<span class="unseen"> cowardice</span></span
    >
  `;
}

function homecoming({ result, seat, seats, seeded, daily }: ExpeditionSnapshot): unknown {
  const growth = result?.awards[seat ?? -1]?.growth;
  const lasting = growth && !seeded && !daily && !seats[seat ?? -1]?.left && growthInWords(growth);
  return lasting
    ? html`<p class="homecoming">You come home with: <strong>${lasting}</strong></p>`
    : nothing;
}
