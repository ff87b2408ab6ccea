import { training } from "../../shared/games/training/game.ts";
import { hostedAdventure } from "./adventure/plugin.ts";
import { hostedDonjon } from "./donjon/plugin.ts";
import { hostedExpedition } from "./expedition/plugin.ts";
import type { Games } from "../plugins/plugin.ts";

/** Every game that the server offers. Adding one is adding it here. */
export const GAMES: Games = [training, hostedExpedition, hostedAdventure, hostedDonjon];
