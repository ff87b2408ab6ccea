import type { AdventureView } from "../../../../shared/games/adventure/protocol/session.ts";
import type { GameSounds } from "../../sound/game-sounds.ts";
import type { Place } from "../../sound/loops.ts";

/** A room is heard by its name, so that players' own worlds have loops too. The first that fits is taken. */
const PLACES: [RegExp, Place][] = [
  [/\b(cellar|drain|hole|cave|tunnel|sewer|basement)/i, "cave"],
  [/\b(pond|towpath|mooring|narrowboat|lock island|river|lake|fountain|beach)/i, "water"],
  [/\b(clock|lab|engine)/i, "clockwork"],
  [/\b(roof|wall top|tower|bridge|hill)/i, "wind"],
  [/\b(alley|street|lane|row|market|square|bus|road|garages|pillar box|shop|scrapyard)/i, "street"],
  [
    /(garden|lawn|patio|patch|tree\b|yard|park|willow|allotment|compost|bandstand|kennel|forest|field)/i,
    "garden",
  ],
];

export const sounds: GameSounds<AdventureView> = {
  place: ({ room }) => PLACES.find(([name]) => name.test(room))?.[1] ?? "house",
};
