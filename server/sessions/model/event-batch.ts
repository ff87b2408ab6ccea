import { hears, heardBy, type Told, type Viewer } from "../../../shared/engine/table.ts";
import { withoutPrivateChat } from "./private-chat.ts";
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
  const open = withoutPrivateChat(session, viewer, told);
  const asStored =
    open.length === told.length &&
    told.every((one) => hears(viewer, one) && one.patches?.[viewer] === undefined);
  return asStored ? json : JSON.stringify(heardBy(viewer, open));
}
