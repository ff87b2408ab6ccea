import { pick, restoreDice, seededDice, type DiceState } from "./dice.ts";

/** Wording has its own dice, so that writing one more variant of a line changes no roll. */
export interface WordingState {
  dice: DiceState;
  /** Fingerprints of the lines used lately, oldest first. */
  recent: number[];
}

export interface Wording {
  /** One of the lines: an unheard one if there is any, or else the one heard longest ago. */
  vary: (lines: readonly string[]) => string;
  save(): WordingState;
}

const LINES_REMEMBERED = 40;

export function seedWording(seed: string): WordingState {
  return { dice: seededDice(`wording:${seed}`).save(), recent: [] };
}

export function restoreWording(state: WordingState): Wording {
  const dice = restoreDice(state.dice);
  let recent = state.recent;

  function vary(lines: readonly string[]): string {
    const lastHeard = lines.map((line) => recent.lastIndexOf(fingerprint(line)));
    const longestAgo = Math.min(...lastHeard);
    const freshest = lines.filter((_line, index) => lastHeard[index] === longestAgo);

    const line = pick(freshest, dice);
    recent = [...recent, fingerprint(line)].slice(-LINES_REMEMBERED);
    return line;
  }

  return { vary, save: () => ({ dice: dice.save(), recent }) };
}

function fingerprint(line: string): number {
  let hash = 0;
  for (let index = 0; index < line.length; index++) {
    hash = (hash * 31 + line.charCodeAt(index)) % 1_000_003;
  }
  return hash;
}
