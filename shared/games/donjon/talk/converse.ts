import type { Move } from "../../../protocol/story.ts";
import { levelUp } from "../fight/experience.ts";
import { tasteFor } from "../content/kinds.ts";
import { changeLoyalty, loyaltyOf } from "../model/moods.ts";
import { LOYALTY, TALK } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import { takenAs, utter, weigh } from "../rules/parley.ts";
import { speak } from "../rules/speak.ts";
import { occasionOf } from "./talk.ts";

/** How well the words must land for each outcome. The right words on a fair roll come to about 1. */
const STEADIES = 0.15;
const ROUSES = 0.7;
const INSPIRES = 1.2;
const LOYALTY_A_TALK = 16;

/** The talk between floors. An unhappy companion can only be steadied. */
export function converse(run: Run, companion: Monster, move: Move): void {
  const { name } = companion;
  run.tell(`To ${name}: “${move.text}”`, "said");
  const utterance = utter(run, move);
  const { judgment, force, repeated } = utterance;
  const landing =
    weigh(judgment, (act) => tasteFor(companion, act)) * force * (repeated ? TALK.repeatedLine : 1);
  const content = companion.loyalty >= LOYALTY.content;

  run.tell(`${name} takes it as ${takenAs(judgment)}.`, "heard", companion);
  speak(run, companion, occasionOf(companion, utterance));
  changeLoyalty(companion, LOYALTY_A_TALK * landing);

  if (content && landing >= INSPIRES) return levelUp(run, companion);
  if (content && landing >= ROUSES) {
    companion.conditions.inspired = true;
    return run.tell(
      `${name} is inspired: +2 to hit and to damage in the next fight.`,
      "boon",
      companion,
    );
  }
  const effect =
    landing >= STEADIES ? "is steadied" : landing <= -STEADIES ? "is hurt" : "hears you out";
  run.tell(`${name} ${effect}. (Loyalty: ${loyaltyOf(companion)})`, "loyalty", companion);
}
