import type { Patch } from "../protocol/patch.ts";
import type { StoryEvent } from "../protocol/story.ts";
import type { Dice } from "./dice.ts";
import type { Wording } from "./wording.ts";

/** All that a rule can touch besides its state. */
export interface Table {
  dice: Dice;
  /** Adds to the story. Plain text is narration. Without an audience, everyone hears. */
  tell(event: string | NewEvent, audience?: Viewer[]): void;
  vary: Wording["vary"];
  /** Credits what is told next to this function, for "Show the rule". */
  cite(rule: { name: string } | undefined): void;
  /** Nobody is listening, so a rule need not trouble to word anything. */
  silent?: true;
}

/** A seat, or anyone who has none. */
export type Viewer = number | "spectator";

/** An event as a rule tells it. The engine adds the rest. */
export type NewEvent = Omit<StoryEvent, "seq" | "turn" | "patch" | "private" | "removed">;

/** An event as it is stored: with who may hear it. */
export interface Told {
  event: StoryEvent;
  audience?: Viewer[];
  /** For the viewers whose patch is not the event's own. `null` is none. */
  patches?: Partial<Record<Viewer, Patch | null>>;
}

/** A table for one move. What is told is numbered on from `seq`, gathered in `told`, and passed to `onTell`. */
export function createTable(
  { turn, seq }: { turn: number; seq: number },
  dice: Dice,
  wording: Wording,
  onTell?: (told: Told) => void,
): { table: Table; told: Told[] } {
  const told: Told[] = [];
  let cited: string | undefined;

  const table: Table = {
    dice,
    vary: wording.vary,
    cite(rule) {
      cited = rule?.name;
    },
    tell(fields, audience) {
      if (audience !== undefined && !Array.isArray(audience))
        throw new TypeError("an event's audience must be a list of seats, such as [seat]");
      const next = seq + told.length + 1;
      const event: StoryEvent =
        typeof fields === "string"
          ? { seq: next, turn, type: "narration", text: fields }
          : { seq: next, turn, ...fields };
      if (cited) event.rule = cited;

      const one = audience ? { event, audience } : { event };
      told.push(one);
      onTell?.(one);
    },
  };
  return { table, told };
}

export const hears = (viewer: Viewer, { audience }: Told): boolean =>
  !audience || audience.includes(viewer);

/** The events that this viewer may hear, each with this viewer's patch. Every reader of the story goes through it. */
export function heardBy(viewer: Viewer, told: readonly Told[]): StoryEvent[] {
  return told
    .filter((one) => hears(viewer, one))
    .map(({ event, patches }) => {
      const own = patches?.[viewer];
      if (own === undefined) return event;
      // The key goes last wherever it was, so that its place says nothing of the others' patches.
      const copy = { ...event };
      delete copy.patch;
      return own ? Object.assign(copy, { patch: own }) : copy;
    });
}

/** A table for simulations, where nobody reads the story. The rolls are the same. */
export function silentTable(dice: Dice): Table {
  return { dice, silent: true, tell() {}, cite() {}, vary: ([first = ""]) => first };
}
