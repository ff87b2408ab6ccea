import { html, nothing, svg, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { TrainingView } from "../../../../shared/games/training/protocol/session.ts";
import { at } from "../../art/props.ts";
import { bat, golem, mechanoid } from "./foes.ts";
import { recruit, standing } from "./people.ts";
import { chasm, chestRoom, corridor, fountainRoom, guild, lockedDoor } from "./rooms.ts";

const PLACES = {
  guild: { draw: guild, caption: "The Guild Master, at his desk" },
  corridor: { draw: corridor, caption: "A long, dark corridor" },
  lock: {
    draw: lockedDoor,
    caption: "A door with a brass hand and three levers, marked 4, 2 and 1",
  },
  chest: { draw: chestRoom, caption: "One small chest in a shaft of light" },
  fountain: { draw: fountainRoom, caption: "The Blue Gem in a fountain, and its brass guardian" },
  chasm: { draw: chasm, caption: "A chasm, with daylight on the far side" },
};

export function scene(view: TrainingView, leverCode: string): unknown {
  const place = view.scene === "lock" ? "lock" : view.room;
  const { draw, caption } = PLACES[place];

  return keyed(
    place,
    html`
      <svg
        class="scene"
        viewBox="0 0 640 360"
        preserveAspectRatio="xMidYMid slice"
        role="img"
        aria-label=${caption}
      >
        ${draw(view, leverCode)} ${foe(view)} ${friends(view)} ${hero(view)}
      </svg>
    `,
  );
}

function hero(view: TrainingView): TemplateResult {
  const floor = view.room === "chasm" ? 252 : 330;
  if (view.scene === "fallen") {
    const gone = view.room === "chasm";
    return gone
      ? svg``
      : at(230, floor - 24, 1.2, svg`<g transform="rotate(-84)">${recruit(view)}</g>`);
  }
  if (view.scene === "ledge")
    return at(398, 312, 1, flinching(view.hero?.hp, view.hero?.maxHp, recruit(view)));

  const scale = view.room === "chasm" ? 1.05 : 1.3;
  return at(150, floor, scale, flinching(view.hero?.hp, view.hero?.maxHp, standing(view)));
}

function friends({ room, scene, batFriend, golemFriend }: TrainingView): unknown {
  const [x, y] = scene === "ledge" ? [470, 150] : [70, room === "chasm" ? 110 : 130];
  return [
    batFriend ? at(x, y, 0.55, bat) : nothing,
    golemFriend && room === "chasm" ? at(56, 252, 0.5, golem) : nothing,
  ];
}

function foe({ foe, room, scene, knowsWeakness }: TrainingView): unknown {
  const kind = foe?.kind ?? (scene === "golem" ? "golem" : room === "fountain" && "mechanoid");
  const shown = (drawing: unknown) =>
    foe?.hp === 0 ? svg`<g class="felled">${drawing}</g>` : flinching(foe?.hp, foe?.maxHp, drawing);

  switch (kind) {
    case "bat":
      return at(410, 150, 1.35, shown(bat));
    case "golem":
      return at(430, 322, 1.1, shown(golem));
    case "mechanoid":
      return at(520, 332, 1.3, shown(mechanoid(knowsWeakness, foe !== null)));
    case false:
      return nothing;
  }
}

/** Drawn afresh at each new HP, which plays the flinch again. */
function flinching(hp: number | undefined, maxHp: number | undefined, drawing: unknown): unknown {
  return keyed(hp, svg`<g class=${hp === maxHp ? "" : "flinching"}>${drawing}</g>`);
}
