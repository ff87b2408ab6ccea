// The expedition's rows in `npm run bench:abuse`.
import { hashOfDocument } from "../../../server/platform/store/documents.ts";
import type { RoomPage } from "../../../shared/games/expedition/protocol/rooms.ts";
import type { Guest } from "../../abuse/guest.ts";
import { insert } from "../../abuse/history.ts";
import { inTurn, type Scenario } from "../../abuse/scenario.ts";
import { COSTLY_ROOMS, WORST_ROOMS } from "./worst.ts";

const PUBLISHED = 10;

const roomsOf = (makers: Record<string, () => string>) =>
  inTurn(Object.values(makers).map((make) => make()));

export const SCENARIOS: Record<string, Scenario> = {
  rooms: {
    does: "Plays with bots through ten of the costliest rooms that can be published",
    async prepare(guest) {
      const next = roomsOf(WORST_ROOMS);
      for (let count = 0; count < PUBLISHED; count++)
        await guest.call("POST", "/rooms", { xml: `${next()}<!--${count}-->` });
      return () => playThemed(guest);
    },
  },
  "old-rooms": {
    does: "Does the same in costlier rooms, as 0.1 stored them",
    async prepare(guest) {
      const next = roomsOf(COSTLY_ROOMS);
      for (let count = 0; count < PUBLISHED; count++) {
        const xml = WORST_ROOMS.changes(0.01);
        const { id } = await guest.call<RoomPage>("POST", "/rooms", { xml });
        const text = `${next()}<!--${count}-->`;
        const hash = hashOfDocument(text);
        insert(guest.db, "documents", { hash, text });
        guest.db.prepare("update rooms set hash = ? where id = ?").run([hash, id]);
      }
      return () => playThemed(guest);
    },
  },
};

const playThemed = (guest: Guest) => guest.play({ game: "expedition", options: { tag: "worst" } });
