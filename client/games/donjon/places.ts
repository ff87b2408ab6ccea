import type { DonjonView, PlaceView } from "../../../shared/games/donjon/protocol/session.ts";

/** The place at which the party stands, unless it is busy with something else. */
export function placeHere(view: DonjonView, { x, y } = view.position): PlaceView | undefined {
  return view.phase === "explore"
    ? view.places.find((place) => place.x === x && place.y === y)
    : undefined;
}
