import type { Table } from "../../../engine/table.ts";
import { hasQuirk, TRAIT_RANGE } from "../../../rules/adventurer.ts";
import { within } from "../../../engine/numbers.ts";
import type { Change, Effect, Measure } from "../language/room.ts";
import { changeBound, isStat } from "../language/vocabulary.ts";
import { MOST_QUIRKS_HELD, START } from "../content/numbers.ts";
import { withNames } from "./prose.ts";
import { select, valueOf, type Member, type Scene } from "./scene.ts";

/** Works out all that a resolution names before changing anyone, so that `weakest` stays one person. */
export function applyEffects(effects: Effect[], scene: Scene, table: Table): void {
  const felt = table.silent ? effects.filter(({ effect }) => effect !== "text") : effects;
  const steps = felt.map((effect) => {
    switch (effect.effect) {
      case "text": {
        const text = withNames(effect.text, scene);
        return () => table.tell(text);
      }
      case "change": {
        // A ghost that has joined in is neither hurt nor healed by it.
        const all = effect.measure !== "health" || effect.who === "ghosts";
        const members = select(effect.who, scene).filter(({ ghost }) => all || !ghost);
        const amount = amountOf(effect, members.length, scene);
        return () => members.forEach((member) => change(member, effect.measure, amount));
      }
      case "award": {
        const members = select(effect.who, scene);
        return () => members.forEach((member) => award(member, effect.quirk));
      }
    }
  });
  for (const step of steps) step();
}

/** A share is rounded up, so that nobody's is nothing. */
function amountOf({ by, per, split, measure }: Change, sharers: number, scene: Scene): number {
  const whole = Math.abs(by) * (per ? select(per, scene).length : 1);
  const each = split ? Math.ceil(whole / Math.max(sharers, 1)) : whole;
  return Math.sign(by) * Math.min(each, changeBound(measure));
}

/** Changes it as far as it can go. */
export function change(member: Member, measure: Measure, amount: number): void {
  const before = valueOf(member, measure);

  if (measure === "health") {
    const wound = amount < 0 ? member.peril - amount : 0;
    const turnedAside = Math.min(member.guard, wound);
    member.guard -= turnedAside;
    member.health = within(
      { min: 0, max: START.health },
      before + Math.max(amount, 0) - wound + turnedAside,
    );
  } else if (isStat(measure)) {
    member[measure] = Math.max(0, before + amount);
  } else {
    const range = { ...TRAIT_RANGE, max: TRAIT_RANGE.max + (member.drilled?.[measure] ?? 0) };
    member.traits = { ...member.traits, [measure]: within(range, before + amount) };
  }
}

function award(member: Member, quirk: string): void {
  if (member.quirks.length < MOST_QUIRKS_HELD && !hasQuirk(member, quirk))
    member.quirks = [...member.quirks, quirk];
}
