import { SURE, TALK } from "../content/numbers.ts";
import { noteHook, repliesTo } from "../model/hooks.ts";
import { say } from "../rules/speak.ts";
import { actOf, isToItsTaste, type Cost, type Exchange } from "./exchange.ts";
import { woo } from "./woo.ts";

/** Replies to a line that takes up something that it has said. Gives nothing for any other. */
export function followUp(exchange: Exchange): Cost | undefined {
  const { run, target, judgment } = exchange;
  const { followUp: taken, question, heard } = judgment;
  const reply = taken && repliesTo(target, taken.line)?.replies[taken.reply];
  if (!reply) return undefined;

  const pleasant =
    !question && isToItsTaste(target, judgment) && heard[actOf(judgment)] >= SURE.binding;
  if (pleasant) woo(exchange, judgment);
  else exchange.please(TALK.listening);

  const { thread } = target.talk;
  say(run, target, reply.text);
  target.talk.thread = thread;
  noteHook(target, taken.line, taken.reply);
  return pleasant ? "turn" : reply.toQuestion ? "question" : "answer";
}
