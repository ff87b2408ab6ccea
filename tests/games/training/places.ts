import { training } from "../../../shared/games/training/game.ts";
import { playLoaded } from "../../../shared/testing/index.ts";

/** Faces of the hidden dice. */
export const MEET = 1;
export const QUIET = 2;
export const CHEST = { trap: 1, nothing: 2, potion: 3, hint: 4 };

export const code = (text) => ({ choice: "code", text });

export const inGuild = () => playLoaded(training);
export const inCorridor = (heroClass) => inGuild().play(heroClass);
export const atLock = (heroClass) => inCorridor(heroClass).play("walk", QUIET);
export const atChest = (heroClass, content) => atLock(heroClass).play(code("101"), CHEST[content]);
export const atFountain = (heroClass) => atChest(heroClass, "nothing").play("leave");
export const atChasm = (heroClass) => atFountain(heroClass).play("sneak", 20);

export function withHp(hp, game) {
  game.state.run.hero.hp = hp;
  return game;
}
