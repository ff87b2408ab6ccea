import { kindOf, TEMPERS } from "../content/kinds.ts";
import { isWilling, sway } from "../model/moods.ts";
import { PARTY_LIMIT, REGARD, ROUNDS_TO_PAY } from "../content/numbers.ts";
import type { Run } from "../model/run.ts";
import { addressedIn, heroesOf, isStanding, regardOf } from "../model/queries.ts";
import type { Fight, Monster } from "../model/state.ts";
import { eagernessOf, offerToJoin, standAside } from "../rules/recruit.ts";
import { speak } from "../rules/speak.ts";
import { defaultOn } from "../rules/debts.ts";
import { remember } from "../rules/memory.ts";
import { attack, fairGame, strike } from "./blows.ts";
import { dismiss } from "../rules/leave-fight.ts";
import { nextMoveOf } from "../model/champions.ts";
import { makeMove } from "./champion-moves.ts";
import { hasSignatureLeft, makeSignature } from "./signatures.ts";
import { chooseTarget } from "./targets.ts";

const FIRST_AFFLICTING_LEVEL = 3;
/** Chances in a hundred. */
const AFFLICTS = 25;
const RUNS = 50;
const HESITATES_A_POINT = 14;
/** Lost at each of its turns, so that nobody can stand about being liked for ever. */
const COOLING = 0.3;

export function monsterActs(run: Run, fight: Fight, monster: Monster): void {
  callInPromise(run, fight, monster);
  const regard = regardOf(monster);
  const willing = isWilling(monster);
  const champion = monster.rank === "champion";

  if (!champion && regard + eagernessOf(monster) >= REGARD.offers) {
    const room = run.state.party.length < PARTY_LIMIT && !monster.spurned;
    return room ? offerToJoin(run, fight, monster, "unasked") : standAside(run, fight, monster);
  }
  monster.liking = Math.max(0, Math.round(10 * (monster.liking - COOLING)) / 10);
  if (monster.talk.held) {
    monster.talk.held = undefined;
    return run.tell(`${monster.name} ${run.vary(PAUSES)}.`, "narration", monster);
  }

  const nerve = TEMPERS[monster.temper].nerve / (champion ? 2 : 1);
  if (!monster.cornered && monster.hp <= monster.maxHp * nerve && run.chance(RUNS))
    return runAway(run, fight, monster);
  if (
    willing ||
    (!champion && regard >= REGARD.hesitates && run.chance(regard * HESITATES_A_POINT))
  ) {
    return run.tell(`${monster.name} ${run.vary(HESITATIONS)}.`, "narration", monster);
  }

  const move = nextMoveOf(monster);
  if (move) return makeMove(run, fight, monster, move);
  const { member, reason } = chooseTarget(run, monster);
  if (reason) run.tell(`${monster.name} goes for ${member.name}, ${reason}.`, "intent", monster);
  const afflicts = monster.level >= FIRST_AFFLICTING_LEVEL && run.chance(AFFLICTS);
  strike(run, fight, monster, member, afflicts ? { inflicts: kindOf(monster).inflicts } : {});
}

const PAUSES = [
  "is still thinking about what you said, and forgets to attack",
  "has too much on its mind to hit anybody",
  "lets its turn go by, mulling it over",
];
const HESITATIONS = [
  "starts to attack, and thinks better of it",
  "waits to hear what comes next",
  "cannot quite bring itself to",
  "looks at the floor, and stays where it is",
];

export function runAway(run: Run, fight: Fight, monster: Monster): void {
  speak(run, monster, "flees");
  dismiss(run, fight, monster, "fled");
  remember(run.state, monster, "hurt");
  const holds = monster.id === run.state.floor.champion?.id;
  run.tell(
    `${monster.name} ${holds ? "backs off to lick its wounds, but still holds the hall" : "runs away"}.`,
    "narration",
    monster,
  );
}

function callInPromise(run: Run, fight: Fight, monster: Monster): void {
  if (monster.promisedIn === undefined || fight.round < monster.promisedIn + ROUNDS_TO_PAY) return;
  defaultOn(run.state, monster);
  sway(monster, -4);
  run.tell(
    `${monster.name} has not seen the gold that you promised. Word of that will get round.`,
    "failure",
    monster,
  );
}

/** A companion fights by itself, at the monster that is addressed, unless the heroes are talking. */
export function companionActs(run: Run, fight: Fight, companion: Monster): void {
  const target = addressedIn(fight);
  if (!target) return;
  if (!heroesOf(run.state).some(isStanding)) return attack(run, fight, companion, target);
  if (!fight.truce) {
    const foes = fairGame(run.state, fight, companion);
    const foe = foes.includes(target) ? target : foes[0];
    if (foe && hasSignatureLeft(run.state, fight, companion))
      return makeSignature(run, fight, companion, foe);
    if (foe) return attack(run, fight, companion, foe);
    return run.tell(`${companion.name} heard your vow, and will not strike.`, "intent", companion);
  }

  const kin = fight.monsters.find(({ kind }) => kind === companion.kind);
  companion.conditions.guarding = true;
  if (!kin)
    return run.tell(`${companion.name} holds back, and waits for your lead.`, "intent", companion);
  sway(kin, 1);
  run.tell(`${companion.name} puts in a word for you with ${kin.name}.`, "intent", companion);
}
