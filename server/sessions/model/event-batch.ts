import { hears, heardBy, type Told, type Viewer } from "../../../shared/engine/table.ts";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import { withoutPrivateChat } from "./private-chat.ts";
import { withNewNames } from "./renames.ts";
import type { Session } from "./session.ts";

/** The events of one change. They are written as JSON once, for the store and for all who hear them alike. */
export interface EventBatch {
  told: Told[];
  json: string;
}

export const batchOf = (told: Told[]): EventBatch => ({
  told,
  json: JSON.stringify(told.map(({ event }) => event)),
});

export const NO_EVENTS = batchOf([]);

/** The JSON of the events as this viewer hears them. */
export function jsonFor(session: Session, viewer: Viewer, { told, json }: EventBatch): string {
  const asStored =
    !session.privateChat &&
    !session.renamed &&
    told.every((one) => hears(viewer, one) && one.patches?.[viewer] === undefined);
  return asStored ? json : JSON.stringify(eventsFor(session, viewer, told));
}

/** The events as this viewer hears them. Every reader of a session's story goes through it. */
export function eventsFor(session: Session, viewer: Viewer, told: Told[]): StoryEvent[] {
  return withNewNames(session, heardBy(viewer, withoutPrivateChat(session, viewer, told)));
}
