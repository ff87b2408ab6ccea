import { LIKENESS, TALK } from "../content/numbers.ts";
import { isAnswered, SAYINGS } from "../content/sayings.ts";
import { voiceOf } from "../content/voices/index.ts";
import { say } from "../rules/speak.ts";
import { isToItsTaste, type Cost, type Exchange } from "./exchange.ts";
import { woo } from "./woo.ts";

/** Replies to a common saying, if the line is at least this like it. Gives nothing otherwise. */
export function answerSaying(exchange: Exchange, least: keyof typeof LIKENESS): Cost | undefined {
  const { run, target, judgment } = exchange;
  const [{ id, likeness } = { id: "", likeness: 0 }] = judgment.sayings ?? [];
  if (!isAnswered(id) || likeness < LIKENESS[least]) return undefined;
  const line = voiceOf(target).sayings[id];
  if (target.talk.last === line) return undefined;

  const pleases = SAYINGS[id]?.pleases;
  const wooed = pleases && isToItsTaste(target, judgment);
  if (wooed) woo(exchange, judgment);
  else if (pleases && !exchange.repeated) exchange.please(TALK.listening);

  const { thread } = target.talk;
  say(run, target, line);
  target.talk.thread = thread;
  return wooed ? "turn" : judgment.question ? "question" : "answer";
}
