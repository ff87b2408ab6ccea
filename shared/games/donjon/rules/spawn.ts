import { oneIn, pick } from "../../../engine/dice.ts";
import { CHAMPIONS } from "../content/champions/index.ts";
import { championAt } from "../model/champions.ts";
import { monsterHealth } from "../model/figures.ts";
import { KIND_IDS, KINDS, TEMPER_IDS, type KindId } from "../content/kinds.ts";
import {
  ACQUAINTANCE_ONE_IN,
  CAMPS_A_LEVEL,
  FORMER_ALLY_ONE_IN,
  MOST_MONSTERS,
  SHINY_ONE_IN,
  TALK,
} from "../content/numbers.ts";
import { freshest, remembering } from "../model/freshness.ts";
import { dealPersona, OWN_PERSONA } from "../model/persona.ts";
import type { Run } from "../model/run.ts";
import { companionsOf } from "../model/queries.ts";
import type { DonjonState, Floor, Monster } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { hearsayOf, metAgain } from "./memory.ts";

const FIRST_VETERAN_FLOOR = 4;

/** A wandering group: one or two at first, and mostly three by the eighth floor. A big party is heard, and draws more. */
export function wanderers(run: Run): Monster[] {
  const { state, dice } = run;
  const { depth, camps } = state.floor;
  const level = depth + Math.floor(camps / CAMPS_A_LEVEL);
  const count = Math.min(
    MOST_MONSTERS,
    1 + Math.floor((dice.roll(10) + depth + 2 * companionsOf(state).length) / 7),
  );

  const known = someoneKnown(run, level);
  const group = known ? [known] : [];
  const leader = anyKind(run);

  while (group.length < count) {
    const kind =
      group.length === 0 || (leader !== "dragon" && oneIn(2, dice)) ? leader : anyKind(run);
    const veteran = depth >= FIRST_VETERAN_FLOOR && run.chance(4 * depth);
    const monster = spawn(run, kind, level, veteran ? "veteran" : "common", group);
    group.push(oneIn(SHINY_ONE_IN, dice) ? { ...monster, shiny: true } : monster);
  }
  return group;
}

function someoneKnown({ state: { formerAllies, acquaintances }, dice }: Run, level: number) {
  const ally = formerAllies.length > 0 && oneIn(FORMER_ALLY_ONE_IN, dice) && formerAllies.shift();
  if (ally) return metAgain({ ...ally, former: true });
  const other =
    acquaintances.length > 0 && oneIn(ACQUAINTANCE_ONE_IN, dice) && acquaintances.shift();
  return other ? metAgain(other, level) : undefined;
}

export function champion({ state }: Run, depth: number, who = championAt(state, depth)): Monster {
  const { name, kind, temper } = CHAMPIONS[who];
  const persona = { ...OWN_PERSONA };
  return {
    ...newMonster(state, { kind, level: depth, rank: "champion" }),
    name,
    temper,
    persona,
    who,
  };
}

/** One of the kinds that walk this floor. */
export const anyKind = ({ state, dice }: Run): KindId => pick(kindsOn(state.floor), dice);

const kindsOn = ({ depth }: Floor): KindId[] =>
  KIND_IDS.filter((kind) => KINDS[kind].firstFloor <= depth);

export function spawn(
  run: Run,
  kind: KindId,
  level: number,
  rank: Monster["rank"],
  group: Monster[],
): Monster {
  const { state, dice } = run;
  const others = [
    ...state.party,
    ...group,
    ...state.formerAllies,
    ...state.traitors,
    ...state.acquaintances,
  ];
  const taken = [...others, state.floor.champion].map((one) => one?.name);
  const free = KINDS[kind].names.filter((name) => !taken.includes(name));
  const fresh = freshest(free, state.linesHeard, String);
  const name =
    fresh[(state.nextId + firstNameOn(state.floor)) % fresh.length] ?? `Number ${state.nextId}`;
  state.linesHeard = remembering(state.linesHeard, name, TALK.linesHeard);

  return {
    ...newMonster(state, { kind, level, rank }),
    name,
    temper: pick(TEMPER_IDS, dice),
    persona: dealPersona(kind, [...companionsOf(state), ...group], state.linesHeard, dice),
  };
}

function newMonster(
  state: DonjonState,
  build: Pick<Monster, "kind" | "level" | "rank">,
): Omit<Monster, "name" | "temper" | "persona"> {
  const hp = monsterHealth(build);
  return {
    id: state.nextId++,
    ...build,
    ...{ experience: 0, hp, maxHp: hp, conditions: {} },
    ...{ known: [], met: [], talk: newTalk(), tricks: {}, loyalty: 0 },
    ...hearsayOf(state, build.kind),
  };
}

/** The order in which names come differs from maze to maze. */
function firstNameOn({ tiles }: Floor): number {
  return Array.from(tiles).reduce((sum, tile, at) => (sum * 3 + tile.charCodeAt(0) + at) % 9973, 0);
}
