import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { ambitionBalance, expeditionBalance } from "../../../shared/games/expedition/balance.ts";
import { liarBalance } from "../../../shared/games/expedition/liar-balance.ts";
import { roomBalance } from "../../../shared/games/expedition/room-balance.ts";
import type { Simulations } from "../simulation.ts";

export default {
  expedition: { report: (runs) => expeditionBalance(shippedRooms(), runs), runs: 300 },
  ambitions: { report: (runs) => ambitionBalance(shippedRooms(), runs), runs: 500 },
  liar: { report: (runs) => liarBalance(shippedRooms(), runs), runs: 1000 },
  rooms: { report: (runs) => roomBalance(shippedRooms(), runs), runs: 500 },
} satisfies Simulations;
