import cleric from "icon:holy-symbol";
import wizard from "icon:pointy-hat";
import fighter from "icon:visored-helm";
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { DonjonView, MemberView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { StoryEvent } from "../../../../shared/protocol/story.ts";
import { icon, meter } from "../../shell/parts.ts";
import { drawingOf } from "./art/monster.ts";
import { figure } from "./figure.ts";
import { reacting } from "./monsters.ts";

const HEROES = { fighter, cleric, wizard };
const FACES = {
  Devoted: "charmed",
  Content: "friendly",
  Uneasy: "wary",
  Resents: "angry",
  "Leaving?": "furious",
} as const;

export function partyBar(view: DonjonView, lastMove: StoryEvent[]): TemplateResult {
  const card = (member: MemberView) => {
    const { id, name, level, hp, maxHp, conditions, loyalty, uses = 0, maxUses = 0 } = member;
    const active = id === view.acting || (view.phase === "rest" && id === view.addressed);
    const pips = html`<span role="img" aria-label="${uses} of ${maxUses} skills or spells"
      >${maxUses > 6 ? `◆ ${uses}/${maxUses}` : "◆".repeat(uses).padEnd(maxUses, "◇")}</span
    >`;
    return html`
      <li class="${active ? "active" : ""} ${hp === 0 ? "fallen" : ""}">
        <span class="face">${reacting(id, lastMove, faceOf(member))}</span>
        <span class="who"><strong>${name}</strong> <small>L${level}</small></span>
        ${meter(`${name}'s health`, hp, maxHp)}
        <small class="state"
          >${conditions.length > 0 ? html`<b>${conditions.join(", ")}</b>` : nothing}
          ${hp === 0 && loyalty ? nothing : (loyalty ?? pips)}</small
        >
      </li>
    `;
  };
  return html`<ul class="party-bar" aria-label="The party">
    ${repeat(view.party, ({ id }) => id, card)}
  </ul>`;
}

function faceOf({ kind, loyalty = "Content", shiny, who, look }: MemberView): TemplateResult {
  if (kind === "fighter" || kind === "cleric" || kind === "wizard") return icon(HEROES[kind]);
  return figure({ shapes: drawingOf({ kind, mood: FACES[loyalty], shiny, who, look }).shapes });
}
