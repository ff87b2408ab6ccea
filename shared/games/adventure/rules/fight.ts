import { capitalised, listed } from "../../../text/english.ts";
import { attack, succeeds } from "../../../rules/d20.ts";
import { CAT } from "../content/numbers.ts";
import { itemsOf, standingOf } from "../model/sight.ts";
import { characterThing, one, the } from "../model/things.ts";
import type { Character, Fighter } from "../world/model.ts";
import { banish, perform } from "./events.ts";
import { wound } from "./meters.ts";
import { changeStanding, putDown } from "./placement.ts";
import type { Outcome, Turn } from "./turn.ts";

/**
 * @idea Shared rules: One round of a fight is the same d20 attack as in the Training Dungeon, once
 * for you and once for whatever is still standing.
 */
export function fightRound(turn: Turn, foe: Character, fighter: Fighter): Outcome {
  const { table } = turn;
  const name = capitalised(the(foe));
  table.cite(fightRound);
  turn.witness(`fights ${the(foe)}`);

  if (succeeds(attack(CAT, fighter), table)) {
    const wounds = (standingOf(turn, foe).wounds ?? 0) + table.dice.roll(CAT.damageDie);
    changeStanding(turn, foe, { wounds });
    if (wounds >= fighter.health) return defeat(turn, foe);
    turn.say(
      table.vary(["Your claws connect.", "A fine left hook.", "You land on it, all points first."]),
      "hit",
    );
  } else {
    turn.say(
      table.vary(["You miss, and meant to.", "You savage the air.", "You pounce on where it was."]),
      "miss",
    );
  }

  const riposte = attack({ weapon: name, attackBonus: fighter.attackBonus }, CAT);
  if (succeeds({ ...riposte, hostile: true }, table))
    wound(turn, fighter.damage, `${name} gets you.`);
  else turn.say(`${name} lunges, and you are elsewhere.`, "miss");
  table.cite(undefined);
  return "valid";
}

function defeat(turn: Turn, foe: Character): Outcome {
  const last = foe.actions.find(({ verbs }) => verbs[0]?.words[0] === "defeat");
  if (last) perform(turn, characterThing(foe), last, `sees off ${the(foe)}`);
  else turn.say(`${capitalised(the(foe))} has had enough, and runs for it.`, "success");
  banish(turn, foe);

  const reward = foe.reward === undefined || standingOf(turn, foe).settled ? [] : [foe.reward];
  const spoils = [...reward, ...(foe.holds ?? [])];
  if (spoils.length > 0) {
    putDown(turn, spoils);
    turn.say(`It leaves ${listed(itemsOf(turn, spoils).map(one))} behind.`);
  }
  turn.table.cite(undefined);
  return "valid";
}
