import type { SpeechAct } from "../content/speech-acts.ts";
import { plainly, type Clause, type Intent, type Judgment } from "../speech/judgment.ts";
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

/** Likewise a request of which it is not very sure. */
const REQUEST_WORDS: Partial<Record<SpeechAct, string>> = {
  ask_join:
    "join, with us, with me, party, team, crew, gang, hire, job, work for, recruit, follow, tag along, come, hop in, one of us, our side, could use, aboard",
  plea: "please, mercy, spare, beg, don't, stop, surrender, give up, let us, let me, pity, too young",
};
const SMALL_TALK = plainly("nonsense");
const VERY_SURE = 0.9;

/** Drops such an intent or request from a line that is plainly about something else. */
export function borneOut(heard: Judgment, { whole, focus }: Wording): Judgment {
  const question = focus.join("");
  const checked = <One extends Clause>(heardAs: One): One => {
    const asking = REQUEST_WORDS[heardAs.top];
    const doubtful =
      asking && heard.by !== "jev" && heardAs.heard[heardAs.top] < VERY_SURE && !has(asking, whole);
    const clause = doubtful
      ? { ...heardAs, top: SMALL_TALK.top, heard: SMALL_TALK.heard }
      : heardAs;

    const words = WORDS[clause.intent];
    const holds =
      !words || heard.by === "jev" || has(words, question) || contentOf(question).length === 0;
    return holds ? clause : { ...clause, intent: "none", question: clause.question ?? "open" };
  };
  return { ...checked(heard), ...(heard.parts && { parts: heard.parts.map(checked) }) };
}
