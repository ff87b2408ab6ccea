import { ABILITIES, type Ability } from "../../rules/abilities.ts";
import { blankRecord } from "./interpreter/scene.ts";
import type { Room } from "./language/room.ts";
import { roomAt, type Delver, type ExpeditionState, type Library } from "./rules/state.ts";

type FirstDelver = Delver & { deeds: { first: number; harm: number } };

/** From version 1. Its party gets no ambitions, since it has played some rooms without knowing them. */
export function upgrade(stored: unknown, library: Library): ExpeditionState {
  const state = stored as ExpeditionState & { party: FirstDelver[] };
  const losses = state.outcomes.filter((outcome) => outcome === "failure").length;
  const party = state.party.map(({ deeds: { first, harm, ...deeds }, ...delver }: FirstDelver) => ({
    ...delver,
    deeds: { ...deeds, accused: 0 },
    record: { ...blankRecord(), firsts: first, wounds: harm, losses },
    grudges: state.party.map(() => 0),
  }));
  const rooms = state.dungeon.rooms.map((_entry, index) => roomAt(state, library, index));
  return { ...state, party, drills: firstDrills(rooms), pledges: [], blames: [], chronicle: [] };
}

/** Version 1 counted fewer uses of a trait. A party that is preparing must keep the drills that it was offered. */
function firstDrills(rooms: Room[]): Ability[] {
  const tests = ({ choices, resolutions }: Room, trait: Ability) =>
    resolutions.some(({ rolls }) => rolls.some((roll) => roll.trait === trait)) ||
    choices
      .flatMap(({ conditions }) => conditions)
      .some(
        (need) =>
          need.test === "measure" &&
          need.measure === trait &&
          need.who === "self" &&
          need.range.min > 0 &&
          !need.not,
      );
  const count = (trait: Ability) => rooms.filter((room) => tests(room, trait)).length;
  const ranked = ABILITIES.toSorted((one, other) => count(other) - count(one));
  return ABILITIES.filter((trait) => [ranked[0], ranked[1], ranked.at(-1)].includes(trait));
}
