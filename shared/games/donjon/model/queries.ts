// Who is in the party, whose turn it is, and who is being spoken to.
import type { DonjonState, Fight, Hero, Member, Monster, Place } from "./state.ts";

export const isHero = (member: Member): member is Hero => "calling" in member;
export const isMonster = (member: Member): member is Monster => "kind" in member;
export const isStanding = ({ hp }: Member): boolean => hp > 0;

export const heroesOf = ({ party }: DonjonState): Hero[] => party.filter(isHero);
export const companionsOf = ({ party }: DonjonState): Monster[] => party.filter(isMonster);
export const standing = ({ party }: DonjonState): Member[] => party.filter(isStanding);

export const fightOf = ({ phase }: DonjonState): Fight | undefined =>
  phase.kind === "fight" ? phase.fight : undefined;

/** The parts of a hundred of the loot that are the heroes' to keep or to offer. */
export const unpromisedShare = (state: DonjonState): number =>
  Math.max(
    0,
    companionsOf(state).reduce((left, { cut = 0, dead }) => left - (dead ? 0 : cut), 100),
  );

export const regardOf = ({ liking, anger }: Monster): number => liking - anger;

export function addressedIn({ monsters, addressed }: Fight): Monster | undefined {
  return monsters.find(({ id }) => id === addressed) ?? monsters[0];
}

/** Those who could answer a line now: a fight's monsters, and the companions. */
export const hearersOf = (state: DonjonState): Monster[] => [
  ...(fightOf(state)?.monsters ?? []),
  ...companionsOf(state).filter(isStanding),
];

/** At rest, the companions who have yet to have their one real talk. */
export function waitingOf(state: DonjonState): Monster[] {
  const { phase } = state;
  const waiting = phase.kind === "rest" ? phase.waiting : [];
  return hearersOf(state).filter(({ id }) => waiting.includes(id));
}

/** The monster that is faced. Out of a fight it is the companion whose talk is next, or else who spoke last. */
export function addressedOf(state: DonjonState): Monster | undefined {
  const { phase, lastSpeaker } = state;
  if (phase.kind === "fight") return addressedIn(phase.fight);
  const wanted = (phase.kind === "rest" ? phase.waiting[0] : undefined) ?? lastSpeaker;
  const companions = hearersOf(state);
  return companions.find(({ id }) => id === wanted) ?? companions[0];
}

export function actorIn(state: DonjonState, fight: Fight): Member | undefined {
  const id = fight.order[fight.turn];
  return state.party.find((one) => one.id === id) ?? fight.monsters.find((one) => one.id === id);
}

/** The heroes are dealt round the seats. Their ids are 0, 1 and 2. */
export const seatOf = ({ players }: DonjonState, { id }: Hero): number => id % players;

/** The seat that plays a member's turns: a hero's own, or that of a companion's leader while it has no living hero. */
export function playerOf(state: DonjonState, member: Member): number | undefined {
  if (isHero(member)) return seatOf(state, member);
  const { ledBy } = member;
  return ledBy !== undefined && isBereft(state, ledBy) && state.party.includes(member)
    ? ledBy
    : undefined;
}

export const isBereft = (state: DonjonState, seat: number): boolean =>
  heroesOf(state).every((hero) => hero.dead ?? seatOf(state, hero) !== seat);

export const placeHere = ({ floor }: DonjonState): Place | undefined =>
  floor.places.find(({ tile }) => tile === floor.at);

export const playerName = ({ names }: DonjonState, seat: number): string =>
  names[seat] ?? `Player ${seat + 1}`;
