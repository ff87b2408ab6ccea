import { adminClient } from "../../api/index.ts";
import { client } from "../shell/server.ts";

export const admin = adminClient(client);

/** A class fits on one page, so that an act on its last pupil does not fold the list up. */
export const PAGE = 100;

/** A time of today as a time, and any other as a day too. */
export function when(time: string): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
}
