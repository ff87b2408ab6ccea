import { KIND_IDS, KINDS } from "../content/kinds.ts";
import { REGARD } from "../content/numbers.ts";
import type { Meeting, Outcome } from "../content/outcomes.ts";
import { afflict, heal, hurt } from "../fight/blows.ts";
import { shareExperience } from "../fight/experience.ts";
import { startFight } from "../fight/rounds.ts";
import { raise } from "../fight/skills.ts";
import { markCache } from "../halls/caches.ts";
import { markOnMap } from "../halls/trails.ts";
import { boonInWords } from "../model/boon-words.ts";
import { changeLoyalty, moodOf, stubbornnessOf, sway } from "../model/moods.ts";
import { heapsOfGold } from "../model/prices.ts";
import type { Run } from "../model/run.ts";
import {
  addressedIn,
  companionsOf,
  fightOf,
  heroesOf,
  isStanding,
  standing,
} from "../model/queries.ts";
import type { DonjonState } from "../model/state.ts";
import { giftOf, grant, newKnack, pocket } from "../rules/fate.ts";
import { getAway, lessonOf } from "../rules/leave-fight.ts";
import { anyThing, gain } from "../rules/pack.ts";
import { revealWeakness } from "../rules/rumours.ts";
import { anyKind, spawn, wanderers } from "../rules/spawn.ts";

/** Makes what a thing or a place does happen. */
export function bringAbout(run: Run, outcome: Outcome): void {
  const { state } = run;
  switch (outcome.does) {
    case "gold":
      return run.tell(`You gain ${pocket(run, heapsOfGold(state, outcome.heaps))} gold.`, "loot");
    case "find":
      return gain(run, anyThing(run, outcome.shelf));
    case "heal":
      return mend(run, outcome);
    case "harm":
      for (const member of standing(state))
        member.hp = Math.max(1, member.hp - Math.ceil(member.maxHp * outcome.share));
      return run.tell(
        `Everyone loses ${Math.round(100 * outcome.share)}% of their health.`,
        "damage",
      );
    case "raise":
      for (const body of state.party.filter(({ dead }) => dead).slice(0, outcome.most))
        raise(run, body);
      return;
    case "refresh":
      for (const hero of heroesOf(state)) hero.spent = 0;
      return run.tell("Skills and spells return.", "heal");
    case "boon": {
      const boon =
        outcome.of === "knack"
          ? (newKnack(run) ?? giftOf(state, "damage"))
          : giftOf(state, outcome.of);
      grant(state, boon);
      return run.tell(`A boon: ${boonInWords(boon)}.`, "boon");
    }
    case "teach": {
      const kind = KIND_IDS.findLast((id) => KINDS[id].firstFloor <= state.floor.depth) ?? "slime";
      const lesson = Math.round(
        outcome.monsters * lessonOf({ kind, level: state.floor.depth, rank: "common" }),
      );
      run.tell(`You gain ${lesson} experience.`, "loot");
      return shareExperience(run, lesson);
    }
    case "cheer":
      for (const companion of companionsOf(state).filter(isStanding)) {
        changeLoyalty(companion, outcome.loyalty);
        run.tell(
          `${companion.name} thinks ${outcome.loyalty > 0 ? "better" : "less"} of you.`,
          "loyalty",
          companion,
        );
      }
      return;
    case "reveal":
      return reveal(run, outcome.what);
    case "meet":
      return meet(run, outcome.as);
    default:
      return inFight(run, outcome);
  }
}

/** Whether it would change anything now. */
export function isOfUse(state: DonjonState, outcome: Outcome): boolean {
  if (outcome.does === "heal")
    return state.party.some(({ hp, maxHp, dead }) => !dead && hp < maxHp);
  if (outcome.does === "raise") return state.party.some(({ dead }) => dead);
  if (outcome.does === "refresh") return heroesOf(state).some(({ spent }) => spent > 0);
  return !(outcome.does === "reveal" && outcome.what === "map") || state.floor.seen.includes("0");
}

function mend(run: Run, { share, whom }: Extract<Outcome, { does: "heal" }>): void {
  const patients = run.state.party
    .filter(({ hp, maxHp, dead }) => !dead && hp < maxHp)
    .sort((one, other) => one.hp / one.maxHp - other.hp / other.maxHp);
  for (const patient of whom === "all" ? patients : patients.slice(0, 1)) {
    patient.conditions.poisoned = undefined;
    run.tell(
      `${patient.name} is healed for ${heal(patient, Math.ceil(patient.maxHp * share))}.`,
      "heal",
      patient,
    );
  }
}

function reveal(run: Run, what: "map" | "cache" | "weakness"): void {
  const { floor } = run.state;
  if (what === "weakness") return revealWeakness(run);
  if (what === "cache") {
    const emptied = markCache(run) === undefined;
    return run.tell(
      emptied
        ? "You have already emptied this floor's cache."
        : "You mark a cache on your map, as gold.",
      "hint",
    );
  }
  markOnMap(floor, [...Array(floor.tiles.length).keys()]);
  run.tell("The whole floor is on your map.", "hint");
}

function meet(run: Run, as: Meeting): void {
  if (as === "alarm") return startFight(run, wanderers(run), { ambush: "monsters" });
  if (as === "captive") {
    const captive = spawn(run, anyKind(run), run.state.floor.depth, "veteran", []);
    const grateful = { ...captive, liking: REGARD.offers + 2, anger: 0 };
    return startFight(run, [grateful], { ambush: "party", greeting: "freed" });
  }
  const campers = wanderers(run);
  for (const monster of campers) {
    if (as === "hosts") monster.liking += REGARD.letsPass + 1;
    else Object.assign(monster, { conditions: { prone: true }, anger: monster.anger + 2 });
  }
  startFight(run, campers, { ambush: "party", greeting: as === "hosts" ? "hosts" : undefined });
}

function inFight(
  run: Run,
  outcome: Extract<Outcome, { does: "blast" | "afflict" | "please" | "escape" }>,
): void {
  const fight = fightOf(run.state);
  const target = fight && addressedIn(fight);
  if (!fight || !target) return;

  if (outcome.does === "escape") return getAway(run, fight, "smoke");
  if (outcome.does === "afflict") return afflict(run, target, outcome.with);
  for (const monster of [...fight.monsters]) {
    if (outcome.does === "please") {
      sway(monster, outcome.liking * stubbornnessOf(monster));
      run.tell(
        `${monster.name} breathes in, and is ${moodOf(monster)}.`,
        "heard",
        monster,
        "charm",
      );
    } else {
      const damage = outcome.damage * run.state.floor.depth;
      fight.truce = false;
      sway(monster, -1);
      hurt(run, fight, monster, damage, {
        text: `The fire burns ${monster.name} for ${damage}.`,
        effect: "fire",
      });
    }
  }
}
