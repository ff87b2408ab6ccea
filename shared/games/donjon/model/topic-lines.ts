import { isTopic } from "../content/topics.ts";
import { voiceOf } from "../content/voices/index.ts";
import { factOf } from "./persona.ts";
import type { Monster } from "./state.ts";

/** What it would say next on one of its topics or subjects, if it has more. */
export const nextLineOn = (monster: Monster, id: string): string | undefined =>
  linesOn(monster, id)[toldOf(monster, id)];

export const toldOf = ({ talk, known }: Monster, id: string): number =>
  talk.told[id] ?? Number(known.some((topic) => topic === id));

export function linesOn(monster: Monster, id: string): string[] {
  if (!isTopic(id)) return voiceOf(monster).subjects[id]?.lines ?? [];
  if (id === "secret") return [];
  const { tells, more } = factOf(monster, id);
  // The rest of the complaint would ring false once it has been met.
  return monster.met.some((need) => need === id) ? [tells] : [tells, ...more];
}
