import { within } from "../../../engine/numbers.ts";
import { TEMPERS } from "../content/kinds.ts";
import { stageOf } from "./champions.ts";
import { CHAMPION, LOYALTY, REGARD, TALK } from "../content/numbers.ts";
import { regardOf } from "./queries.ts";
import type { DonjonState, Monster } from "./state.ts";
import type { Loyalty, Mood } from "../protocol/session.ts";

/** The least change of regard that shows. */
const NOTICEABLE = 0.5;

export function moodOf(monster: Monster): Mood {
  const regard = regardOf(monster);
  if (regard >= REGARD.offers - 1.5) return "charmed";
  const stage = isAngry(monster) ? 0 : stageOf(monster);
  if (regard >= REGARD.letsPass || stage >= CHAMPION.stages) return "friendly";
  if (monster.hp <= monster.maxHp * (TEMPERS[monster.temper].nerve + 0.15)) return "afraid";
  if (regard <= -4) return "furious";
  if (isAngry(monster)) return "angry";
  return regard >= 1 || stage > 0 ? "curious" : "wary";
}

/** Gives a way to say, later, how its feelings have moved since now: "is still wary". */
export function watchMood(monster: Monster): () => string {
  const [mood, regard] = [moodOf(monster), regardOf(monster)];
  return () => {
    const now = moodOf(monster);
    if (mood === "friendly" && now === "curious") return "is now only curious";
    if (now !== mood) return `is now ${now}`;
    const warmer = regardOf(monster) - regard >= NOTICEABLE;
    if (!warmer) return `is still ${mood}`;
    return regard >= REGARD.letsPass ? "likes you even more" : `is still ${mood}, but warming`;
  };
}

/** From 0 to 1. At 1 it would step aside. A champion goes by the stages of its talk. */
export function goodwillOf(monster: Monster): number {
  const share =
    monster.rank === "champion"
      ? (stageOf(monster) - Number(isAngry(monster))) / CHAMPION.stages
      : regardOf(monster) / REGARD.letsPass;
  return within({ min: 0, max: 1 }, share);
}

export const isWilling = (monster: Monster): boolean => goodwillOf(monster) === 1;

export const isAngry = (monster: Monster): boolean => regardOf(monster) <= REGARD.angry;

export const bearsGrudge = ({ party }: DonjonState, monster: Monster): boolean =>
  party.includes(monster) ? monster.loyalty < LOYALTY.content : isAngry(monster);

/** Whether it tells what it knows for nothing, for a price, or not at all. */
export function opennessOf({ party }: DonjonState, monster: Monster): "open" | "wary" | "closed" {
  if (party.includes(monster)) return monster.loyalty >= LOYALTY.uneasy ? "open" : "closed";
  if (regardOf(monster) >= REGARD.letsPass || moodOf(monster) === "afraid") return "open";
  return isAngry(monster) ? "closed" : "wary";
}

export function loyaltyOf({ loyalty }: Monster): Loyalty {
  if (loyalty >= LOYALTY.devoted) return "Devoted";
  if (loyalty >= LOYALTY.content) return "Content";
  if (loyalty >= LOYALTY.uneasy) return "Uneasy";
  return loyalty >= LOYALTY.resents ? "Resents" : "Leaving?";
}

const STRONGEST_FEELING = 12;

/** A positive amount is liking and a negative one anger, each as its temper takes it. The deep ones are harder to please. */
export function sway(monster: Monster, amount: number): void {
  const { warmth, heat } = TEMPERS[monster.temper];
  const stubbornness = stubbornnessOf(monster);
  const held = (feeling: number) => Math.round(10 * Math.min(STRONGEST_FEELING, feeling)) / 10;
  if (amount > 0) monster.liking = held(monster.liking + (amount * warmth) / stubbornness);
  else monster.anger = held(monster.anger - amount * heat);
}

export function stubbornnessOf({ level, rank }: Monster): number {
  const levels = level - 1;
  return (
    (1 + TALK.harderALevel * levels + TALK.harderASquare * levels ** 2) *
    (rank === "champion" ? TALK.harderForChampion : 1)
  );
}

export function changeLoyalty(companion: Monster, by: number): void {
  companion.loyalty = within({ min: 0, max: 100 }, Math.round(companion.loyalty + by));
}
