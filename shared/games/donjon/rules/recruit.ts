import type { Attempt } from "../../../rules/d20.ts";
import { dismiss } from "./leave-fight.ts";
import { fullHealth } from "../model/figures.ts";
import { kindOf, TEMPERS } from "../content/kinds.ts";
import { changeLoyalty } from "../model/moods.ts";
import { stageOf } from "../model/champions.ts";
import { sendAway } from "./company.ts";
import { CHAMPION, LOYALTY, PARTY_LIMIT, RECRUIT } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, regardOf } from "../model/queries.ts";
import type { DonjonState, Fight, Monster } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { defaultOn, payPromised } from "./debts.ts";
import { remember } from "./memory.ts";
import { charismaCheck } from "./parley.ts";
import { speak } from "./speak.ts";
import { didDeed } from "./vows.ts";

/** From -2 to 2: how far it wants to come along, as Jev judged, or else as its temper suggests. */
export function eagernessOf({ leaning, temper }: Monster): number {
  const wish = leaning?.join ?? TEMPERS[temper].warmth - 0.5;
  return 4 * (wish - 0.5);
}

export function persuasionOf(state: DonjonState, monster: Monster): Attempt {
  const { rank, former, liking, anger, hp, maxHp, level } = monster;
  const against =
    kindOf(monster).resolve +
    level / 4 +
    anger +
    (rank === "common" ? 0 : RECRUIT[rank]) +
    (former ? RECRUIT.former : 0);
  const towards =
    RECRUIT.perLiking * liking +
    eagernessOf(monster) +
    (hp <= maxHp / 2 ? RECRUIT.losing : 0) +
    RECRUIT.perStage * stageOf(monster) +
    (monster.exposed ? CHAMPION.easier.exposed : 0);
  return charismaCheck(state, "Persuasion", Math.round(against - towards));
}

export function offerToJoin(run: Run, fight: Fight, monster: Monster, unasked?: "unasked"): void {
  speak(run, monster, "joins");
  fight.offer = monster.id;
  monster.talk.open = undefined;
  const offer = unasked ? "offers to join you, unasked" : "agrees to join you";
  const full = isFull(run.state) ? " The party is full, so somebody would have to go." : "";
  run.tell(`${monster.name} ${offer}.${full} Accept?`, "question", monster);
}

export const isFull = ({ party }: DonjonState): boolean => party.length >= PARTY_LIMIT;

/** The companions, with the one who would be missed least first. */
export const byWeakness = (state: DonjonState): Monster[] =>
  companionsOf(state).sort(
    (one, other) => Number(!one.dead) - Number(!other.dead) || one.maxHp - other.maxHp,
  );

/** `leaver` makes room in a full party. */
export function answerOffer(run: Run, fight: Fight, accepted: boolean, leaver?: Monster): void {
  const monster = fight.monsters.find(({ id }) => id === fight.offer);
  fight.offer = undefined;
  if (!monster) return;
  if (leaver) sendAway(run, leaver);
  if (accepted) return enlist(run, fight, monster);

  monster.spurned = true;
  standAside(run, fight, monster);
}

/** It keeps its wounds, and its place in the initiative. A champion leaves its rank in its hall. */
export function enlist(run: Run, fight: Fight, monster: Monster): void {
  const { state } = run;
  dismiss(run, fight, monster, "joined");
  if (monster.shiny) fight.record.shinies += 1;
  if (monster.rank === "champion") Object.assign(monster, { rank: "veteran", exposed: undefined });

  monster.maxHp = fullHealth(state, monster);
  monster.hp = Math.min(monster.hp, monster.maxHp);
  changeLoyalty(monster, LOYALTY.start + 2 * regardOf(monster));
  monster.talk = newTalk();
  state.party.push(monster);

  run.tell(`${monster.name} joins the party!`, "boon", monster);
  payPromised(run, monster);
  if (monster.promisedIn !== undefined)
    run.tell(`${monster.name} will wait for its gold until you rest between floors.`, "hint");
  didDeed(run, "befriend", monster.kind);
}

export function standAside(
  run: Run,
  fight: Fight,
  monster: Monster,
  says: "yields" | "cowed" | "fooled" = "yields",
): void {
  payPromised(run, monster);
  speak(run, monster, says);
  dismiss(run, fight, monster, "stood aside");
  if (monster.promisedIn !== undefined) defaultOn(run.state, monster);
  if (says === "yields") remember(run.state, monster, monster.talk.paid ? "paid" : "friend");
  run.tell(
    says === "fooled" ? `You slip past ${monster.name}.` : `${monster.name} lets you pass.`,
    "success",
    monster,
  );
}
