import type { Choice } from "../../../protocol/story.ts";
import { odds } from "../../../rules/d20.ts";
import { attackOn } from "../fight/blows.ts";
import { escapeOf } from "./orders.ts";
import { canUse, focusOf, skillsOf } from "../fight/skills.ts";
import { ambushChance } from "../halls/camp.ts";
import { kindOf } from "../content/kinds.ts";
import { PARTY_LIMIT } from "../content/numbers.ts";
import {
  actorIn,
  addressedIn,
  addressedOf,
  companionsOf,
  fightOf,
  isHero,
  playerOf,
} from "../model/queries.ts";
import type { DonjonState, Fight, Hero, Monster } from "../model/state.ts";
import { talkCheck } from "../rules/parley.ts";
import { choiceOf } from "./extra.ts";
import { extrasIn } from "./extras.ts";
import { votesFor } from "./motions.ts";
import { isFull, persuasionOf } from "../rules/recruit.ts";
import { asksFreely } from "../talk/talk.ts";
import { suggestionsFor } from "../talk/suggestions.ts";

const WALKING: Choice[] = [
  { id: "forward", key: "w", label: "Forward" },
  { id: "back", key: "s", label: "Back" },
  { id: "left", key: "a", label: "Turn left" },
  { id: "right", key: "d", label: "Turn right" },
];
const FIRST_SKILL_KEY = 4;

const suggested = (state: DonjonState, monster: Monster): string[] =>
  suggestionsFor(state, monster).map(({ text }) => text);

const yesOrNo = (yes: string, no: string): Choice[] => [
  { id: "yes", key: "y", label: yes },
  { id: "no", key: "n", label: no },
];

/** In a fight, a hero's turn is its own player's. Everything else is for whoever answers first. */
export function seatToMove(state: DonjonState): number | "anyone" | undefined {
  const fight = fightOf(state);
  if (state.phase.kind === "over") return undefined;
  if (!fight || fight.offer !== undefined) return "anyone";

  const actor = actorIn(state, fight);
  return actor && playerOf(state, actor);
}

/** While the players are having their say on one thing, no other is put to them. */
export function choicesFor(state: DonjonState, seat: number): Choice[] {
  const { motion } = state;
  const offers = offersIn(state);
  const extras = extrasIn(state, seat).filter(
    ({ barred, shared }) => !barred && !(shared && motion),
  );
  const relabelled = offers.map((offer) => {
    const extra = extras.find(({ id }) => id === offer.id);
    return extra ? { ...offer, label: extra.label, detail: extra.detail } : offer;
  });
  const added = extras.filter(({ id }) => !offers.some((offer) => offer.id === id));
  return [...relabelled, ...votesFor(state, seat), ...added.map(choiceOf)];
}

/** The choices that move the run on, and the talk. */
function offersIn(state: DonjonState): Choice[] {
  const { phase, floor } = state;
  switch (phase.kind) {
    case "explore":
      return [
        ...WALKING,
        {
          id: "camp",
          key: "c",
          label: "Camp",
          detail: `${ambushChance(state)}% chance of being found`,
        },
        ...(floor.at === floor.stairs
          ? [{ id: "stairs", key: "y", label: "Take the stairs" }]
          : []),
        ...chatting(state),
      ];
    case "stairs":
      return [...yesOrNo("Descend", "Not yet"), ...chatting(state)];
    case "fight":
      return phase.fight.offer === undefined
        ? inFight(state, phase.fight)
        : yesOrNo("Accept", "Part as friends");
    case "rest":
      return atRest(state, phase.waiting);
    case "over":
      return [];
  }
}

function inFight(state: DonjonState, fight: Fight): Choice[] {
  const hero = actorIn(state, fight);
  const target = addressedIn(fight);
  if (!hero || !target) return [];
  const hitting = odds(attackOn(state, hero, target));

  return [
    { id: "all", key: "x", label: state.players === 1 ? "All attack" : "All yours attack" },
    { id: "attack", key: "f", label: "Attack", odds: hitting },
    ...(isHero(hero) ? skillChoices(state, hero, hitting) : []),
    { id: "defend", key: "b", label: "Defend", detail: "+4 armour until the next turn" },
    { id: "flee", key: "z", label: "Flee", odds: odds(escapeOf(state)) },
    ...parleying(state, fight, target),
    ...targets(fight.monsters),
    ...(isFull(state) ? [swapping(state, target)] : []),
  ];
}

