import type { Profile } from "../../api/index.ts";
import type { Loader } from "../shell/loader.ts";

/**
 * What `games/<id>/sections.ts` exports as `sections`: what a game adds to the platform's pages. Each
 * fetches what it needs and gives a template, and is called again whenever its page reloads.
 */
export interface GameSections {
  /** `me` is undefined for a visitor who has never played. */
  workshop?(me: Profile | undefined): Promise<WorkshopSections>;
  /** On the visitor's own page. */
  adventurer?(me: Profile): Promise<unknown>;
  /** A tab of the admin's desk. */
  admin?(me: Profile): Promise<DeskTab>;
  /** On a player's public page. */
  profile?(playerId: string): Promise<unknown>;
}

export interface DeskTab {
  title: string;
  /** How many things wait for an admin. */
  waiting?: number;
  /** Called only for the tab that is open. It gives the way to draw what it has fetched. */
  load(): Promise<(loader: Loader) => unknown>;
}

export interface WorkshopSections {
  /** Cards in the first column: ways to start something new. */
  start?: unknown;
  /** Cards in the second column: what there already is to work on. */
  work?: unknown;
  /** Across the page, under the columns. */
  below?: unknown;
}
