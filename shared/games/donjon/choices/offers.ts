import type { Action } from "../../../protocol/requests.ts";
import type { Choice } from "../../../protocol/story.ts";
import { odds } from "../../../rules/d20.ts";
import { attackOn } from "../fight/blows.ts";
import { escapeOf } from "./orders.ts";
import { focusOf, skillsOf } from "../fight/skills.ts";
import { usesLeft } from "../model/figures.ts";
import { ambushChance } from "../halls/camp.ts";
import { kindOf } from "../content/kinds.ts";
import { PARTY_LIMIT } from "../content/numbers.ts";
import * as State from "../model/state.ts";
import { talkCheck } from "../rules/parley.ts";
import { persuasionOf } from "../rules/recruit.ts";
import { asksFreely } from "../talk/talk.ts";
import { suggestionsFor } from "../talk/suggestions.ts";
import { voiceOf } from "../content/voices/index.ts";
import { readOath, VOW_FORM } from "../model/vow-words.ts";

const WALKING: Choice[] = [
  { id: "forward", key: "w", label: "Forward" },
  { id: "back", key: "s", label: "Back" },
  { id: "left", key: "a", label: "Turn left" },
  { id: "right", key: "d", label: "Turn right" },
];
const FIRST_SKILL_KEY = 4;

const suggested = (state: State.DonjonState, monster: State.Monster): string[] =>
  suggestionsFor(state, monster).map(({ text }) => text);

const yesOrNo = (yes: string, no: string): Choice[] => [
  { id: "yes", key: "y", label: yes },
  { id: "no", key: "n", label: no },
];

/** In a fight, a hero's turn is its own player's. Everything else is for whoever answers first. */
export function seatToMove(state: State.DonjonState): number | "anyone" | undefined {
  const fight = State.fightOf(state);
  if (state.phase.kind === "over") return undefined;
  if (!fight || fight.offer !== undefined) return "anyone";

  const actor = State.actorIn(state, fight);
  return actor && State.isHero(actor) ? State.seatOf(state, actor) : undefined;
}

export function offersIn(state: State.DonjonState): Choice[] {
  const { phase, floor } = state;
  switch (phase.kind) {
    case "explore":
      return [
        ...WALKING,
        {
          id: "camp",
          key: "c",
          label: "Camp",
          detail: `${ambushChance(floor)}% chance of being found`,
        },
        ...(floor.at === floor.stairs
          ? [{ id: "stairs", key: "y", label: "Take the stairs" }]
          : []),
        ...chatting(state),
      ];
    case "stairs":
      return yesOrNo("Descend", "Not yet");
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

function inFight(state: State.DonjonState, fight: State.Fight): Choice[] {
  const hero = State.actorIn(state, fight);
  const target = State.addressedIn(fight);
  if (!hero || !State.isHero(hero) || !target) return [];
  const hitting = odds(attackOn(state, hero, target));

  const skills = skillsOf(hero).map((skill, index) => ({
    skill,
    key: String(FIRST_SKILL_KEY + index),
  }));
  const usable = skills.filter(
    ({ skill }) => usesLeft(state, hero) > 0 && (skill.isOfUse?.(state, hero) ?? true),
  );
  return [
    { id: "all", key: "x", label: state.players === 1 ? "All attack" : "All yours attack" },
    { id: "attack", key: "f", label: "Attack", odds: hitting },
    ...usable.map(({ skill: { id, name, detail, aimed }, key }) => ({
      id,
      key,
      label: name,
      detail,
      odds: aimed ? hitting : odds(focusOf(state, hero, name)),
    })),
    { id: "defend", key: "b", label: "Defend", detail: "+4 armour until the next turn" },
    { id: "flee", key: "z", label: "Flee", odds: odds(escapeOf(state)) },
    ...parleying(state, fight, target),
    ...targets(fight.monsters),
  ];
}

function parleying(state: State.DonjonState, fight: State.Fight, target: State.Monster): Choice[] {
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

function targets(creatures: State.Monster[]): Choice[] {
  if (creatures.length < 2) return [];
  return creatures.map(({ name }, index) => ({
    id: `target-${index + 1}`,
    key: String(index + 1),
    label: `Address ${name}`,
  }));
}

function atRest(state: State.DonjonState, waiting: number[]): Choice[] {
  const companions = State.companionsOf(state).filter(({ id }) => waiting.includes(id));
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

function chatting(state: State.DonjonState): Choice[] {
  const companion = State.addressedOf(state);
  if (!companion) return [];
  const input = { kind: "text" as const, suggestions: suggested(state, companion) };
  return [{ id: "chat", key: "h", label: `Chat with ${companion.name}`, input, optional: true }];
}

function whyNotInFight(
  { gold, party }: State.DonjonState,
  fight: State.Fight,
  id: string,
): string | undefined {
  if (/^(target-)?[123]$/.test(id) && fight.monsters.length === 1)
    return `There is only ${fight.monsters[0]?.name} to address, and you are facing it.`;
  if (id === "gold" && gold === 0) return "The party has no gold to offer.";
  if (id === "vow" && fight.vowed) return "You can swear one vow in a fight, and you have.";
  if (id === "recruit" && party.length >= PARTY_LIMIT) return "The party is full: it holds six.";
  return undefined;
}

const SPOKEN = new Map([
  ["t", "talk"],
  ["g", "gold"],
  ["v", "vow"],
  ["r", "recruit"],
]);

/** Why a move cannot be made, where there is more to say than that it is not on the list. */
export function objectionTo(
  state: State.DonjonState,
  { choice, text, amount }: Action,
): string | undefined {
  const wanted = String(choice ?? (amount === undefined ? "" : "gold")).toLowerCase();
  const id = SPOKEN.get(wanted) ?? wanted;
  const fight = State.fightOf(state);

  if (id === "recruit" && !fight)
    return "Recruiting happens only in fights. There is nobody here to ask.";
  if (!fight && id === "talk" && State.companionsOf(state).length > 0)
    return "That is for fights. Choose chat for a word with a companion.";
  if (!fight && ["converse", "e", "chat", "h"].includes(id) && text === "")
    return silenceFrom(State.addressedOf(state));
  if (!fight)
    return [...SPOKEN.values()].includes(id)
      ? "That is for fights. There is no monster here."
      : undefined;
  if (fight.offer !== undefined) return undefined;

  const barred = whyNotInFight(state, fight, id);
  if (barred) return barred;
  if (id === "vow" && text !== undefined && !readOath(text)) return VOW_FORM;
  if ((id === "talk" || id === "") && text === "") return silenceFrom(State.addressedIn(fight));
  if (id !== "gold" || amount === undefined) return undefined;
  if (amount < 1) return "An offer must be at least 1 gold.";
  return amount > state.gold ? `The party has only ${state.gold} gold.` : undefined;
}

/** An empty line is no move, and is refused in the voice of whoever was waiting for it. */
function silenceFrom(monster: State.Monster | undefined): string {
  const lines = monster
    ? voiceOf(monster).lines.silence.filter((line) => typeof line === "string")
    : [];
  const words = monster ? `${monster.name}: “${lines[monster.id % lines.length]}” ` : "";
  return `${words}Say something: the text is empty.`;
}
