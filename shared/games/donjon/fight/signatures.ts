import { kindOf } from "../content/kinds.ts";
import { edge } from "../model/edges.ts";
import { heapsOfGold } from "../model/prices.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState, Fight, Monster } from "../model/state.ts";
import { strike, strikeAll } from "./blows.ts";

/** In heaps. */
const PURSE = 0.5;

export function hasSignatureLeft(
  state: DonjonState,
  { signatures = [] }: Fight,
  companion: Monster,
): boolean {
  const made = signatures.filter((id) => id === companion.id).length;
  const pointless =
    kindOf(companion).signature.also === "guards" && companion.conditions.challenging;
  return made <= edge(state, "encores") && !pointless;
}

export function makeSignature(run: Run, fight: Fight, companion: Monster, target: Monster): void {
  const { name, tells, at, force, inflicts, effect, also } = kindOf(companion).signature;
  const blow = { label: name, force, inflicts, effect };
  fight.signatures = [...(fight.signatures ?? []), companion.id];
  run.tell(
    `${name}! ${companion.name} ${tells}.`,
    "condition",
    companion,
    at === "nobody" ? effect : undefined,
  );

  if (also === "guards") companion.conditions.challenging = true;
  if (at === "all") strikeAll(run, fight, companion, blow);
  if (at === "one" && strike(run, fight, companion, target, blow) && also === "steals")
    fight.record.loot += heapsOfGold(run.state, PURSE);
}
