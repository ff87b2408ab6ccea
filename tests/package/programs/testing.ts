import { checkLaws, LAW_NAMES } from "guildhall/testing";
import werewolves from "./werewolves.ts";

checkLaws(werewolves, { games: 6 });
console.log(`${LAW_NAMES.length} laws hold.`);

// @ts-expect-error A title is not a game.
export const misuse = () => checkLaws(werewolves.title);
