import type { Snapshot, StoryEvent } from "../../api/index.ts";
import type { Place } from "./loops.ts";
import type { Voice } from "./mutter.ts";
import type { Cue } from "./notes.ts";

/** What `games/<id>/sounds.ts` exports as `sounds`. A game without one is heard by its events' types, in the hall. */
export interface GameSounds<View = Snapshot["view"]> {
  place?(view: View): Place;
  /** Who is speaking. */
  voice?(event: StoryEvent, view: View): Voice | undefined;
  /** In place of the event's usual cue. It gets the view before the event and after it. */
  cue?(event: StoryEvent, before: View, after: View): Cue | undefined;
}
