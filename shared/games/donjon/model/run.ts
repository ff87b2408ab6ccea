import type { Dice } from "../../../engine/dice.ts";
import type { Table } from "../../../engine/table.ts";
import type { EventType } from "../../../protocol/event-types.ts";
import type { Effect } from "../content/effects.ts";
import type { DonjonState, Member } from "./state.ts";

/** What every rule of Donjon is given: the state, and the table. */
export class Run {
  readonly state: DonjonState;
  readonly table: Table;
  readonly dice: Dice;

  constructor(state: DonjonState, table: Table) {
    this.state = state;
    this.table = table;
    this.dice = table.dice;
  }

  /** `about` is the creature that speaks, strikes or suffers. */
  tell(text: string, type: EventType = "narration", about?: Member, effect?: Effect): void {
    this.table.tell({ type, text, ...(about && { about: about.id }), ...(effect && { effect }) });
  }

  vary(lines: readonly string[]): string {
    return this.table.vary(lines);
  }

  /** True this many times in a hundred. */
  chance(percent: number): boolean {
    return this.dice.roll(100) <= percent;
  }
}
