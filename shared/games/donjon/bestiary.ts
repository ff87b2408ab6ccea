import { CHAMPION_IDS, CHAMPIONS } from "./content/champions/index.ts";
import { KIND_IDS, KINDS } from "./content/kinds.ts";
import { thingOf } from "./content/things.ts";
import { TOPICS } from "./content/topics.ts";
import { VOICES } from "./content/voices/index.ts";
import { WAYS, type Lore } from "./model/legacy.ts";
import type { DonjonView } from "./protocol/session.ts";

const PASSED = { fought: "Beaten", recruited: "Recruited", talked: "Talked past" };

/** For each kind, the note on each of its facts, by the fact's name in the lore. */
const FACTS = KIND_IDS.map((kind) => {
  const notes = TOPICS.flatMap((topic) =>
    Object.entries<{ note: string }>(VOICES[kind].selves[topic]).map(
      ([id, { note }]) =>
        [`${kind} ${topic} ${id}`, topic === "boss" ? `Boss: ${note}` : note] as const,
    ),
  );
  return { kind, notes: new Map<string, string>(notes) };
});

/** A page for each kind that has been met, and each champion that has been met or heard of. */
export function bestiaryOf({ met, facts, weaknesses, ways }: Lore): DonjonView["bestiary"] {
  const kinds = FACTS.filter(({ kind }) => met.includes(kind)).map(({ kind, notes }) => ({
    id: kind,
    name: KINDS[kind].plural,
    notes: facts.flatMap((fact) => notes.get(fact) ?? []),
    most: notes.size,
  }));
  const champions = CHAMPION_IDS.filter((id) => met.includes(id) || weaknesses.includes(id)).map(
    (id) => {
      const { name, title, weakness } = CHAMPIONS[id];
      return {
        id,
        name: `${name}, ${title}`,
        notes: [
          ...(weaknesses.includes(id) ? [`Weakness: ${thingOf(weakness.thing).name}`] : []),
          ...WAYS.filter((way) => ways.includes(`${id} ${way}`)).map((way) => PASSED[way]),
        ],
        most: WAYS.length + 1,
      };
    },
  );
  return [...kinds, ...champions];
}
