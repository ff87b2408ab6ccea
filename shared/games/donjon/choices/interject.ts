import type { Choice } from "../../../protocol/story.ts";
import { odds } from "../../../rules/d20.ts";
import { proceed } from "../fight/rounds.ts";
import { addressedIn, fightOf, heroesOf, isStanding, seatOf } from "../model/queries.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState, Hero } from "../model/state.ts";
import type { DonjonMove } from "../protocol/session.ts";
import { talkCheck } from "../rules/parley.ts";
import { suggestionsFor } from "../talk/suggestions.ts";
import { asksFreely, talk } from "../talk/talk.ts";

export const INTERJECT = "interject";

/** During a friend's turn a player may talk too. A line that costs a turn costs the one that their hero has to come. */
export function interjectionsFor(state: DonjonState, seat: number): Choice[] {
  const fight = fightOf(state);
  const [hero, target] = [interjectorOf(state, seat), fight && addressedIn(fight)];
  if (!hero || !target) return [];
  const cost = asksFreely(target) ? "Questions are free. The rest takes" : "It takes";
  return [
    {
      id: INTERJECT,
      key: "h",
      label: "Speak up",
      detail: `${cost} ${hero.name}'s turn`,
      odds: odds(talkCheck(state)),
      input: { kind: "text", suggestions: suggestionsFor(state, target).map(({ text }) => text) },
      optional: true,
    },
  ];
}

export function interject(run: Run, move: DonjonMove): void {
  const fight = fightOf(run.state);
  const [hero, target] = [interjectorOf(run.state, move.seat), fight && addressedIn(fight)];
  if (!fight || !hero || !target) return;
  if (talk({ run, fight, hero, target }, move)) fight.spoken = [...(fight.spoken ?? []), hero.id];
  proceed(run, fight);
}

/** The seat's next hero who will have a turn to spend. It can spend only one before it comes. */
export function interjectorOf(state: DonjonState, seat: number): Hero | undefined {
  const fight = fightOf(state);
  if (!fight || fight.offer !== undefined) return undefined;
  const { order, turn, pressing, spoken = [] } = fight;
  const heroes = [...order.slice(turn + 1), ...order.slice(0, turn)].flatMap((id) =>
    heroesOf(state).filter(
      (hero) => hero.id === id && seatOf(state, hero) === seat && isStanding(hero),
    ),
  );
  if (heroes.some(({ id }) => spoken.includes(id))) return undefined;
  return heroes.find(
    ({ id, conditions }) => !pressing.includes(id) && !conditions.prone && !conditions.bound,
  );
}
