import { maxBy } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Move } from "../../../protocol/story.ts";
import { canUse, skillsOf } from "../fight/skills.ts";
import { actorIn, addressedIn, fightOf, isHero } from "../model/queries.ts";
import type { DonjonState, Fight } from "../model/state.ts";
import { explore, isPassing } from "./explore.ts";

const AT_ALL = ["fireball", "cleave", "burning-hands"];
const AT_ONE = ["power-strike", "searing-light", "magic-missile"];

/** Sensible play that never says a word. It also stands in for a player who is away. */
export function fighterBot(state: DonjonState, seat: Seat): Move {
  const { phase } = state;
  if (phase.kind === "explore") return { seat, choice: explore(state) };
  if (phase.kind === "stairs" && isPassing(state)) return { seat, choice: "no" };
  if (phase.kind === "rest") return { seat, choice: "onward" };
  if (phase.kind !== "fight" || phase.fight.offer !== undefined) return { seat, choice: "yes" };
  return { seat, choice: tactic(state, phase.fight) };
}

function tactic(state: DonjonState, fight: Fight): string {
  const { monsters } = fight;
  const weakest = maxBy(monsters, ({ hp }) => -hp);
  if (weakest.hp < (addressedIn(fight)?.hp ?? 0)) return `target-${monsters.indexOf(weakest) + 1}`;

  const sturdy = weakest.hp > 8 + 2 * state.floor.depth;
  const wishes = [
    ...firstAid(state),
    ...(monsters.length > 1 ? AT_ALL : []),
    ...(sturdy ? AT_ONE : []),
  ];
  return firstOffered(state, wishes) ?? "attack";
}

export function firstAid({ party }: DonjonState): string[] {
  const failing = party.filter(({ hp, maxHp, dead }) => !dead && hp < 0.35 * maxHp);
  return [
    "revivify",
    ...(failing.length > 1 ? ["prayer"] : []),
    ...(failing.length > 0 ? ["cure-wounds"] : []),
    ...(failing.some(({ id }) => id === 0) ? ["second-wind"] : []),
  ];
}

/** The first of these skills that the hero whose turn it is could use. */
export function firstOffered(state: DonjonState, wishes: string[]): string | undefined {
  const fight = fightOf(state);
  const hero = fight && actorIn(state, fight);
  if (!hero || !isHero(hero)) return undefined;
  const usable = skillsOf(hero).filter((skill) => canUse(state, hero, skill));
  return wishes.find((wish) => usable.some(({ id }) => id === wish));
}
