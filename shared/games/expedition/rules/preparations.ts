import type { Table } from "../../../engine/table.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../../rules/abilities.ts";
import { change } from "../interpreter/effects.ts";
import { PREPARATION } from "../content/numbers.ts";
import type { Delver } from "./state.ts";
import type { Survey } from "./survey.ts";

export interface Preparation {
  id: string;
  label: string;
  detail: string;
  apply(delver: Delver): void;
}

const DRILLS: Record<Ability, string> = {
  strength: "Carry the anvil upstairs",
  dexterity: "Practise on the Guild's loose stair",
  constitution: "Eat at the canteen all week",
  intelligence: "Read the leaflet, both sides",
  wisdom: "Listen to your grandmother",
  charisma: "Have a bath",
};

/** The drills are for the two most tested traits and the least. Only the rumour says which is which. */
export function preparationsFor({ tested, rooms, worst }: Survey): Preparation[] {
  const offered = [tested[0], tested[1], tested.at(-1)].map((entry) => entry?.trait);
  return [
    ...ABILITIES.filter((trait) => offered.includes(trait)).map(drill),
    {
      id: "purse",
      label: "Borrow from your aunt",
      detail: `+${PREPARATION.purse} gold`,
      apply: (delver) => void (delver.gold += PREPARATION.purse),
    },
    {
      id: "bandages",
      label: "Pack bandages",
      detail: `Heal ${PREPARATION.bandages} once, if you leave a room alive on ${PREPARATION.bandagesAt} or less`,
      apply: (delver) => void (delver.bandages = true),
    },
    {
      id: "charm",
      label: "Buy a very specific charm",
      detail: `Turns aside ${PREPARATION.charm} harm in ‘${rooms[worst]?.title}’`,
      apply() {},
    },
  ];
}

function drill(trait: Ability): Preparation {
  return {
    id: `drill-${trait}`,
    label: DRILLS[trait],
    detail: `+${PREPARATION.drill} ${ABILITY_NAMES[trait]} for this expedition`,
    apply(delver) {
      delver.traits = { ...delver.traits, [trait]: delver.traits[trait] + PREPARATION.drill };
      delver.drilled = { [trait]: PREPARATION.drill };
      delver.before = { ...delver.before, traits: delver.traits };
    },
  };
}

export function charmOf({ preparation }: Delver, inWorstRoom: boolean): number {
  return preparation === "charm" && inWorstRoom ? PREPARATION.charm : 0;
}

export function useBandages(delver: Delver, table: Table): void {
  if (!delver.bandages || delver.health === 0 || delver.health > PREPARATION.bandagesAt) return;
  delver.bandages = false;
  table.tell(`${delver.name} unpacks the bandages, and uses all of them.`);
  change([delver], "health", PREPARATION.bandages, table);
}
