import { createApi, Refused } from "../../wire/api.ts";
import { recall, remember } from "./storage.ts";

export const api = createApi(location.origin, {
  token: () => recall("token"),
  keep: (token) => remember("token", token),
});

/** What to tell the visitor about a call that failed. */
export function excuse(error: unknown): string {
  if (error instanceof Refused && error.code !== "unreachable") return error.message;
  return "We knocked, and nobody came. Check your connection, then try again.";
}
