import ghost from "icon:ghost";
import sun from "icon:sun";
import map from "icon:treasure-map";
import { html, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type {
  ExpeditionView,
  MemberView,
} from "../../../../shared/games/expedition/protocol/session.ts";
import type { SeatCard } from "../../../../shared/protocol/session.ts";
import { PORTRAITS } from "../../art/portraits.ts";
import { at, emblem, glow, shadow } from "../../art/props.ts";
import { pictureOf } from "./rooms/pictures.ts";
import { sceneryFor } from "./scenery.ts";

export function scene(view: ExpeditionView, seats: SeatCard[]): unknown {
  const { outline, caption, tags } = subjectOf(view);
  const { sky, ground, light, props } = sceneryFor(tags);

  return keyed(
    caption,
    html`
      <svg
        class="scene"
        viewBox="0 0 640 240"
        preserveAspectRatio="xMidYMid slice"
        role="img"
        aria-label=${caption}
      >
        <rect width="640" height="240" fill=${sky} />
        ${props}
        <path d="M0 190h640v50H0z" fill=${ground} />
        <path d="M0 190h640" stroke="#000" stroke-opacity=".4" stroke-width="3" />
        ${glow(480, 120, 190, light)} ${at(480, 212, 1, shadow(80))}
        <g class="bobbing">
          ${emblem(outline, 484, 122, 164, "#0008")}${emblem(outline, 480, 118, 164, light)}
        </g>
        ${view.party.map((member) => at(60 + member.seat * 82, 218 + (member.seat % 2) * 10, 1, pawn(member, seats[member.seat])))}
      </svg>
    `,
  );
}

function subjectOf({ phase, rooms, at: index, party }: ExpeditionView) {
  const room = rooms[index];
  if (phase === "preparing" || !room)
    return { outline: map, caption: "The party studies a map", tags: [] };
  if (phase === "over" && party.some((member) => !member.ghost)) {
    return { outline: sun, caption: "The party comes out into the sun", tags: ["forest"] };
  }
  return {
    outline: pictureOf(room.picture),
    caption: `The party in ${room.title}`,
    tags: room.tags,
  };
}

/** A playing piece, drawn afresh at each change of health so that it flinches. */
function pawn(member: MemberView, card: SeatCard | undefined): unknown {
  if (member.ghost)
    return svg`<g class="bobbing" opacity=".7">${emblem(ghost, 0, -66, 70, "#e8f2ff")}</g>`;

  const piece: TemplateResult = svg`
    ${shadow(32)}
    <g class="inked flinching pawn" data-seat=${member.seat}>
      <path d="M-26 0q2-10 12-14l6-36h16l6 36q10 4 12 14z" />
      <circle cy="-72" r="29" />
      ${emblem(PORTRAITS[card?.portrait ?? "stranger"], 0, -72, 42, "#fff6df")}
    </g>`;
  return keyed(member.health, piece);
}
