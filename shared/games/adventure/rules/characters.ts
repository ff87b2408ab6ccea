import { capitalised } from "../../../text/english.ts";
import { charactersIn, standingOf } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { characterThing, the, type Thing } from "../model/things.ts";
import { entryOf, means, type Character, type Item } from "../world/model.ts";
import { banish, perform, receive } from "./events.ts";
import { drop } from "./inventory.ts";
import { killedBy } from "./meters.ts";
import { caughtBy } from "./patrols.ts";
import { changeStanding, letGo, pocket } from "./placement.ts";
import type { Outcome, Turn } from "./turn.ts";

export function provoke(turn: Turn, killer: Character): Outcome {
  if (killer.patrol) caughtBy(turn, killer);
  else killedBy(turn, killer);
  return "valid";
}

export function give(turn: Turn, gift: Thing, to: Thing): Outcome {
  if (gift.kind !== "item" || !gift.held) return turn.refuse(`You aren't carrying ${the(gift)}.`);
  const { item } = gift;

  if (to.kind === "cat") {
    letGo(turn, item.id);
    pocket({ world: turn.world, scene: turn.scene, cat: to.cat }, item.id);
    turn.say(`You give ${the(item)} to ${to.name}.`);
    turn.witness(`gives ${the(item)} to ${to.name}`);
    return "valid";
  }
  if (to.kind !== "character")
    return turn.refuse(`${capitalised(the(to))} has no use for presents.`);

  const { character } = to;
  if (accepts(turn, character, item)) return accept(turn, character, item);
  if (character.patrol?.lures.includes(item.id)) return drop(turn, gift, undefined);
  if (character.kind === "killer") return provoke(turn, character);
  return turn.refuse(`${capitalised(the(to))} does not want ${the(item)}.`);
}

/** A thief with no `Trade:` line swaps its loot for anything. */
export function accepts(at: Standpoint, character: Character, item: Item): boolean {
  const { loot, settled } = standingOf(at, character);
  if (settled) return false;
  if (character.kind !== "thief") return character.wants === item.id;
  if (character.trade === item.id) return true;
  return loot !== undefined && character.trade === undefined;
}

function accept(turn: Turn, character: Character, item: Item): Outcome {
  const { loot } = standingOf(turn, character);
  const thanks = character.actions.find((action) => means(action, "give"));
  const seenAs = `gives ${the(item)} to ${the(character)}`;

  letGo(turn, item.id);
  changeStanding(turn, character, { settled: true, loot: undefined });
  if (thanks) {
    perform(turn, characterThing(character), thanks, seenAs);
  } else {
    turn.say(`${capitalised(the(character))} takes ${the(item)}.`);
    turn.witness(seenAs);
  }
  if (turn.cat.dead) return "valid";

  if (character.kind === "questGiver") {
    turn.say(character.message ?? "", "speech");
    turn.share(character.message ?? "", "speech");
  }
  if (character.kind === "killer") banish(turn, character);
  for (const prize of [loot, character.reward]) if (prize !== undefined) receive(turn, prize);
  return "valid";
}

/** After each valid command, a thief in the room takes its one thing if the cat has it. */
export function thievesStrike(turn: Turn): void {
  if (turn.cat.hidden) return;
  for (const thief of charactersIn(turn, turn.cat.room)) {
    const { kind, wants, message, trade } = thief;
    const { settled, loot, busy } = standingOf(turn, thief);
    if (kind !== "thief" || settled || busy || loot !== undefined) continue;
    if (wants === undefined || !turn.cat.carrying.includes(wants)) continue;

    const item = the(entryOf(turn.world.items, wants));
    letGo(turn, wants);
    changeStanding(turn, thief, { loot: wants });
    turn.mind.it = thief.name;
    turn.alarm = "heard";
    turn.say(message ?? "", "speech");

    const remedy = trade === undefined ? " You could offer a swap, or fight for it." : "";
    turn.say(`${capitalised(the(thief))} has stolen ${item}!${remedy}`, "failure");
    turn.witness(`loses ${item} to ${the(thief)}`);
  }
}
