// The Training Dungeon needs nothing from the server but sessions, so its rules are its whole plugin.
export { training as plugin } from "../../../shared/games/training/game.ts";
