import { createHttp, type Pocket } from "./http.ts";
import { playerCalls } from "./players.ts";
import { roomCalls } from "../games/expedition/api.ts";
import { sessionCalls } from "./sessions.ts";
import { worldCalls } from "../games/adventure/api.ts";

export { Refused, type Pocket } from "./http.ts";
export type Api = ReturnType<typeof createApi>;

/** The HTTP routes that the clients use. */
export function createApi(server: string, pocket: Pocket) {
  const http = createHttp(server, pocket);
  return {
    server,
    pocket,
    now: http.now,
    introduce: http.introduce,
    decodeText: async (file: Blob) =>
      (await http.call<{ text: string }>("POST", "/text", file)).text,
    ...sessionCalls(http),
    ...playerCalls(http),
    ...roomCalls(http),
    ...worldCalls(http),
  };
}
