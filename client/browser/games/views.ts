import type { TemplateResult } from "lit-html";
import type { Adventurer } from "../../../shared/protocol/player.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Setup, Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type { Choice, Result, StoryEvent } from "../../../shared/protocol/story.ts";

/**
 * What a game draws around its story. Each part gets the snapshot as far as it has been told, and
 * each is optional: a game with no view code is played from its events and choices.
 */
export interface GameView<View = Snapshot["view"], Ending = Result> {
  scene?(told: SnapshotOf<View, Ending>, helm: Helm<View, Ending>): unknown;
  sheet?(told: SnapshotOf<View, Ending>, helm: Helm<View, Ending>): unknown;
  /** Stands in place of the list of choices, and stays while the story is being told. */
  controls?(told: SnapshotOf<View, Ending>, helm: Helm<View, Ending>): unknown;
  /** Gets each key before the list of choices does, and tells whether it has dealt with it. */
  press?(event: KeyboardEvent, told: SnapshotOf<View, Ending>, helm: Helm<View, Ending>): boolean;
  /** The few figures that stay in sight on a phone, where the sheet is a drawer. */
  glance?(told: SnapshotOf<View, Ending>): unknown;
  /** Stands above "Continue" at a pause. */
  interlude?(told: SnapshotOf<View, Ending>, redraw: () => void): unknown;
  /** Stands above the story. */
  board?(told: SnapshotOf<View, Ending>): unknown;
  /** What the game adds to a seat's row in the party. */
  member?(told: SnapshotOf<View, Ending>, seat: number): MemberLook;
  /** The lobby's controls for the game's options. */
  options?(options: Setup["options"], change: (options: Setup["options"]) => void): unknown;
  /** What the time taken to tell things is multiplied by. */
  tempo?: number;
  /** The words on the button that starts another game. Enter then presses it. */
  again?: string;
  choiceIcon?(choice: Choice): string | undefined;
  /** The game's own part of the results. */
  ending?(told: SnapshotOf<View, Ending>): unknown;
}

/** What a game's own controls can do. */
export interface Helm<View = object, Ending = Result> {
  /** Finishes the passage, and sends a move after any that are still on their way. */
  send: (action: Action) => Promise<unknown>;
  /** Sends a move unless one is on its way, and only if the game is still as it was shown. */
  choose: (action: Action) => void;
  hurry: () => void;
  redraw: () => void;
  telling: () => boolean;
  /** The snapshot that the story is catching up with. */
  latest(): SnapshotOf<View, Ending>;
  /** What has been told so far of the last move. */
  news: () => StoryEvent[];
}

export interface MemberLook extends Partial<Adventurer> {
  /** The game makes nothing of traits and quirks, so they are not shown. */
  plain?: boolean;
  figures?: unknown;
  /** The one figure that there is room for on a phone. */
  glance?: unknown;
  note?: string;
  faded?: boolean;
}

// A game's folder is its registration: `door.ts` for the hall, and `view.ts`, loaded on demand.
const DOORS = import.meta.glob<TemplateResult>("./*/door.ts", { eager: true, import: "door" });
const VIEWS = import.meta.glob<GameView>("./*/view.ts", { import: "view" });

export const doorOf = (game: string): TemplateResult | undefined => DOORS[`./${game}/door.ts`];

export async function loadView(game: string): Promise<GameView> {
  return (await VIEWS[`./${game}/view.ts`]?.()) ?? {};
}
