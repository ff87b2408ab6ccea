import { seededDice } from "../../engine/dice.ts";
import { isRecord } from "../../protocol/patch.ts";
import { KIND_IDS } from "./content/kinds.ts";
import { FAIR_CUT } from "./content/numbers.ts";
import { dealPersona } from "./model/persona.ts";
import { newTalk } from "./model/talk.ts";

/** Version 1 had no conversation: its monsters are nobody in particular, and nothing is remembered of them. */
export function upgrade(state: unknown, from: number): unknown {
  const upgraded = from === 1 && withPersonas(state);
  if (!isRecord(upgraded)) return state;
  return { ...upgraded, acquaintances: [], repute: {}, linesHeard: [], recent: [] };
}

/** Finds every monster, wherever it is kept. A persona follows from the id, so two copies of a champion agree. */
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
    known: [],
    met: [],
    talk: newTalk(),
    ...(value.cut === true && { cut: FAIR_CUT }),
    ...((value.former === true || key === "formerAllies") && { parting: { how: "neglect" } }),
  };
}
