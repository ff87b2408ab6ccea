import type { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
import type {
  Feedback,
  Queue,
  QueueQuery,
  Review,
  RoomList,
  RoomPage,
  RoomsQuery,
  RoomWords,
  Simulation,
  SimulationRequest,
} from "../../../shared/games/expedition/protocol/rooms.ts";
import type { Titles } from "../../../shared/games/expedition/protocol/titles.ts";
import { path, withQuery, type Client, type FileProblem, type Welcome } from "../../api/index.ts";
import { saveHeaders, type SaveOptions } from "../../api/saving.ts";

export interface ExpeditionClient {
  /** The ready-made dungeons and the themes, for a new session's `options`. */
  dungeons: () => Promise<Dungeons>;
  /** The titles that a player has earned, and how near the rest are. */
  titles: (playerId: string) => Promise<Titles>;
  /** Searches the library. `author: "me"` lists this player's rooms, drafts included. */
  rooms: (query?: Partial<RoomsQuery>) => Promise<RoomList>;
  /** The tags in use, and the comments that a rating may carry. */
  roomWords: () => Promise<RoomWords>;
  room: (id: string) => Promise<RoomPage>;

  /** Lists what is wrong with a room, without saving it. */
  checkRoom: (xml: string) => Promise<{ ok: boolean; problems: FileProblem[] }>;
  /** Plays a room many times with bots, without saving it. */
  simulateRoom: (
    xml: string,
    options?: Partial<Omit<SimulationRequest, "xml">>,
  ) => Promise<Simulation>;
  /** Starts an unranked game of this one room, without saving it. */
  tryRoom: (xml: string, options?: Pick<SaveOptions, "key">) => Promise<Welcome>;
  /** Publishes a new room or keeps it as a draft. With an `id`, it replaces one of this player's. */
  saveRoom: (
    upload: { xml: string; draft?: boolean },
    id?: string,
    options?: SaveOptions,
  ) => Promise<RoomPage>;
  deleteRoom: (id: string) => Promise<void>;

  /** Rates a room that this player has played. */
  rateRoom: (id: string, feedback: Feedback) => Promise<RoomPage>;
  reportRoom: (id: string, reason: string) => Promise<void>;
  /** For an admin: takes a room out of play, or puts it back. */
  flagRoom: (id: string, flagged: boolean) => Promise<RoomPage>;
  /** For an admin: publishes a room that waits for review, or turns it down. */
  reviewRoom: (id: string, review: Review) => Promise<void>;
  /** For an admin: the waiting, reported, worst rated and flagged rooms. */
  adminQueue: (page?: Partial<QueueQuery>) => Promise<Queue>;
}

/** The routes for rooms and dungeons, called as this client's player. */
export function expeditionClient({ request, requestSeat, ensurePlayer }: Client): ExpeditionClient {
  return {
    dungeons: () => request("GET", "/dungeons"),
    titles: (id) => request("GET", path`/players/${id}/titles`),
    rooms: (query = {}) => request("GET", withQuery("/rooms", query)),
    roomWords: () => request("GET", "/rooms/words"),
    room: (id) => request("GET", path`/rooms/${id}`),

    checkRoom: (xml) => request("POST", "/rooms/check", { xml }),
    simulateRoom: (xml, options) => request("POST", "/rooms/simulate", { xml, ...options }),
    tryRoom: (xml, options = {}) => requestSeat("/rooms/try", { xml }, saveHeaders(options)),
    async saveRoom(upload, id, options = {}) {
      if (id) return request("PUT", path`/rooms/${id}`, upload, saveHeaders(options));
      await ensurePlayer();
      return request("POST", "/rooms", upload, saveHeaders(options));
    },
    deleteRoom: (id) => request("DELETE", path`/rooms/${id}`),

    rateRoom: (id, feedback) => request("POST", path`/rooms/${id}/feedback`, feedback),
    reportRoom: (id, reason) => request("POST", path`/rooms/${id}/report`, { reason }),
    flagRoom: (id, flagged) => request(flagged ? "POST" : "DELETE", path`/rooms/${id}/flag`),
    reviewRoom: (id, review) => request("POST", path`/admin/rooms/${id}/review`, review),
    adminQueue: (page = {}) => request("GET", withQuery("/admin/rooms", page)),
  };
}
