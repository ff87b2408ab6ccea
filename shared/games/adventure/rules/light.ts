import { capitalised } from "../../../text/english.ts";
import { MOST_LIGHTS } from "../content/limits.ts";
import { DARK_BITE, DARK_GRACE, LOW_FUEL } from "../content/numbers.ts";
import { isDark, itemsOf } from "../model/sight.ts";
import type { Standpoint } from "../model/state.ts";
import { the } from "../model/things.ts";
import type { Item } from "../world/model.ts";
import { wound } from "./meters.ts";
import { isAtPaw } from "../model/own-verbs.ts";
import type { Turn } from "./turn.ts";

export function fuelLeft({ scene }: Standpoint, { id, fuel = Infinity }: Item): number {
  return fuel - (scene.burnt[id] ?? 0);
}

export const isLit = ({ scene }: Standpoint, { id }: Item): boolean => scene.lit.includes(id);

export function setLight({ scene }: Standpoint, { id }: Item, on: boolean): void {
  scene.lit = [...scene.lit.filter((other) => other !== id), ...(on ? [id] : [])].slice(
    -MOST_LIGHTS,
  );
}

/** After each valid command: the lights at paw burn down, and the dark takes an interest. */
export function passInLightOrDark(turn: Turn): void {
  const { cat, scene } = turn;
  const wasDark = isDark(turn);
  for (const light of itemsOf(turn, scene.lit)) {
    if (light.fuel !== undefined && isAtPaw(turn, light.id)) burn(turn, light);
  }

  cat.gloom = isDark(turn) ? cat.gloom + 1 : 0;
  if (cat.gloom > 0 && !wasDark) {
    wound(turn, DARK_BITE, "The room goes dark, and something that was waiting for that attacks.");
  } else if (cat.gloom > DARK_GRACE) {
    wound(turn, DARK_BITE, "Something in the dark bites you.");
  } else if (cat.gloom === DARK_GRACE) {
    turn.say("Something is breathing, much closer than before. Find a light, or leave.", "hint");
  }
}

function burn(turn: Turn, light: Item): void {
  turn.scene.burnt[light.id] = (turn.scene.burnt[light.id] ?? 0) + 1;
  const left = fuelLeft(turn, light);

  if (left === LOW_FUEL) turn.say(`${capitalised(the(light))} is growing dim.`, "hint");
  if (left > 0) return;
  setLight(turn, light, false);
  turn.say(`${capitalised(the(light))} flickers and goes out for good.`, "hint");
}
