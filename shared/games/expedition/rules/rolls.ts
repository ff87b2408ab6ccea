import type { ChoiceRoll } from "../../../protocol/story.ts";
import { check, odds } from "../../../rules/d20.ts";
import { openChoices } from "../interpreter/conditions.ts";
import { living, type Member } from "../interpreter/scene.ts";
import { prospectsOf } from "../language/prospects.ts";
import type { Room, Trial } from "../language/room.ts";

/** Every roll that this pick may cause with this party, and this member's odds at each with no help. */
export function rollsOf(room: Room, id: string, party: Member[], self: Member): ChoiceRoll[] {
  const least = living(party).length;
  const joiners = party.filter((one) => one.ghost && openChoices(room, party, one).length > 0);
  const bySize = prospectsOf(room).rolls.slice(least, least + joiners.length + 1);
  const trials = bySize.flatMap((rolls) => [...(rolls.get(id) ?? [])]);

  const found = new Map<string, ChoiceRoll>();
  for (const [trial, own] of trials.toSorted((one, other) => Number(one[1]) - Number(other[1])))
    found.set(
      `${trial.trait} ${trial.difficulty}`,
      rollOf(trial, own || (trial.who === "ghosts" && self.ghost), self),
    );
  return [...found.values()];
}

function rollOf({ trait, difficulty }: Trial, own: boolean, { traits }: Member): ChoiceRoll {
  const chance = odds(check({ abilities: traits }, { ability: trait, difficulty }));
  return { trait, dc: difficulty, odds: chance, ...(!own && { byOther: true }) };
}
