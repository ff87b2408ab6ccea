import type { Dice } from "../../../engine/dice.ts";
import type { Table, Telling } from "../../../engine/table.ts";
import type { DonjonState, Member } from "./state.ts";
import { companyOf, mapOf, placeOf } from "../view.ts";

/** One move's work: the state, and a table whose events each carry what they changed in the view. */
export class Run {
  readonly state: DonjonState;
  readonly table: Table;
  readonly dice: Dice;
  readonly #shown = new Map<string, string>();

  constructor(state: DonjonState, table: Table) {
    this.state = state;
    this.table = table;
    this.dice = table.dice;
    if (!table.silent)
      this.#changes({ ...placeOf(state.floor), map: mapOf(state.floor), ...companyOf(state) });
  }

  /** `about` is the creature that speaks, strikes or suffers. */
  tell(text: string, type = "narration", about?: Member): void {
    if (!this.table.silent) this.#emit({ type, text, about: about?.id }, companyOf(this.state));
  }

  /** For when the party's place has changed too. */
  tellMove(text: string, type: string): void {
    if (this.table.silent) return;
    const { floor } = this.state;
    this.#emit({ type, text }, { ...placeOf(floor), map: mapOf(floor), ...companyOf(this.state) });
  }

  vary(lines: readonly string[]): string {
    return this.table.vary(lines);
  }

  /** True this many times in a hundred. */
  chance(percent: number): boolean {
    return this.dice.roll(100) <= percent;
  }

  #emit({ about, ...telling }: Telling, view: object): void {
    const patch = this.#changes(view);
    this.table.tell({
      ...telling,
      ...(about !== undefined && { about }),
      ...(Object.keys(patch).length > 0 && { patch }),
    });
  }

  #changes(view: object): Record<string, unknown> {
    const changed = Object.entries(view).filter(([name, value]) => {
      const text = JSON.stringify(value);
      return this.#shown.get(name) !== text && this.#shown.set(name, text);
    });
    return Object.fromEntries(changed);
  }
}
