import type { Viewer } from "../../../shared/engine/game.ts";
import { heardBy, type Told } from "../../../shared/engine/table.ts";

/** What one change told. It is written as JSON once, for the store and for all who may hear the whole. */
export interface Passage {
  told: Told[];
  json: string;
}

export const passageOf = (told: Told[]): Passage => ({
  told,
  json: JSON.stringify(told.map(({ event }) => event)),
});

export const SILENCE = passageOf([]);

/** The JSON of the events that this viewer may hear. */
export function jsonFor(viewer: Viewer, { told, json }: Passage): string {
  const heard = heardBy(viewer, told);
  return heard.length === told.length ? json : JSON.stringify(heard);
}
