import { coverHere, roomOf } from "../model/sight.ts";
import { the, type Thing } from "../model/things.ts";
import type { Command } from "../parser/command.ts";
import { isSameNoun } from "../language/plurals.ts";
import type { Outcome, Turn } from "./turn.ts";

export function isCover(turn: Turn, { aliases }: Thing): boolean {
  const heads = coverHere(turn)?.aliases.map((alias) => alias.at(-1) ?? "") ?? [];
  return aliases.some((alias) => heads.some((head) => isSameNoun(head, alias.at(-1) ?? "")));
}

/** A cat stays hidden until it does anything but wait. */
export function hide(
  turn: Turn,
  thing?: Thing,
  { place = "behind" }: Partial<Command> = {},
): Outcome {
  const cover = coverHere(turn);
  if (cover && (!thing || isCover(turn, thing))) {
    turn.say(turn.cat.hidden ? "You keep very still." : cover.text);
    turn.witness("hides");
    turn.cat.hidden = true;
    return "still";
  }
  if (thing) {
    const better = cover ? ` There is real cover here: ${the(cover)}.` : "";
    return turn.say(
      `You hide ${place} ${the(thing)}. Your tail stays outside, giving directions.${better}`,
    );
  }
  if (roomOf(turn).high ?? roomOf(turn).safe)
    return turn.say("You make yourself small. There is no need: nothing can get at you here.");
  return turn.say("You shut your eyes, so that nobody can see you. There is no better cover here.");
}

export function emerge(turn: Turn, thing?: Thing, { verb = [] }: Partial<Command> = {}): Outcome {
  if (turn.cat.hidden) {
    turn.say("You come out, a whisker at a time.");
    return "valid";
  }
  if (!thing)
    return turn.say("You get up, front end first. You are now exactly as tall as before.");
  return turn.say(
    `You are not ${verb.includes("off") || verb.includes("down") ? "on" : "in"} ${the(thing)}, though it is a thought.`,
  );
}
