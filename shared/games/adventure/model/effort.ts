import { LINE_EFFORT } from "../content/limits.ts";

/** Counts the work that one typed line causes. It counts steps and not time, so a replay stops where the game did. */
export class Effort {
  spent = 0;

  get isSpent(): boolean {
    return this.spent > LINE_EFFORT;
  }

  /** For work that changes the game, and so must be finished. */
  count(steps: number): void {
    this.spent += steps;
  }

  /** For work that can be dropped half done. Throws `TooMuchEffort` if there are not so many steps left. */
  spend(steps: number): void {
    this.count(steps);
    if (this.isSpent) throw new TooMuchEffort();
  }
}

export class TooMuchEffort extends Error {}
