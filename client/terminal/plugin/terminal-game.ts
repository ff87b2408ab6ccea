import type { Client, Result, Snapshot, SnapshotOf } from "../../api/index.ts";
import type { Typing } from "../io/keyboard.ts";
import type { Line, Screen } from "../io/screen.ts";

/** What `games/<id>/view.ts` exports as `view`. A game without that file is played with a plain sheet. */
export interface TerminalGame<View = Snapshot["view"], Ending = Result> {
  /** Called only once the game has begun, so the snapshot holds this game's view. */
  draw(snapshot: SnapshotOf<View, Ending>): TextView;
  /** Slash commands of its own, which can be used once the game has begun. */
  commands?: GameCommand<View, Ending>[];
  /** Turns the text of the file in `guildhall play FILE` into a new session's options. */
  optionsFromFile?(text: string, tools: Tools): Promise<Snapshot["options"]>;
  /** The game uses each adventurer's traits, so its lobby lists them. */
  usesTraits?: boolean;
}

export interface GameCommand<View = Snapshot["view"], Ending = Result> {
  /** What is typed after the slash. */
  name: string;
  /** Its line in `/help`, or nothing while it is of no use. */
  help(snapshot: SnapshotOf<View, Ending>): string | undefined;
  /** `rest` is what was typed after its name. If it rejects with a `Refused`, the reason is printed. */
  run(rest: string, snapshot: SnapshotOf<View, Ending>, tools: Tools): Promise<void>;
}

export interface Tools {
  client: Client;
  screen: Screen;
}

/** What a game adds to its events and choices. */
export interface TextView extends Typing {
  /** Above the choices. */
  status: Line[];
  /** Shown after each of the others' moves while this seat has nothing to choose. */
  whileWaiting?: Line[];
  /** For the `sheet` command. */
  sheet: Line[];
  /** Under the score. */
  ending: Line[];
  /** In place of the list of choices. */
  choices?: Line[];
  /** Its story is told at the fastest speed. */
  fast?: boolean;

  /** Words that the client would otherwise take for its own commands. */
  ownWords?: string[];
  /** How to play, in place of the usual line of `help`. */
  help?: string[];
  /** The id of the choice that Enter alone picks. */
  onEnter?: string;
  /** The id of the creature that is addressed. A move is refused if another is by the time that it arrives. */
  target?: number;
  /** Short lines that stand for longer ones, in lower case. */
  shorthands?: Map<string, string>;
  /** Whole lines, in lower case, and the ids of the choices that each plays in turn. */
  orders?: Map<string, string[]>;
  /** Lines that are probably a mistyped key, and are not to be sent as words. */
  slips?: RegExp;
}
