import { createHttp, type Pocket } from "./http.ts";
import { playerCalls } from "./players.ts";
import { roomCalls } from "./rooms.ts";
import { sessionCalls } from "./sessions.ts";
import { worldCalls } from "./worlds.ts";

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
    ...sessionCalls(http),
    ...playerCalls(http),
    ...roomCalls(http),
    ...worldCalls(http),
  };
}
