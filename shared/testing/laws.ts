import type { Game } from "../engine/game.ts";
import { counted } from "../text/english.ts";
import * as checks from "./checks.ts";
import { playThrough, setUp, type LawOptions, type Playthrough } from "./playthrough.ts";
import { checkDisguises, checkPrivateWords } from "./secrecy.ts";

type Check = (play: Playthrough) => void;

/** The others are checked on the games that this one plays. */
const PLAYS = "plays to an end, on a state that is plain JSON";

const CHECKS: Record<string, Check> = {
  "accepts every choice that it offers": checks.checkChoices,
  "tells the same story from the same seed and moves": checks.checkReplay,
  "tells readable events, and ends with a score that adds up": checks.checkStory,
  "sends views and results that fit its schemas": checks.checkSchemas,
  "sends patches that add up to each view": checks.checkPatches,
  "shows nobody the seed, the dice or another's private words": checkPrivateWords,
  "shows nobody a difference between a position and its disguise": checkDisguises,
  "keeps memories that are small, plain JSON": checks.checkMemory,
};

export const LAW_NAMES = [PLAYS, ...Object.keys(CHECKS)];

/** Something that holds for every game. `check` throws a `BrokenLaw` if it does not. */
export interface Law {
  name: string;
  check: () => void;
}

export class BrokenLaw extends Error {
  readonly law: string;

  constructor(law: string, where: string, cause: unknown) {
    const found = (cause instanceof Error ? cause.message : String(cause))
      .replace(/\s+/g, " ")
      .replace(/\.$/, "");
    super(`The game breaks the law that it ${law}. In ${where}: ${found}.`, { cause });
    this.law = law;
  }
}

/** The laws for one game, to make a test of each. The games are played once, for the first that is checked. */
export function lawsOf(game: Game, options: LawOptions = {}): Law[] {
  let played: Playthrough[] | undefined;
  const games = () => (played ??= playAll(game, options));

  const others = Object.entries(CHECKS).map(([name, check]) => ({
    name,
    check() {
      for (const play of games()) {
        try {
          check(play);
        } catch (error) {
          throw new BrokenLaw(name, describe(play), error);
        }
      }
    },
  }));
  return [{ name: PLAYS, check: () => void games() }, ...others];
}

/** Every law that a game breaks. If it cannot be played at all, that is the only one. */
export function checkLaws(game: Game, options: LawOptions = {}): BrokenLaw[] {
  const broken: BrokenLaw[] = [];
  for (const { check } of lawsOf(game, options)) {
    try {
      check();
    } catch (error) {
      if (!(error instanceof BrokenLaw)) throw error;
      if (error.law === PLAYS) return [error];
      broken.push(error);
    }
  }
  return broken;
}

/** Each game's players bring their memories of the one before. */
function playAll(game: Game, options: LawOptions): Playthrough[] {
  const played: Playthrough[] = [];
  let memories: unknown[] = [];

  for (let nth = 0; nth < (options.games ?? 16); nth++) {
    let play: Playthrough | undefined;
    try {
      play = setUp(game, options, nth, memories);
      playThrough(play, options);
      memories = checks.memoriesAfter(play);
    } catch (error) {
      const where = play
        ? `${describe(play)}, after ${counted(play.moves.length, "move")}`
        : "its setup";
      throw new BrokenLaw(PLAYS, where, error);
    }
    played.push(play);
  }
  return played;
}

const describe = ({ seats }: Playthrough): string =>
  `a game for ${counted(seats.length, "player")}`;
