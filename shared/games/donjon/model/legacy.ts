import type { ChampionId } from "../content/champions/index.ts";
import type { EndingId } from "../content/endings.ts";
import type { KindId, TemperId } from "../content/kinds.ts";
import type { NeedId, Topic } from "../content/topics.ts";
import type { Persona } from "./talk.ts";

/** What is kept of a player between runs. */
export interface Legacy {
  lore: Lore;
  veteran?: Veteran;
}

export const WAYS = ["fought", "recruited", "talked"] as const;
export type Way = (typeof WAYS)[number];

/** Everything in it is a set, so that two players' lore, or two runs', can be put together. */
export interface Lore {
  met: (KindId | ChampionId)[];
  /** Each is a kind, a topic and the id of an entry, with spaces between. */
  facts: string[];
  weaknesses: ChampionId[];
  ways: `${ChampionId} ${Way}`[];
  endings: EndingId[];
}

/** A Devoted companion who came home. */
export interface Veteran {
  name: string;
  kind: KindId;
  temper: TemperId;
  who?: ChampionId;
  shiny?: true;
  persona: Persona;
  known: Topic[];
  met: NeedId[];
}

export function loreOf(...all: Lore[]): Lore {
  const union = <Item>(part: (lore: Lore) => Item[]) => [...new Set(all.flatMap(part))];
  return {
    met: union(({ met }) => met),
    facts: union(({ facts }) => facts),
    weaknesses: union(({ weaknesses }) => weaknesses),
    ways: union(({ ways }) => ways),
    endings: union(({ endings }) => endings),
  };
}

export function note<Item>(set: Item[], item: Item): void {
  if (!set.includes(item)) set.push(item);
}
