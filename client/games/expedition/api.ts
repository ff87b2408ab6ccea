import type { Dungeons } from "../../../shared/games/expedition/protocol/dungeons.ts";
import type {
  Feedback,
  Queue,
  RoomList,
  RoomPage,
  RoomWords,
  Simulation,
} from "../../../shared/games/expedition/protocol/rooms.ts";
import { path, type Http } from "../../api/http.ts";

export function roomCalls({ call, arrive }: Http) {
  return {
    dungeons: () => call<Dungeons>("GET", "/dungeons"),
    rooms: (query: Record<string, string>) =>
      call<RoomList>("GET", `/rooms?${new URLSearchParams(query).toString()}`),
    roomWords: () => call<RoomWords>("GET", "/rooms/words"),
    room: (id: string) => call<RoomPage>("GET", path`/rooms/${id}`),

    simulate: (xml: string) => call<Simulation>("POST", "/rooms/simulate", { xml }),
    tryRoom: (xml: string) => arrive("/rooms/try", { xml }),
    saveRoom: (upload: { xml: string; draft: boolean }, id?: string) =>
      id
        ? call<RoomPage>("PUT", path`/rooms/${id}`, upload)
        : call<RoomPage>("POST", "/rooms", upload),
    deleteRoom: (id: string) => call("DELETE", path`/rooms/${id}`),

    rate: (id: string, feedback: Feedback) =>
      call<RoomPage>("POST", path`/rooms/${id}/feedback`, feedback),
    report: (id: string, reason: string) => call("POST", path`/rooms/${id}/report`, { reason }),
    flag: (id: string, flagged: boolean) =>
      call<RoomPage>(flagged ? "POST" : "DELETE", path`/rooms/${id}/flag`),
    queue: () => call<Queue>("GET", "/admin/rooms"),
  };
}
