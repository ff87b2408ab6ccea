import type { TemplateResult } from "lit-html";
import type { Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type { Choice, Result } from "../../../shared/protocol/story.ts";

/**
 * What a game draws around its story. Each part gets the snapshot as far as it has been told, and
 * each is optional: a game with no view code is played from its events and choices.
 */
export interface GameView<View = Snapshot["view"], Ending = Result> {
  scene?(told: SnapshotOf<View, Ending>): unknown;
  sheet?(told: SnapshotOf<View, Ending>): unknown;
  /** The few figures that stay in sight on a phone, where the sheet is a drawer. */
  glance?(told: SnapshotOf<View, Ending>): unknown;
  choiceIcon?(choice: Choice): string | undefined;
  /** The game's own part of the results. */
  ending?(told: SnapshotOf<View, Ending>): unknown;
}

// A game's folder is its registration: `door.ts` for the hall, and `view.ts`, loaded on demand.
const DOORS = import.meta.glob<TemplateResult>("./*/door.ts", { eager: true, import: "door" });
const VIEWS = import.meta.glob<GameView>("./*/view.ts", { import: "view" });

export const doorOf = (game: string): TemplateResult | undefined => DOORS[`./${game}/door.ts`];

export async function loadView(game: string): Promise<GameView> {
  return (await VIEWS[`./${game}/view.ts`]?.()) ?? {};
}
