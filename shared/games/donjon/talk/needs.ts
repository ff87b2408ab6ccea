import { championOf } from "../content/champions/index.ts";
import { advance, isTooSoonFor, persuade } from "./champion.ts";
import { TALK } from "../content/numbers.ts";
import { moodOf, sway, watchMood } from "../model/moods.ts";
import { isUnmet, needOf } from "../model/persona.ts";
import { isNeed, type NeedId } from "../content/topics.ts";
import { say } from "../rules/speak.ts";
import type { Clause, Intent } from "../speech/judgment.ts";
import { intentOf, mentionsOf, strengthOf, type Exchange } from "./exchange.ts";
import { deliveryOf } from "./woo.ts";

const ASKS_ABOUT_IT: Intent[] = [
  "ask_more",
  "ask_self",
  "ask_name",
  "ask_boss",
  "ask_wants",
  "ask_way",
  "ask_treasure",
];
const TAKEN_AS: Record<NeedId, string> = {
  grievance: "feels that somebody has understood",
  want: "has wanted to hear that for a long time",
};
/** Others of its side like to see it treated well. */
const OVERHEARD = 0.25;

/** The want or grievance that a line meets, if it has told it. To ask about one is not to meet it. */
export function needMetBy(exchange: Exchange): NeedId | undefined {
  const { target, judgment } = exchange;
  const { parts = [judgment], form } = judgment;
  const onlyAsks = (clause: Clause) =>
    ASKS_ABOUT_IT.includes(intentOf(clause)) ||
    (clause.question === "open" && judgment.subjects?.some(isNeed));
  const speaks = parts.some(
    (clause) => !onlyAsks(clause) && !["no", "deny"].includes(intentOf(clause)),
  );
  const sides = form === "sides" && target.talk.thread === "grievance" ? ["grievance"] : [];
  const named = [...mentionsOf(exchange), ...sides].filter(isNeed);
  const asksAbout = (need: NeedId) =>
    judgment.subjects?.includes(need) && intentOf(judgment) === "ask_wants";
  return named.find(
    (need) =>
      isUnmet(target, need) &&
      !isTooSoonFor(target, need) &&
      (speaks || (needOf(target, need).byAsking && !asksAbout(need))),
  );
}

/** With a champion it is a stage of the talk, and may fail. */
export function meetNeed(exchange: Exchange, need: NeedId): void {
  const { run, target, parley } = exchange;
  const champion = championOf(target);
  if (champion) {
    if (!persuade(run, target, champion)) return;
    target.met.push(need);
    say(run, target, needOf(target, need).met);
    return advance(run, target);
  }

  const worth = TALK.need * strengthOf(exchange);
  const feeling = watchMood(target);
  target.met.push(need);
  exchange.please(worth);
  target.talk.held = true;

  const mood = parley ? `, and ${feeling()}` : "";
  const put = deliveryOf(exchange).replace(", ", "");
  run.tell(
    `${put ? `It is ${put}. ` : ""}${target.name} ${TAKEN_AS[need]}${mood}.`,
    "heard",
    target,
  );
  say(run, target, needOf(target, need).met);
  target.talk.thread = need;

  for (const other of parley?.fight.monsters.filter((monster) => monster !== target) ?? []) {
    const before = moodOf(other);
    sway(other, worth * OVERHEARD);
    if (moodOf(other) !== before)
      run.tell(`${other.name} overhears, and is now ${moodOf(other)}.`, "heard", other);
  }
}
