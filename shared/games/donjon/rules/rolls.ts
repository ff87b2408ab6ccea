import { D20, succeeds, type Attempt } from "../../../rules/d20.ts";
import type { Run } from "../model/run.ts";
import type { Member } from "../model/state.ts";

export interface Rolled {
  face: number;
  success: boolean;
  /** By how much the total beat the target. */
  margin: number;
}

/** The shared d20 roll, for a rule that also minds how well it went. */
export function rollD20(
  { table }: Run,
  { routine, ...attempt }: Attempt & { routine?: true },
  by?: Member,
  face = table.dice.roll(D20),
): Rolled {
  const margin = face + attempt.modifier - attempt.target;
  if (table.silent) return { face, margin, success: margin >= 0 };

  const success = succeeds(attempt, {
    ...table,
    dice: { roll: () => face },
    tell: (told) =>
      table.tell(
        typeof told === "string"
          ? told
          : { ...told, ...(by && { about: by.id }), ...(routine && { routine }) },
      ),
  });
  return { face, margin, success };
}
