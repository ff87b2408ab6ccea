import { odds } from "../../../rules/d20.ts";
import { kindOf } from "../content/kinds.ts";
import { attackOn } from "../fight/blows.ts";
import { hasSignatureLeft, makeSignature } from "../fight/signatures.ts";
import { boonInWords } from "../model/boon-words.ts";
import {
  actorIn,
  addressedIn,
  companionsOf,
  hearersOf,
  isBereft,
  isHero,
  playerOf,
} from "../model/queries.ts";
import type { DonjonState, Fight } from "../model/state.ts";
import { bringAlong, sendAway, takeLead } from "../rules/company.ts";
import { climbHome } from "../rules/ending.ts";
import { takeTrade } from "../rules/fate.ts";
import { answerOffer, byWeakness, isFull } from "../rules/recruit.ts";
import { extrasAtPlace } from "./at-places.ts";
import type { Extra } from "./extra.ts";
import { extrasFromPack } from "./from-pack.ts";

const PICKS = ["9", "0", "-"];

/** What an awaited seat could do now beside the choices that move the run on, with what bars any of it. */
export function extrasIn(state: DonjonState, seat: number): Extra[] {
  const { phase } = state;
  if (phase.kind === "over") return [];
  if (phase.kind === "stairs") return climbing(state);
  if (phase.kind === "fight")
    return phase.fight.offer === undefined
      ? [...signature(state, phase.fight), ...extrasFromPack(state)]
      : swaps(state, phase.fight);
  return [
    ...extrasAtPlace(state),
    ...trades(state),
    ...veterans(state),
    ...climbing(state),
    ...extrasFromPack(state),
    ...leads(state, seat),
    ...dismissals(state),
  ];
}

const trades = ({ trade }: DonjonState): Extra[] =>
  (trade?.others ?? []).map((boon, index) => ({
    id: `trade-${index + 1}`,
    key: PICKS[index] ?? "",
    label: `Trade for ${boonInWords(boon)}`,
    shared: true,
    play: (run) => takeTrade(run, boon),
  }));

const veterans = (state: DonjonState): Extra[] =>
  state.veterans.map((veteran, index) => ({
    id: `bring-${index + 1}`,
    key: PICKS[index] ?? "",
    label: `Bring ${veteran.name} the ${kindOf(veteran).name}`,
    detail: "It came home with you last time, and is Devoted",
    shared: true,
    play: (run) => bringAlong(run, veteran),
  }));

const climbing = ({ floor, gold }: DonjonState): Extra[] =>
  floor.championPassed
    ? [
        {
          id: "climb",
          key: "home",
          label: "Climb home",
          detail: `Ends the run as a win, with ${gold} gold`,
          shared: true,
          play: climbHome,
        },
      ]
    : [];

/** A companion's id is in these, so that one sent twice cannot reach the next in line. */
const dismissals = (state: DonjonState): Extra[] =>
  companionsOf(state).map((companion) => ({
    id: `dismiss-${companion.id}`,
    key: `out${companion.id}`,
    label: companion.dead ? `Lay ${companion.name} to rest` : `Dismiss ${companion.name}`,
    shared: true,
    play: (run) => sendAway(run, companion),
  }));

function leads(state: DonjonState, seat: number): Extra[] {
  if (!isBereft(state, seat)) return [];
  return hearersOf(state)
    .filter((companion) => playerOf(state, companion) === undefined)
    .map((companion) => ({
      id: `lead-${companion.id}`,
      key: `lead${companion.id}`,
      label: `Lead ${companion.name}`,
      detail: "Play its turns while your hero is dead",
      play: (run) => takeLead(run, companion, seat),
    }));
}

/** Who makes room for a monster that has agreed to join a full party. The first is `yes`. */
function swaps(state: DonjonState, fight: Fight): Extra[] {
  const newcomer = fight.monsters.find(({ id }) => id === fight.offer);
  if (!newcomer || !isFull(state)) return [];
  return byWeakness(state).map((leaver, index) => ({
    id: index === 0 ? "yes" : `replace-${leaver.id}`,
    key: index === 0 ? "y" : (PICKS[index - 1] ?? ""),
    label: `Take ${newcomer.name} in place of ${leaver.name}`,
    detail: `A level ${newcomer.level} ${kindOf(newcomer).name} for a level ${leaver.level} ${kindOf(leaver).name}`,
    shared: true,
    play: (run) => answerOffer(run, fight, true, leaver),
  }));
}

function signature(state: DonjonState, fight: Fight): Extra[] {
  const [actor, target] = [actorIn(state, fight), addressedIn(fight)];
  if (!actor || !target || isHero(actor)) return [];
  const { name, detail, at } = kindOf(actor).signature;
  return [
    {
      id: "signature",
      key: "u",
      label: name,
      detail,
      odds: at === "nobody" ? undefined : odds(attackOn(state, actor, target)),
      barred: hasSignatureLeft(state, fight, actor)
        ? undefined
        : `${actor.name} has done that in this fight.`,
      play: (run) => makeSignature(run, fight, actor, target),
    },
  ];
}
