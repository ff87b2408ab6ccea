import type { Table } from "../../../engine/table.ts";
import { ABILITY_NAMES } from "../../../rules/abilities.ts";
import { hasQuirk, TRAIT_RANGE, within } from "../../../rules/adventurer.ts";
import type { Change, Effect, Measure } from "../language/room.ts";
import { changeBound, isStat } from "../language/vocabulary.ts";
import { MOST_QUIRKS_HELD, START } from "../content/numbers.ts";
import { doing, withNames } from "./prose.ts";
import { select, valueOf, type Member, type Scene } from "./scene.ts";

/** Works out all that a resolution names before changing anyone, so that `weakest` stays one person. */
export function applyEffects(effects: Effect[], scene: Scene, table: Table): void {
  const steps = effects.map((effect) => {
    switch (effect.effect) {
      case "text": {
        const text = table.silent ? "" : withNames(effect.text, scene);
        return () => table.tell(text);
      }
      case "change": {
        const members = select(effect.who, scene);
        const amount = amountOf(effect, members.length, scene);
        return () => change(members, effect.measure, amount, table);
      }
      case "award": {
        const members = select(effect.who, scene);
        return () => award(members, effect.quirk, table);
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

/** Changes each of them as far as it can go, and tells what really changed. */
export function change(members: Member[], measure: Measure, amount: number, table: Table): void {
  const guards = members.map(({ guard }) => guard);
  const deltas = members.map((member) => changeOne(member, measure, amount));
  if (table.silent) return;

  for (const [index, member] of members.entries()) {
    const spared = (guards[index] ?? 0) - member.guard;
    if (spared > 0)
      table.tell({
        type: "change",
        text: `${member.name}'s ${member.guardian} turns aside ${spared} harm.`,
      });
  }
  for (const delta of new Set(deltas.filter((one) => one !== 0))) {
    const those = members.filter((_member, index) => deltas[index] === delta);
    const what = isStat(measure) ? measure : ABILITY_NAMES[measure];
    table.tell({
      type: measure === "health" && delta < 0 ? "damage" : "change",
      text: `${doing(those, delta < 0 ? "lose" : "gain")} ${Math.abs(delta)} ${what}.`,
    });
  }
}

function changeOne(member: Member, measure: Measure, amount: number): number {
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
  return valueOf(member, measure) - before;
}

function award(members: Member[], quirk: string, table: Table): void {
  const those = members.filter(
    (member) => member.quirks.length < MOST_QUIRKS_HELD && !hasQuirk(member, quirk),
  );
  for (const member of those) member.quirks = [...member.quirks, quirk];
  if (those.length === 0 || table.silent) return;

  table.tell({ type: "quirk", text: `${doing(those, "earn")} a quirk: ${quirk}.` });
}
