import { capitalised } from "../../../text/english.ts";
import { LOW_FUEL } from "../content/numbers.ts";
import { carried } from "../model/sight.ts";
import { the } from "../model/things.ts";
import { fuelLeft } from "./light.ts";
import { letGo } from "./placement.ts";
import type { Turn } from "./turn.ts";

/** A power with `fuel` lasts for that many valid commands of being carried, and then the thing is gone. */
export function wearPowers(turn: Turn): void {
  const { burnt } = turn.scene;
  for (const item of carried(turn).filter(({ power, fuel }) => power && fuel !== undefined)) {
    burnt[item.id] = (burnt[item.id] ?? 0) + 1;
    const left = fuelLeft(turn, item);
    if (left === LOW_FUEL) turn.say(`${capitalised(the(item))} is beginning to wear off.`, "hint");
    if (left > 0) continue;
    letGo(turn, item.id);
    turn.say(`${capitalised(the(item))} has worn off.`, "hint");
  }
}
