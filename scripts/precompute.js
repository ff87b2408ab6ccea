// The last step of the build. See server/games/precomputed.ts.
import { revisionOfShipped, shippedRooms } from "../dist/server/games/expedition/shipped.js";
import { savePrecomputed } from "../dist/server/games/precomputed.js";
import { catWorldReport } from "../dist/server/workshop/worlds/built-in.js";

for (const { xml } of shippedRooms()) revisionOfShipped(xml);
catWorldReport();
savePrecomputed();
