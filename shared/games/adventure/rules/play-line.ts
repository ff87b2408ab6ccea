import { copyOf } from "../../../engine/copy.ts";
import { isTrouble, type Command, type Trouble } from "../parser/command.ts";
import type { Intent } from "../language/grammar.ts";
import { sentencesOf } from "../language/tokens.ts";
import { answered, firstCommand, understand } from "../parser/understand.ts";
import { Scope } from "../parser/scope.ts";
import { LARGEST_SCENE } from "../content/limits.ts";
import { TooMuchEffort } from "../model/effort.ts";
import { MOST_COMMANDS } from "../content/numbers.ts";
import { killerIn, thirdsOf } from "../model/sight.ts";
import { isOver, isSolo, sizeOf, type Mind } from "../model/state.ts";
import { directionOf } from "../language/directions.ts";
import { antic, sniffAir } from "./antics.ts";
import { help, setVerbose, tellHealth, tellMap, tellScore } from "./asides.ts";
import { provoke, thievesStrike } from "./characters.ts";
import { handle } from "./handle-thing.ts";
import { hint, recall } from "./hints.ts";
import { passInLightOrDark } from "./light.ts";
import { describeRoom, listExits, listInventory, peer } from "./look.ts";
import { sleep, tire } from "./meters.ts";
import { goNowhere, takeExit } from "./movement.ts";
import { remember, resign, restore, save, undo } from "./undo.ts";
import type { Outcome, Turn } from "./turn.ts";
import { findWay } from "../parser/ways.ts";

type Rule = (turn: Turn, command: Command, warned: Mind["warned"]) => Outcome;

/** The commands that are done to no thing. */
const RULES: Partial<Record<Intent, Rule>> = {
  go,
  look: (turn) => describeRoom(turn, "in full"),
  peer: (turn, { words }) => peer(turn, directionOf(words[0] ?? "") ?? ""),
  inventory: listInventory,
  exits: listExits,
  map: tellMap,
  health: tellHealth,
  score: tellScore,
  help,
  hint,
  find: (turn, { words }) => recall(turn, words),
  verbose: (turn, { words }) => setVerbose(turn, !words.includes("off")),
  brief: (turn) => setVerbose(turn, false),
  sleep: (turn, _command, warned) => sleep(turn, warned === "sleep"),
  wait(turn) {
    turn.say(turn.table.vary(["You sit. Time passes.", "You watch a speck of dust land."]));
    return "valid";
  },
  sniff: sniffAir,
  hiss(turn) {
    const killer = killerIn(turn, turn.cat.room);
    return killer ? provoke(turn, killer) : antic(turn, "hiss");
  },
  say: (turn) => antic(turn, "meow"),
  talk: (turn) => antic(turn, "meow"),
  undo,
  save: (turn, { words }) => save(turn, words),
  restore: (turn, { words }) => restore(turn, words),
  resign: (turn, _command, warned) => resign(turn, warned === "resign"),
  quit: (turn) =>
    turn.say('Your game is kept, so you can leave at any time. "give up" ends it for good.'),
  again: (turn) => turn.refuse("You have done nothing yet to do again."),
  yes: (turn) => turn.say("That is the spirit."),
  no: (turn) => turn.say("As you like."),
};
const FOR_THE_DEAD: Intent[] = ["undo", "restore", "resign", "score", "help"];
const REWINDING: Intent[] = ["undo", "restore"];
/** In words. Each answer is put into the sentence that was asked about, which could otherwise grow for ever. */
const LONGEST_ANSWER = 300;
/** What any command costs, besides reading it and copying the scene. */
const COMMAND_STEPS = 1000;

/** Plays each command in a typed line, and stops at the first that fails, or when the line has had its share. */
export function playLine(turn: Turn, line: string): void {
  try {
    playCommands(turn, line);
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
  const waiting = sentencesOf(line);
  if (waiting.length === 0) waiting.push(line.includes("?") ? ["help"] : []);

  for (let count = 0, next = waiting.shift(); next; next = waiting.shift()) {
    if (++count > MOST_COMMANDS) {
      turn.refuse(`That is ${MOST_COMMANDS} commands in one breath. The rest were not done.`);
      return;
    }
    if (turn.isSpent) return;
    turn.scope = new Scope(turn, turn.effort);
    const [first, rest] = firstCommand(turn, next);
    if (rest.length > 0) waiting.unshift(rest);
    if (playSentence(turn, first) === "refused" || turn.cat.dead || isOver(turn.state)) return;
  }
}

function playSentence(turn: Turn, typed: string[]): Outcome {
  const { mind } = turn;
  if (typed.length === 0) return turn.refuse('You wait for an idea. "help" has some.');

  const { warned } = mind;
  const { words, command } = inContext(turn, typed);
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
function inContext(turn: Turn, typed: string[]): { words: string[]; command: Command | Trouble } {
  const { question, guess, warned, last } = turn.mind;
  const read = (words: string[]) => ({ words, command: understand(turn, words) });
  const answer = question && answered(turn, question, typed);
  if (answer && answer.length <= LONGEST_ANSWER) return read(answer);

  const plain = read(typed);
  const intent = isTrouble(plain.command) ? undefined : plain.command.intent;
  const meant = intent === "yes" ? (guess ?? (warned && [warned])) : intent === "again" && last;
  return meant ? read(meant) : plain;
}

function obey(turn: Turn, command: Command, warned: Mind["warned"]): Outcome {
  const { intent, things } = command;
  if (things.length === 0) {
    return passTime(turn, RULES[intent]?.(turn, command, warned) ?? antic(turn, intent));
  }

  const { room } = turn.cat;
  const outcomes: Outcome[] = [];
  for (const thing of things) {
    if (turn.cat.dead || turn.scene.won || turn.cat.room !== room) break;
    if (outcomes.length > 0 && turn.isSpent) break;
    turn.mind.it = thing.name;
    outcomes.push(handle(turn, thing, command));
  }
  const weightiest = (["eating", "valid", "free"] as const).find((one) => outcomes.includes(one));
  return passTime(turn, weightiest ?? "refused");
}

/** Each step of a walk is a valid command of its own. Any mishap on the way ends the walk. */
function go(turn: Turn, command: Command): Outcome {
  const way = findWay(turn, [...command.verb, ...command.words]);
  if (!way || way.length === 0) return goNowhere(turn, command, way !== undefined);

  for (const exit of way) {
    const { damage, carrying } = turn.cat;
    const strain = strainOf(turn);
    if (passTime(turn, takeExit(turn, exit)) === "refused") return "refused";
    if (turn.cat.dead || turn.cat.damage > damage || turn.cat.carrying !== carrying) break;
    if (strainOf(turn) !== strain || turn.isSpent) break;
  }
  return "free";
}

/** How many of hunger and fatigue are in their last third. */
function strainOf(turn: Turn): number {
  return (["hunger", "fatigue"] as const).filter((meter) => thirdsOf(turn, meter) >= 2).length;
}

function passTime(turn: Turn, outcome: Outcome): Outcome {
  if (outcome !== "valid" && outcome !== "eating") return outcome;
  turn.scene.moves += 1;
  turn.effort.count(100 + 2 * turn.cat.carrying.length + 40 * turn.scene.lit.length);

  const goesOn = () => !turn.cat.dead && !turn.scene.won;
  if (goesOn()) passInLightOrDark(turn);
  if (goesOn()) tire(turn, outcome);
  if (goesOn()) thievesStrike(turn);
  return outcome;
}
