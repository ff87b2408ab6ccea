import type { SpeechAct } from "../content/speech-acts.ts";
import { plainly, type Clause, type Intent, type Judgment } from "../speech/judgment.ts";
import { correctionOf, NO_ACT } from "./corrections.ts";
import { has } from "./cues.ts";
import { contentOf, type Wording } from "./wording.ts";

/** The built-in listener takes many other questions for these, so each needs one of its words. */
const WORDS: Partial<Record<Intent, string>> = {
  ask_wants:
    "want, need, wish, desire, hope, help, after, happy, rather, dream, you like, do for, can do, it take, looking for, seek, long for, require, demand, make you, from us, from me, attack, fight, angry, mad, grumpy, hostile, wrong, problem, trouble, matter, block, stop us, stopping us, our way, doing this, hate, hurt us, kill us, eat, rob us, robbing, cross, sad, bother, we done, we do, against us, motive, goal, reason, purpose",
  ask_boss:
    "boss, charge, leader, lead, master, chief, work for, answer to, sent, order, run, rule, employ, pay, manager, king, queen, captain, serve, hire, command, told you, put you, report, own, top",
  ask_danger:
    "danger, dangerous, watch, look out, monster, creature, enemy, ahead, trap, safe, nasty, beware, champion, lurk, expect, next floor, this floor, below, down there, worry, careful, else, strongest, know about, bad, scary, threat, warn, avoid, waiting, live, survive, boss, eat, kill, hurt",
  ask_treasure:
    "gold, treasure, loot, coin, money, riches, shiny, valuable, chest, hoard, stash, gem, jewel, worth, goodies",
};

/** Likewise a request of which it is not very sure. */
const REQUEST_WORDS: Partial<Record<SpeechAct, string>> = {
  ask_join:
    "join, with us, with me, party, team, crew, gang, hire, job, work for, recruit, follow, tag along, come, hop in, one of us, our side, could use, aboard",
  ask_pass:
    "pass, past, by, through, let us, let me, way, go, move, aside, leave, get going, be off, scoot, excuse us, excuse me, continue, carry on",
  gold_offer:
    "gold, coin, pay, paid, money, silver, treasure, shiny, bribe, cash, reward, rich, take, give, offer, yours, purse, piece, here, deal, about, for, gp",
  plea: "please, mercy, spare, beg, don't, stop, surrender, give up, let us, let me, pity, too young",
};
/** These are an invitation, whatever else the line holds, unless it has one of the others. */
const INVITATION = {
  has: "come with us, come with me, join us, join our, join my, join me, work for us, come along with, tag along, come adventuring, when can you start, stick with us, are you coming, you coming or, you want the job, want a job, work with us, be one of us, you're hired",
  not: "did you, didn't, don't, can't, cannot, won't, not join, not come, not with, glad, why'd, joining, joined",
};
/** Gold changes hands only on words such as these. */
const HANDING_OVER =
  "here, here's, take, have, give, there you go, there's, for you, for your, yours, catch, hand, toss, keep, i pay, i'll pay, we pay, we'll pay, paying you, as promised";
const PAID_BEFORE = "paid, gave, already, give back, give it back, give that back";
const UNINVITING: SpeechAct[] = ["nonsense", "kindness", "bargain", "ask_pass"];
const VERY_SURE = 0.9;
const SURE_OF_BLUFF = 0.75;

/** Corrects the built-in listener where the words of a line plainly say something else. */
export function borneOut(heard: Judgment, wording: Wording): Judgment {
  if (heard.by === "jev") return heard;
  const checked = <One extends Clause>(clause: One): One =>
    intentBorneOut(
      { ...clause, ...(correctionOf(clause, wording) ?? actBorneOut(clause, wording)) },
      wording,
    );

  const { whole } = wording;
  const parts = heard.parts?.map(checked);
  const clauses = [heard, ...(parts ?? [])];
  const invites = has(INVITATION.has, whole) && !has(INVITATION.not, whole);
  if (invites && clauses.every(({ top }) => UNINVITING.includes(top)))
    return { ...heard, ...plainly("ask_join"), parts: undefined };
  return { ...checked(heard), ...(parts && { parts }) };
}

function actBorneOut({ top, heard, question }: Clause, { whole }: Wording): Partial<Clause> {
  const words = REQUEST_WORDS[top];
  const doubtful =
    words &&
    (heard[top] < VERY_SURE || top === "plea" || (top === "ask_join" && question)) &&
    !has(words, whole);
  return doubtful ? NO_ACT : {};
}

function intentBorneOut<One extends Clause>(clause: One, { focus, whole }: Wording): One {
  const { intent, certainty, question } = clause;
  if (intent === "bluff" && (question || certainty < SURE_OF_BLUFF))
    return { ...clause, intent: "none" };

  const handsOver = has(HANDING_OVER, whole) && !has(PAID_BEFORE, whole);
  if (intent === "pay" && !handsOver) return { ...clause, intent: "none" };

  const [words, said] = [WORDS[intent], focus.join("")];
  const ofAnother =
    intent === "ask_way" && has("did he go, did she go, did it go, did they go", said);
  if (ofAnother || (intent === "ask_wants" && has("so happy, so cheerful, so pleased", said)))
    return { ...clause, intent: "none", question: "open" };
  // "Do you need carrying?" asks for a yes or a no, and not for its heart's desire.
  if (intent === "ask_wants" && question === "yes-no" && contentOf(said, words).length > 1)
    return { ...clause, intent: "none" };
  const holds = !words || has(words, said) || contentOf(said).length === 0;
  return holds ? clause : { ...clause, intent: "none", question: question ?? "open" };
}
