import { training } from "../../shared/games/training/game.ts";
import { hostedAdventure } from "./adventure/hosted.ts";
import { hostedDonjon } from "./donjon/hosted.ts";
import { hostedExpedition } from "./expedition/hosted.ts";
import type { Games } from "./hosting.ts";

/** Every game that the server offers. Adding one is adding it here. */
export const GAMES: Games = [training, hostedExpedition, hostedAdventure, hostedDonjon];
