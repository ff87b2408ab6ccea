import type { Chapter } from "../../../protocol/session.ts";

export const SECOND_NIGHT = "second-night";

/** Each has the id of the built-in world that it plays. */
export const CHAPTERS: Chapter[] = [
  { id: SECOND_NIGHT, title: "The second night", options: { world: SECOND_NIGHT } },
];
