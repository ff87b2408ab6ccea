import { TEMPERS, type TemperId } from "../content/kinds.ts";
import { runAway } from "../fight/monsters.ts";
import { opennessOf, sway } from "../model/moods.ts";
import { charismaCheck, type Parley } from "../rules/parley.ts";
import { standAside } from "../rules/recruit.ts";
import { rollD20 } from "../rules/rolls.ts";
import { speak } from "../rules/speak.ts";
import type { Clause } from "../speech/judgment.ts";
import type { Cost, Exchange } from "./exchange.ts";
import { needMetBy } from "./needs.ts";
import { reactTo } from "./woo.ts";

const BLUFF = { base: 13, levelsAPoint: 2, champion: 4, slipsByAt: 5 };
const SHREWDNESS: Partial<Record<TemperId, number>> = { sly: 4, surly: 1, timid: -2, dreamy: -2 };
/** The share of its health, beyond its nerve, at which a fair threat or demand breaks it. */
const COWED = 0.3;

const harsherOf = ({ heard }: Clause) => (heard.threat > heard.insult ? "threat" : "insult");

/** A plain threat or insult. A beaten monster runs from a threat. */
export function offend(exchange: Exchange, clause: Clause): Cost {
  const { run, target, parley } = exchange;
  const top = harsherOf(clause);
  if (parley) target.talk.open = undefined;
  reactTo(exchange, { ...clause, top });
  if (parley && top === "threat" && isCowed(exchange)) runAway(run, parley.fight, target);
  return "turn";
}

/** It asks what was meant, where the listener is not sure. */
export function doubt(exchange: Exchange, clause: Clause): Cost {
  const { run, target } = exchange;
  const act = harsherOf(clause);
  const text = speak(run, target, act === "threat" ? "doubtsThreat" : "doubtsInsult");
  target.talk.open = { kind: "doubt", text, act, need: needMetBy(exchange) };
  return "unsure";
}

export function demand(exchange: Exchange, { run, fight, target }: Parley): Cost {
  if (isCowed(exchange)) {
    standAside(run, fight, target, "cowed");
  } else {
    sway(target, -0.5);
    speak(run, target, "defies");
    run.tell(
      `${target.name} takes it as a demand, and is not beaten enough to give in.`,
      "heard",
      target,
    );
  }
  return "turn";
}

/** It works once on each monster. It loses its next turn, and a common one may be slipped past. */
export function bluff({ run, fight, target }: Parley): Cost {
  const { talk, level, rank, temper, name } = target;
  const difficulty =
    BLUFF.base +
    Math.floor(level / BLUFF.levelsAPoint) +
    (SHREWDNESS[temper] ?? 0) +
    (rank === "champion" ? BLUFF.champion : 0);
  const margin = talk.bluffed
    ? -1
    : rollD20(run, charismaCheck(run.state, "Bluff", difficulty)).margin;
  talk.bluffed = true;

  if (margin < 0) {
    sway(target, -0.5);
    speak(run, target, "unfooled");
    run.tell(`${name} sees through the bluff.`, "heard", target);
  } else if (margin >= BLUFF.slipsByAt && rank === "common") {
    standAside(run, fight, target, "fooled");
  } else {
    talk.held = true;
    speak(run, target, "fooled");
    run.tell(`${name} falls for it, and will lose its next turn.`, "heard", target);
  }
  return "turn";
}

export function order({ run, target }: Exchange): Cost {
  speak(run, target, opennessOf(run.state, target) === "open" ? "obeys" : "disobeys");
  return "turn";
}

function isCowed({ target: { hp, maxHp, temper, rank }, force }: Exchange): boolean {
  return (
    rank !== "champion" &&
    hp <= maxHp * (TEMPERS[temper].nerve + COWED * force()) &&
    temper !== "proud"
  );
}
