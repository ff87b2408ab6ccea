import type { Adventurer } from "../../../shared/protocol/player.ts";
import type { Action } from "../../../shared/protocol/requests.ts";
import type { Setup, Snapshot, SnapshotOf } from "../../../shared/protocol/session.ts";
import type { Choice, Result, StoryEvent } from "../../../shared/protocol/story.ts";

/**
 * What `games/<id>/view.ts` exports as `view`: all that a game draws around its story. Each part is
 * optional, and gets the snapshot as far as the story has been told.
 */
export interface GameView<View = Snapshot["view"], Ending = Result> {
  scene?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  sheet?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  /** Stands in place of the list of choices, and stays while the story is being told. */
  controls?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  /** Stands in place of the list of choices, and like it waits for the story. */
  choices?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  /** Stands above the choices whoever's turn it is, so that a box does not vanish while it is typed in. */
  entry?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  /** The ids of the choices that a player may tap again and again without looking, such as an attack. */
  repeatable?: string[];
  /** Gets each key before the list of choices does, and tells whether it has dealt with it. */
  press?(
    event: KeyboardEvent,
    told: SnapshotOf<View, Ending>,
    controller: Controller<View, Ending>,
  ): boolean;
  /** The few figures that stay in sight on a phone, where the sheet is a drawer. */
  glance?(told: SnapshotOf<View, Ending>): unknown;
  /** Those figures stay in sight in a party too, where `member` has none for the party's row. */
  glanceInParty?: boolean;
  /** Stands above "Continue" at a pause. */
  interlude?(told: SnapshotOf<View, Ending>, controller: Controller<View, Ending>): unknown;
  /** Stands above the story. */
  board?(told: SnapshotOf<View, Ending>): unknown;
  /** What the game adds to a seat's row in the party. */
  member?(told: SnapshotOf<View, Ending>, seat: number): MemberDetails;
  /** The lobby's controls for the game's options. */
  options?(options: Setup["options"], change: (options: Setup["options"]) => unknown): unknown;
  /** The game uses each adventurer's traits and quirks, so the lobby and the party show them. */
  usesTraits?: boolean;
  /** What the time taken to tell things is multiplied by. */
  tempo?: number;
  /** The words on the button that starts another game. Enter then presses it. */
  again?: string;
  choiceIcon?(choice: Choice): string | undefined;
  /** The game's own part of the results, where the result alone is enough. A shared result's page has it too. */
  summary?(result: Ending): unknown;
  /** A few words under a seat's name, where the results list every seat. */
  outcome?(result: Ending, seat: number): unknown;
  /** Stands under the picture on a shared screen. */
  screen?(told: SnapshotOf<View, Ending>): unknown;
  /** The rest of the game's own part. */
  ending?(told: SnapshotOf<View, Ending>): unknown;
}

/** What a game's own controls can do. */
export interface Controller<View = object, Ending = Result> {
  /** Finishes the passage, and sends a move after any that are still on their way. Tells whether it was played. */
  send: (action: Action) => Promise<boolean>;
  /** Sends a move unless one is on its way, and only if the game is still as it was shown. Tells the same. */
  choose: (action: Action) => Promise<boolean>;
  /** Closes the drawer that covers the story on a phone. */
  showStory: () => void;
  /** Finishes the passage that is being told. */
  hurry: () => void;
  redraw: () => void;
  /** Whether the story is still catching up with the server. */
  telling: () => boolean;
  /** The snapshot that the story is catching up with. */
  latest(): SnapshotOf<View, Ending>;
  /** What has been told so far of the last move. */
  lastMove: () => StoryEvent[];
}

export interface MemberDetails extends Partial<Adventurer> {
  /** More about the seat, such as its health. */
  figures?: unknown;
  /** The one figure that there is room for on a phone. */
  glance?: unknown;
  /** It follows the name. */
  title?: string;
  /** A small picture that the portrait wears. */
  worn?: unknown;
  note?: string;
  faded?: boolean;
}
