import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { expeditionBalance, roomBalance } from "../../../shared/games/expedition/balance.ts";
import type { Simulations } from "../simulation.ts";

export default {
  expedition: { report: (runs) => expeditionBalance(shippedRooms(), runs), runs: 300 },
  rooms: { report: (runs) => roomBalance(shippedRooms(), runs), runs: 500 },
} satisfies Simulations;
