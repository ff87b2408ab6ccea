import type { Table } from "../../../engine/table.ts";
import { ABILITIES, ABILITY_NAMES, type Ability } from "../../../rules/abilities.ts";
import { change } from "../interpreter/effects.ts";
import { doing } from "../interpreter/prose.ts";
import { PREPARATION } from "../content/numbers.ts";
import { roomAt, type Delver, type ExpeditionState, type Library } from "./state.ts";
import { worstRoom, type Survey } from "./survey.ts";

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
export function drillsFor({ tested }: Survey): Ability[] {
  const offered = [tested[0], tested[1], tested.at(-1)].map((entry) => entry?.trait);
  return ABILITIES.filter((trait) => offered.includes(trait));
}

export function preparationsFor(state: ExpeditionState, library: Library): Preparation[] {
  const worst = roomAt(state, library, worstRoom(state.dungeon));
  return [
    ...state.drills.map(drill),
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
      detail: `Turns aside ${PREPARATION.charm} harm in ‘${worst.title}’`,
      apply() {},
    },
  ];
}

function drill(trait: Ability): Preparation {
  return {
    id: `drill-${trait}`,
    label: DRILLS[trait],
    detail: `+${PREPARATION.drill} ${ABILITY_NAMES[trait]}, this time`,
    apply(delver) {
      delver.traits = { ...delver.traits, [trait]: delver.traits[trait] + PREPARATION.drill };
      delver.drilled = { [trait]: PREPARATION.drill };
      delver.before = { ...delver.before, traits: delver.traits };
    },
  };
}

export function charmOf(delver: Delver | undefined, inWorstRoom: boolean): number {
  return delver?.preparation === "charm" && inWorstRoom ? PREPARATION.charm : 0;
}

export function useBandages(party: Delver[], table: Table): void {
  const hurt = party.filter(
    ({ bandages, health }) => bandages && health > 0 && health <= PREPARATION.bandagesAt,
  );
  if (hurt.length === 0) return;
  for (const delver of hurt) {
    delver.bandages = false;
    change(delver, "health", PREPARATION.bandages);
  }
  const gain = `${hurt.length === 1 ? "gains" : "gain"} ${PREPARATION.bandages} health`;
  table.tell({ type: "change", text: `${doing(hurt, "unpack")} the bandages, and ${gain}.` });
}
