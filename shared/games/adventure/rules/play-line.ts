import { copyOf } from "../../../engine/copy.ts";
import { LARGEST_SCENE } from "../content/limits.ts";
import { MOST_COMMANDS } from "../content/numbers.ts";
import type { Intent } from "../language/grammar.ts";
import { sentencesOf } from "../language/tokens.ts";
import { TooMuchEffort } from "../model/effort.ts";
import { isOver, isSolo, sizeOf } from "../model/state.ts";
import { isTrouble, type Command, type Trouble } from "../parser/command.ts";
import { isAside } from "../parser/everyday.ts";
import { lexiconOf } from "../parser/lexicon.ts";
import { Scope } from "../parser/scope.ts";
import { answered, firstCommand, understand } from "../parser/understand.ts";
import { obey } from "./obey.ts";
import type { Outcome, Turn } from "./turn.ts";
import { remember } from "./undo.ts";

/** A command or what stood in its way, with the words that `again` would repeat. */
export interface Heard {
  words: string[];
  command: Command | Trouble;
}

const FOR_THE_DEAD: Intent[] = ["undo", "restore", "resign", "score", "help"];
const REWINDING: Intent[] = ["undo", "restore"];
/** In words. Each answer is put into the sentence that was asked about, which could otherwise grow for ever. */
const LONGEST_ANSWER = 300;
/** What any command costs, besides reading it and copying the scene. */
const COMMAND_STEPS = 1000;

/** Plays each command in a typed line, and stops at the first that fails, or when the line has had its share. */
export function playLine(turn: Turn, line: string): void {
  withinItsShare(turn, () => playCommands(turn, line));
}

/** Plays what was tapped, which needs no reading. */
export function playTap(turn: Turn, heard: Heard): void {
  withinItsShare(turn, () => void playHeard(turn, heard));
}

function withinItsShare(turn: Turn, play: () => void): void {
  try {
    play();
  } catch (error) {
    if (!(error instanceof TooMuchEffort)) throw error;
    // The next line would be read as an answer to the same question, at the same cost.
    turn.mind.question = undefined;
  }
  if (turn.isSpent && !isOver(turn.state)) {
    turn.insist("That is as much as a cat can take in at once. Try less at a time.", "refusal");
  }
}

function playCommands(turn: Turn, line: string): void {
  const waiting = sentencesOf(line, lexiconOf(turn.world).joined);
  if (waiting.length === 0) waiting.push(line.includes("?") ? ["help"] : []);

  for (let count = 0, next = waiting.shift(); next; next = waiting.shift()) {
    if (++count > MOST_COMMANDS) {
      turn.refuse(`That is ${MOST_COMMANDS} commands in one breath. The rest were not done.`);
      return;
    }
    if (turn.isSpent) return;
    if (turn.alarm === "seen") return void turn.refuse("The rest of that will have to wait.");
    turn.scope = new Scope(turn, turn.effort);
    const [first, rest] = firstCommand(turn, next);
    if (rest.length > 0) waiting.unshift(rest);
    if (waiting.length > 0 && isAside(first)) {
      turn.mind.it = turn.scope.named(first.slice(-1))[0]?.name ?? turn.mind.it;
      continue;
    }
    if (playSentence(turn, first) === "refused" || turn.cat.dead || isOver(turn.state)) return;
  }
}

function playSentence(turn: Turn, typed: string[]): Outcome {
  if (typed.length === 0) return turn.refuse('You wait for an idea. "help" has some.');
  return playHeard(turn, inContext(turn, typed));
}

function playHeard(turn: Turn, { words, command }: Heard): Outcome {
  const { mind } = turn;
  const { warned } = mind;
  mind.question = mind.guess = mind.warned = undefined;

  if (turn.cat.dead && (isTrouble(command) || !FOR_THE_DEAD.includes(command.intent))) {
    return turn.refuse('You are dead, which rules that out. Try "undo", "restore" or "give up".');
  }
  if (isTrouble(command)) {
    Object.assign(mind, { question: command.question, guess: command.guess });
    return turn.refuse(command.trouble);
  }
  if (command.intent !== "again") mind.last = words;
  if (command.skipped?.length) turn.say(`(Passing over "${command.skipped.join(" ")}".)`, "hint");

  const size = sizeOf(turn.scene);
  turn.effort.count(COMMAND_STEPS + 10 * size);
  if (size > LARGEST_SCENE && command.things.length > 0) {
    return turn.refuse("So much has changed in this world that it can keep track of no more.");
  }

  const undoable = isSolo(turn.scene) && !turn.table.silent && !REWINDING.includes(command.intent);
  const before = undoable ? copyOf(turn.scene) : undefined;
  const outcome = obey(turn, command, warned);
  if (before && JSON.stringify(before) !== JSON.stringify(turn.scene)) remember(turn, before);
  return outcome;
}

/** What these words mean after a question, a suggestion, a warning, or an earlier command. */
function inContext(turn: Turn, typed: string[]): Heard {
  const { question, guess, warned, last } = turn.mind;
  const read = (words: string[]) => ({ words, command: understand(turn, words) });
  const answer = question && answered(turn, question, typed);
  if (answer && answer.length <= LONGEST_ANSWER) return read(answer);

  const plain = read(typed);
  const intent = isTrouble(plain.command) ? undefined : plain.command.intent;
  const meant = intent === "yes" ? (guess ?? (warned && [warned])) : intent === "again" && last;
  return meant ? read(meant) : plain;
}
