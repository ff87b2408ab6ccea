import coins from "icon:two-coins";
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../../shell/parts.ts";
import { placeHere } from "../../../games/donjon/places.ts";
import { PLACE_ART } from "./art/places.ts";
import { figure, shading } from "./figure.ts";
import { automap } from "./automap.ts";
import { monsterRow } from "./monsters.ts";
import { partyBar } from "./party-bar.ts";
import { filled, stageOf, type DonjonController, type Told } from "./stage.ts";

/** The halls follow the server at once. The monsters and the party follow the story, as it is told. */
export function scene({ view }: Told, controller: DonjonController): TemplateResult {
  const { camera, walker, mapShown } = stageOf(controller);
  const place = { ...filled(controller.latest()).view, monsters: view.monsters };
  const pose = walker.pose();
  const lastMove = controller.lastMove();
  const jolt = lastMove.findLast(({ type }) => type === "bump" || type === "damage");
  const spell = lastMove.findLast(({ effect }) => effect);
  const here = placeHere({ ...place, phase: view.phase }, pose);
  camera.follow(place, pose);

  return html`
    <div
      class="halls"
      data-phase=${view.phase}
      data-pose="${pose.x},${pose.y},${((pose.quarters % 4) + 4) % 4}"
    >
      ${camera.canvas} ${shading}
      ${
        here
          ? html`<div class="place-here ${here.spent ? "spent" : ""}" data-place=${here.kind}>
              ${figure({ shapes: PLACE_ART[here.kind] }, place.palette.light)}
              <strong>${here.name}</strong>
            </div>`
          : nothing
      }
      <div class="torchlight"></div>
      ${spell ? keyed(spell.seq, html`<div class="jolt flash" data-effect=${spell.effect}></div>`) : nothing}
      ${keyed(jolt?.seq, html`<div class="jolt ${jolt?.type}"></div>`)}
      <p class="whereabouts">
        <strong>B${place.floor}F</strong> ${place.floorName}
        <span>${icon(coins)} ${view.gold}<span class="unseen"> gold</span></span>
      </p>
      ${mapShown && view.monsters.length === 0 ? automap(place, pose) : nothing}
      ${monsterRow(view, lastMove, (index) => void address(index, controller))}
      ${view.phase === "stairs" ? html`<p class="banner">Stairs down. Descend?</p>` : nothing}
    </div>
    ${partyBar(view, lastMove)}
  `;
}

async function address(index: number, controller: DonjonController): Promise<void> {
  await controller.choose({ choice: `target-${index + 1}` });
  // Words that are already typed go to this monster too.
  const { form } = stageOf(controller);
  if (form) form.target = undefined;
  controller.redraw();
}
