import type { StoryEvent } from "../protocol/story.ts";
import type { Dice } from "./dice.ts";
import type { Viewer } from "./game.ts";
import type { Wording } from "./wording.ts";

/** All that a rule can touch besides its state. */
export interface Table {
  dice: Dice;
  /** Adds to the story. Plain text is narration. Without an audience, everyone hears. */
  tell(event: string | Telling, audience?: Viewer[]): void;
  vary: Wording["vary"];
  /** Credits what is told next to this function, for "Show the rule". */
  cite(rule: { name: string } | undefined): void;
  /** Nobody is listening, so a rule need not trouble to word anything. */
  silent?: true;
}

export type Telling = Omit<StoryEvent, "seq" | "turn">;

/** An event as it is kept: with who may hear it. */
export interface Told {
  event: StoryEvent;
  audience?: Viewer[];
}

/** A table for one move. What is told is numbered on from `seq` and gathered in `told`. */
export function layTable(
  { turn, seq }: { turn: number; seq: number },
  dice: Dice,
  wording: Wording,
): { table: Table; told: Told[] } {
  const told: Told[] = [];
  let cited: string | undefined;

  const table: Table = {
    dice,
    vary: wording.vary,
    cite(rule) {
      cited = rule?.name;
    },
    tell(telling, audience) {
      const fields = typeof telling === "string" ? { type: "narration", text: telling } : telling;
      const event: StoryEvent = { seq: seq + told.length + 1, turn, ...fields };
      if (cited) event.rule = cited;
      told.push(audience ? { event, audience } : { event });
    },
  };
  return { table, told };
}

/** The one filter between the story and its readers. */
export function heardBy(viewer: Viewer, told: readonly Told[]): StoryEvent[] {
  return told
    .filter(({ audience }) => !audience || audience.includes(viewer))
    .map(({ event }) => event);
}

/** A table for simulations, where nobody reads the story. The rolls are the same. */
export function silentTable(dice: Dice): Table {
  return { dice, silent: true, tell() {}, cite() {}, vary: ([first = ""]) => first };
}
