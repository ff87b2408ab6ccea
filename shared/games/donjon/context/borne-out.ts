import type { Clause, Intent, Judgment } from "../speech/judgment.ts";
import { has } from "./cues.ts";
import { contentOf, type Wording } from "./wording.ts";

/** The built-in listener takes many other questions for these, so each needs one of its words. */
const WORDS: Partial<Record<Intent, string>> = {
  ask_wants:
    "want, need, wish, desire, hope, help, after, happy, rather, dream, you like, do for, can do, it take, looking for, seek, long for, require, demand, make you, from us, from me, attack, fight, angry, mad, grumpy, hostile, wrong, problem, trouble, matter, block, stop us, stopping us, our way, doing this, hate, hurt us, kill us, eat, rob us, robbing, cross, sad, bother, we done, we do, against us, motive, goal, reason, purpose",
  ask_danger:
    "danger, dangerous, watch, look out, monster, creature, enemy, ahead, trap, safe, nasty, beware, champion, lurk, expect, next floor, this floor, below, down there, worry, careful, else, strongest, know about, bad, scary, threat, warn, avoid, waiting, live, survive, boss, eat, kill, hurt",
  ask_treasure:
    "gold, treasure, loot, coin, money, riches, shiny, valuable, chest, hoard, stash, gem, jewel, worth, goodies",
};

/** Drops such an intent from a question that is plainly about something else. */
export function borneOut(heard: Judgment, { focus }: Wording): Judgment {
  const question = focus.join("");
  const checked = <One extends Clause>(clause: One): One => {
    const words = WORDS[clause.intent];
    const holds =
      !words || heard.by === "jev" || has(words, question) || contentOf(question).length === 0;
    return holds ? clause : { ...clause, intent: "none", question: clause.question ?? "open" };
  };
  return { ...checked(heard), ...(heard.parts && { parts: heard.parts.map(checked) }) };
}
