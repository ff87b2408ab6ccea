import { withoutNames } from "../../../../shared/games/expedition/interpreter/prose.ts";
import type { Room } from "../../../../shared/games/expedition/language/room.ts";
import { atRandom, rehearse } from "../../../../shared/games/expedition/bots/rehearsal.ts";

const REHEARSALS = 100;

/** What is kept beside a published room's text, so that listing and drawing need not read it. */
export function revisionOf(room: Room) {
  const { successRate, harm } = rehearse(room, atRandom, REHEARSALS);
  const { title, tags, next = null, picture = null } = room;
  const intro = withoutNames(room.intro);
  return {
    title,
    intro,
    tags: JSON.stringify(tags),
    next,
    picture,
    simulated_rate: successRate,
    harm,
  };
}
export type Revision = ReturnType<typeof revisionOf>;
