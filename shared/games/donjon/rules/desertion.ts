import { rollD20 } from "./rolls.ts";
import { metAgain } from "./memory.ts";
import { kindOf } from "../content/kinds.ts";
import { changeLoyalty } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import type { Parting } from "../model/talk.ts";
import { speak } from "./speak.ts";

const FORMER_ALLIES_KEPT = 4;
const TRAITORS_ANGER = 6;
const FORGIVENESS = 14;
/** Missing forgiveness by more than these, it also steals; or turns on the party. */
const STEALS_BELOW = -4;
const TURNS_BELOW = -8;

export function leave(
  run: Run,
  companion: Monster,
  parting: Parting,
  how = "leaves the party",
): void {
  const { state } = run;
  speak(run, companion, parting.how === "dismissed" ? "dismissed" : "leaves");
  state.party = state.party.filter((member) => member !== companion);
  state.formerAllies = [...state.formerAllies, { ...companion, parting }].slice(
    -FORMER_ALLIES_KEPT,
  );
  run.tell(`${companion.name} ${how}.`, "failure", companion);
}

export function betray(run: Run, companion: Monster, parting: Parting): void {
  const { state } = run;
  const foe = metAgain({ ...companion, former: true, parting });
  state.party = state.party.filter((member) => member !== companion);
  state.traitors.push({ ...foe, anger: TRAITORS_ANGER, hp: Math.min(companion.hp, foe.maxHp) });
  run.tell(
    `${companion.name} has been pushed too far, and turns on the party!`,
    "damage",
    companion,
  );
}

/** Its loyalty pulls one way, and how much its kind minds vows the other. */
export function answerBrokenVow(run: Run, companion: Monster, vow: string): void {
  const parting: Parting = { how: "vow", vow };
  const { vows } = kindOf(companion).values;
  const modifier = Math.floor(companion.loyalty / 10) - 3 - vows;
  const { margin } = rollD20(
    run,
    { label: `${companion.name}: forgiveness`, modifier, target: FORGIVENESS },
    companion,
  );

  if (margin >= 0) {
    changeLoyalty(companion, -4 * vows);
    return run.tell(`${companion.name} forgives you, this once.`, "narration", companion);
  }
  if (margin < TURNS_BELOW) return betray(run, companion, parting);

  const stolen = margin < STEALS_BELOW ? Math.ceil(run.state.gold / 3) : 0;
  run.state.gold -= stolen;
  leave(
    run,
    companion,
    parting,
    stolen > 0 ? `leaves the party, with ${stolen} of your gold` : undefined,
  );
}
