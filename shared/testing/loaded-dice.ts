import type { Dice } from "../engine/dice.ts";
import type { Game, Seat } from "../engine/game.ts";
import { applyMove, TIMEOUT } from "../engine/match.ts";
import { createTable, type Table, type Told, type Viewer } from "../engine/table.ts";
import { restoreWording, seedWording } from "../engine/wording.ts";
import type { Setup } from "../protocol/session.ts";
import type { Choice, Move, Result, Roll, StoryEvent } from "../protocol/story.ts";

/** A game in progress whose dice show the faces that the test gives. */
export interface LoadedGame<State, View, Ending> {
  /** Plays a choice's id for seat 0, or any move. It must be offered, and must roll exactly these faces. */
  play(move: string | (Partial<Move> & Pick<Move, "choice">), ...faces: number[]): this;
  /** Lets the game's countdown run out. */
  timeOut(...faces: number[]): this;
  offered(seat?: Seat): string[];
  choice(id: string, seat?: Seat): Choice | undefined;
  viewFor(viewer: Viewer): View;
  readonly state: State;
  /** Seat 0's. */
  readonly view: View;
  readonly result: Ending | null;
  /** These four are of the last move, whoever heard it. */
  readonly told: Told[];
  readonly events: StoryEvent[];
  readonly rolls: Roll[];
  readonly text: string;
}

const ALONE = { seats: [{ name: "Pip" }], options: {} };

/** Starts a game with scripted dice, so that a test reaches a branch without searching for a lucky seed. */
export function playLoaded<State, View extends object, Ending extends Result, Memory>(
  game: Game<State, View, Ending, Memory>,
  setup: Setup<Memory> = ALONE,
  ...openingFaces: number[]
): LoadedGame<State, View, Ending> {
  const wording = restoreWording(seedWording("loaded"));
  let told: Told[] = [];

  function run(faces: number[], rule: (table: Table) => State): State {
    const left = [...faces];
    const made = createTable({ turn: 0, seq: 0 }, diceShowing(left), wording);
    const next = rule(made.table);
    told = made.told;
    if (left.length > 0) throw new Error(`These faces were never rolled: ${left.join(", ")}.`);
    return next;
  }

  let state = run(openingFaces, (table) => game.start(setup, table));
  const events = () => told.map(({ event }) => event);
  const offered = (seat = 0) => game.choices(state, seat).map(({ id }) => id);

  return {
    play(wanted, ...faces) {
      const move = { seat: 0, ...(typeof wanted === "string" ? { choice: wanted } : wanted) };
      const ids = offered(move.seat);
      if (!ids.includes(move.choice))
        throw new Error(
          `Seat ${move.seat} is not offered "${move.choice}", but: ${ids.join(", ")}.`,
        );
      state = run(faces, (table) => game.act(state, move, table));
      return this;
    },
    timeOut(...faces) {
      if (!game.clock?.countdown(state)) throw new Error("No countdown is running.");
      state = run(faces, (table) => applyMove(game, state, TIMEOUT, table));
      return this;
    },
    offered,
    choice: (id, seat = 0) => game.choices(state, seat).find((choice) => choice.id === id),
    viewFor: (viewer) => game.view(state, viewer),
    get state() {
      return state;
    },
    get view() {
      return game.view(state, 0);
    },
    get result() {
      return game.result(state);
    },
    get told() {
      return told;
    },
    get events() {
      return events();
    },
    get rolls() {
      return events().flatMap(({ roll }) => roll ?? []);
    },
    get text() {
      return events()
        .map(({ text }) => text)
        .join("\n");
    },
  };
}

/** Takes each face off the list as it is rolled. */
function diceShowing(faces: number[]): Dice {
  return {
    roll(sides) {
      const face = faces.shift();
      if (face === undefined)
        throw new Error(`A d${sides} was rolled, and no face was left for it.`);
      if (face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
      return face;
    },
  };
}
