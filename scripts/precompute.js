// The last step of the build. See server/games/precomputed.ts.
import { revisionOfShipped, shippedRooms } from "../dist/server/games/expedition/rooms/shipped.js";
import { savePrecomputed } from "../dist/server/plugins/precomputed.js";
import { catWorldReport } from "../dist/server/games/adventure/worlds/built-in.js";

for (const { xml } of shippedRooms()) revisionOfShipped(xml);
catWorldReport();
savePrecomputed();
