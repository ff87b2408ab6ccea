/** The choices that point at something: at a room of the map by its id, and at a thing by its name in the view. */
export const TAPS = { room: "walk-to", thing: "look-at" } as const;
