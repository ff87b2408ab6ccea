import { seededDice } from "../../engine/dice.ts";
import { isRecord } from "../../protocol/patch.ts";
import { CHAMPION_IDS, CHAMPIONS } from "./content/champions/index.ts";
import { dealChampions } from "./model/champions.ts";
import { loreOf } from "./model/legacy.ts";
import { KIND_IDS } from "./content/kinds.ts";
import { FAIR_CUT } from "./content/numbers.ts";
import { dealPersona, OWN_PERSONA } from "./model/persona.ts";
import { newTalk } from "./model/talk.ts";

/**
 * Version 1 had no conversation: its monsters are nobody in particular, and nothing is remembered of them.
 * Nor had it places or things. The floor that a run is on stays bare, and the next is furnished.
 */
export function upgrade(state: unknown, from: number): unknown {
  const upgraded = from === 1 && withPersonas(state);
  if (!isRecord(upgraded)) return state;
  const { floor, boons } = upgraded;
  return {
    ...upgraded,
    ...{ names: [], acquaintances: [], repute: {}, linesHeard: [], recent: [] },
    ...{ pack: {}, passed: [], lore: loreOf(), veterans: [] },
    champions: dealChampions(seededDice(`champions:${JSON.stringify(floor)}`)),
    floor: isRecord(floor) && { ...floor, places: [] },
    boons: isRecord(boons) && { ...boons, knacks: [] },
  };
}

/** Finds every monster, wherever it is kept. A persona follows from the id, so two copies agree. A champion keeps its name, and takes the character of its kind. */
function withPersonas(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => withPersonas(item, key));
  if (!isRecord(value)) return value;

  const kind = KIND_IDS.find((id) => id === value.kind);
  if (!kind) {
    const entries = Object.entries(value).map(([name, inner]) => [name, withPersonas(inner, name)]);
    return Object.fromEntries(entries);
  }
  return {
    ...value,
    persona: dealPersona(kind, [], [], seededDice(`persona:${JSON.stringify(value.id)}`)),
    ...(value.rank === "champion" && {
      who: CHAMPION_IDS.find((id) => CHAMPIONS[id].kind === kind),
      persona: OWN_PERSONA,
    }),
    known: [],
    met: [],
    talk: newTalk(),
    ...(value.cut === true && { cut: FAIR_CUT }),
    ...((value.former === true || key === "formerAllies") && { parting: { how: "neglect" } }),
  };
}
