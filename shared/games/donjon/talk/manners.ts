import { TALK } from "../content/numbers.ts";
import type { Occasion } from "../content/occasions.ts";
import { isAngry, isWilling, watchMood } from "../model/moods.ts";
import { standAside } from "../rules/recruit.ts";
import { askSomething, speak, speakOrAsk } from "../rules/speak.ts";
import type { Intent } from "../speech/judgment.ts";
import type { Cost, Exchange } from "./exchange.ts";

const PLAIN_REPLIES: Partial<Record<Intent, Occasion>> = {
  thanks: "welcome",
  yes: "agreed",
  no: "contradicted",
  deny: "denied",
  unsure: "shrugs",
};
/** The anger that a first apology takes away. */
const FORGIVEN = 2.5;

/** Answers a greeting, a farewell, an apology, thanks, or a bare yes or no. Gives nothing for anything else. */
export function mindManners(exchange: Exchange, intent: Intent): Cost | undefined {
  const { run, target } = exchange;
  if (intent === "greeting") return returnGreeting(exchange);
  if (intent === "farewell") return takeLeave(exchange);
  const retracts = target.insultedBy !== undefined && (intent === "deny" || intent === "no");
  if (intent === "apology" || retracts) return takeApology(exchange);

  const occasion = PLAIN_REPLIES[intent];
  if (!occasion) return undefined;
  speakOrAsk(run, target, occasion);
  if (target.talk.asked === 0) askSomething(run, target);
  return "answer";
}

function returnGreeting({ run, target }: Exchange): Cost {
  speakOrAsk(run, target, "hello");
  askSomething(run, target);
  return "greeting";
}

function takeLeave({ run, target, parley }: Exchange): Cost {
  if (parley && isWilling(target)) {
    standAside(run, parley.fight, target);
    return "turn";
  }
  speak(run, target, "goodbye");
  if (parley)
    run.tell(`${target.name} is still in your way. You could ask to pass, or flee.`, "hint");
  return "turn";
}

function takeApology({ run, target, parley }: Exchange): Cost {
  if (!parley || !isAngry(target)) {
    speakOrAsk(run, target, "notOffended");
    return "answer";
  }
  const feeling = watchMood(target);
  const { apologies = 0 } = target.talk;
  target.anger = Math.max(
    0,
    Math.round(10 * (target.anger - FORGIVEN * TALK.wear ** (2 * apologies))) / 10,
  );
  target.insultedBy = undefined;
  target.talk.apologies = apologies + 1;
  run.tell(`${target.name} takes it as an apology, and ${feeling()}.`, "heard", target);
  speak(run, target, "forgives");
  return "turn";
}
