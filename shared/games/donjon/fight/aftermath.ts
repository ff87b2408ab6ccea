import { judgeFight } from "../rules/loyalty.ts";
import { pocket, rollFate } from "../rules/fate.ts";
import { tellEnding } from "../rules/ending.ts";
import { gain } from "../rules/pack.ts";
import { CHAMPION_EVERY, DEATH_SAVE, LAST_CHAMPION } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { heroesOf, isMonster, isStanding, unpromisedShare } from "../model/queries.ts";
import type { Fight, FightRecord, Member } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { forgetUnheardVows } from "../rules/vows.ts";
import { shareExperience } from "./experience.ts";
import { rollD20 } from "../rules/rolls.ts";
import { knows } from "./skills.ts";

/** For a fight that was won, talked out, or fled from. */
export function endFight(run: Run, fight: Fight): void {
  const { state } = run;
  const { record } = fight;
  state.phase = { kind: "explore" };
  state.floor.stepsSinceFight = 0;
  for (const member of state.party) member.conditions = {};
  restChampion(run);

  for (const member of state.party.filter((one) => !isStanding(one) && !one.dead))
    saveOrDie(run, member);
  if (heroesOf(state).every(({ dead }) => dead))
    return endRun(run, fight, "All three adventurers have fallen.");

  const gold = pocket(run, (record.loot * unpromisedShare(state)) / 100);
  const gains = [
    record.experience > 0 && `${record.experience} experience`,
    gold > 0 && `${gold} gold`,
  ].filter(Boolean);
  const ending = record.fled ? "You get away" : "The way is clear";
  run.tell(
    gains.length > 0 ? `${ending}. You gain ${gains.join(" and ")}.` : `${ending}.`,
    "result",
  );

  for (const thing of record.found ?? []) gain(run, thing, "You are left");
  if (record.champion) passChampion(run, record);

  shareExperience(run, record.experience);
  for (let count = 0; count < record.shinies; count++) rollFate(run);
  judgeFight(run, record);
  forgetUnheardVows(state);
  if (record.champion && state.floor.depth >= LAST_CHAMPION * CHAMPION_EVERY && !state.ending)
    tellEnding(run);
}

function passChampion(run: Run, { stolen }: FightRecord): void {
  if (stolen) {
    run.state.gold += stolen;
    run.tell(`You take back your ${stolen} gold.`, "loot");
  }
  run.tell(
    "The champion holds the hall no longer. A Great Roll of Fate waits at the stairs.",
    "boon",
  );
  run.tell(
    "From this floor you may climb home with your haul, which is a win. Below it, you cannot until the next champion.",
    "hint",
  );
}

/** A champion that still holds its hall forgets the talk, and heals half its wounds. */
function restChampion({ state: { floor } }: Run): void {
  const { champion } = floor;
  if (!champion) return;
  const hp = champion.hp + Math.ceil((champion.maxHp - champion.hp) / 2);
  floor.champion = {
    ...champion,
    hp,
    liking: 0,
    met: [],
    moves: 0,
    talk: { ...newTalk(), told: champion.talk.told, ways: champion.talk.ways },
    tricks: {},
    conditions: {},
    promisedIn: undefined,
    promisedGold: undefined,
  };
}

function saveOrDie(run: Run, member: Member): void {
  const sure = run.state.boons.legendary.includes("secondDawn");
  if (
    sure ||
    rollD20(run, { ...DEATH_SAVE, label: `${member.name}: death save` }, member).success
  ) {
    member.hp = Math.ceil(member.maxHp / 10);
    return run.tell(`${member.name} groans, and gets up.`, "heal", member);
  }
  member.dead = true;
  // The party carries its heroes. A companion's place is not kept, unless it can be raised.
  const canBeRaised =
    run.state.pack.salts ??
    heroesOf(run.state).some((hero) => !hero.dead && knows(hero, "revivify"));
  if (isMonster(member) && !canBeRaised)
    run.state.party = run.state.party.filter((other) => other !== member);
  run.tell(
    `${member.name} is dead. ${run.vary(isMonster(member) ? FAREWELLS : LAMENTS)}`,
    "death",
    member,
  );
}

const LAMENTS = [
  "The others share out the pack, and nobody makes a joke.",
  "The torch seems to give less light.",
  "You carry them on, since the Guild asks for everything back.",
];
const FAREWELLS = [
  "It had only just learned your names.",
  "It could have stayed in its corridor, and it chose you.",
  "Somebody takes off a hat.",
];

export function endRun(run: Run, { record }: Fight, text: string): void {
  const { state } = run;
  state.phase = { kind: "over", cause: record.lastBlow ?? "poison" };
  run.tell(`${text} The run ends on B${state.floor.depth}F.`, "result");
}