function skillChoices(state: DonjonState, hero: Hero, hitting: number): Choice[] {
  return skillsOf(hero).flatMap((skill, index) => {
    if (!canUse(state, hero, skill)) return [];
    const { id, name, detail, aimed } = skill;
    const key = String(FIRST_SKILL_KEY + index);
    return {
      id,
      key,
      label: name,
      detail,
      odds: aimed ? hitting : odds(focusOf(state, hero, name)),
    };
  });
}

const swapping = (state: DonjonState, target: Monster): Choice => ({
  id: "swap",
  key: "q",
  label: "Recruit, and swap",
  detail: "The party is full, so somebody would go",
  odds: odds(persuasionOf(state, target)),
  optional: true,
});

function parleying(state: DonjonState, fight: Fight, target: Monster): Choice[] {
  const { plural } = kindOf(target);
  const vows = [`I won't kill ${plural}`, `I will befriend ${plural}`];
  const persuading = odds(persuasionOf(state, target));
  const choices: Choice[] = [
    {
      id: "talk",
      key: "t",
      label: "Talk",
      detail: asksFreely(target) ? "A question costs no turn" : "It will take the turn",
      odds: odds(talkCheck(state)),
      input: { kind: "text", suggestions: suggested(state, target) },
    },
    {
      id: "gold",
      key: "g",
      label: "Offer gold",
      input: { kind: "amount", min: 1, max: state.gold },
    },
    { id: "vow", key: "v", label: "Vow", input: { kind: "text", suggestions: vows } },
    {
      id: "recruit",
      key: "r",
      label: "Recruit",
      detail: persuading < 0.2 ? "Win it over first" : "Words can shift these odds",
      odds: persuading,
      input: { kind: "text", suggestions: ["Come with us."], optional: true },
    },
  ];
  return choices.filter(({ id }) => !whyNotInFight(state, fight, id));
}

function targets(creatures: Monster[]): Choice[] {
  if (creatures.length < 2) return [];
  return creatures.map(({ name }, index) => ({
    id: `target-${index + 1}`,
    key: String(index + 1),
    label: `Address ${name}`,
  }));
}

function atRest(state: DonjonState, waiting: number[]): Choice[] {
  const companions = companionsOf(state).filter(({ id }) => waiting.includes(id));
  const first = companions.find(({ id }) => id === waiting[0]);
  const onward = { id: "onward", key: "o", label: "Go on" };
  if (!first) return [onward, ...chatting(state)];

  const input = { kind: "text" as const, suggestions: suggested(state, first) };
  const detail = kindOf(first).tell;
  const converse = {
    id: "converse",
    key: "e",
    label: `Talk with ${first.name}`,
    detail,
    odds: odds(talkCheck(state)),
    input,
  };
  return [onward, converse, ...targets(companions)];
}

function chatting(state: DonjonState): Choice[] {
  const companion = addressedOf(state);
  if (!companion) return [];
  const input = { kind: "text" as const, suggestions: suggested(state, companion) };
  return [{ id: "chat", key: "h", label: `Chat with ${companion.name}`, input, optional: true }];
}

export function whyNotInFight(
  { gold, party }: DonjonState,
  fight: Fight,
  id: string,
): string | undefined {
  if (/^(target-)?[123]$/.test(id) && fight.monsters.length === 1)
    return `There is only ${fight.monsters[0]?.name} to address, and you are facing it.`;
  if (id === "gold" && gold === 0) return "The party has no gold to offer.";
  if (id === "vow" && fight.vowed) return "You can swear one vow in a fight, and you have.";
  if (id === "recruit" && party.length >= PARTY_LIMIT)
    return "The party is full: it holds six. Choose swap to ask it anyway.";
  return undefined;
}
