import type { TAPS as OFFERED } from "../../../shared/games/adventure/protocol/taps.ts";

export const TAPS: typeof OFFERED = { room: "walk-to", thing: "look-at" };
