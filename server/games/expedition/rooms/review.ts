import { z } from "zod";
import type {
  Review,
  RoomProblemCode,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { writeAsAdmin, type Act, type Admin } from "../../../admin/record.ts";
import { oneOf, readSettings, type Config } from "../../../platform/config.ts";
import { Problem } from "../../../platform/problem.ts";
import { noteHappening } from "../../../players/happenings.ts";
import type { Session } from "../../../sessions/model/session.ts";
import type { Services } from "../../../sessions/runtime/services.ts";
import { flagText } from "./flagged-texts.ts";
import { findRoom, tagOfPending, updateRoom, type RoomRow } from "./repository.ts";
import type { Revision } from "./revision.ts";
import { publish, setPending } from "./save-room.ts";

const Settings = z.object({ ROOMS: oneOf(["open", "review"]).default("open") });

/** Whether a player's room waits for an admin. */
export const roomsNeedReview = ({ environment }: Config): boolean =>
  readSettings(Settings, environment).ROOMS === "review";

/** A trial plays text that no admin has read, so under review it is for one player, in private. */
export function refuseSharedTrial({ options, size, visibility }: Session): void {
  if (options.trial === undefined || (size === 1 && visibility === "private")) return;
  const detail =
    "On this server a room is tried alone and in private, until an admin has approved it.";
  throw new Problem<RoomProblemCode>(403, "not_reviewed", detail);
}

/** Publishes the text that waits, or turns it down and leaves it as its author's draft. */
export async function reviewRoom(
  services: Services,
  admin: Admin,
  id: string,
  { approve, tag, note }: Review,
  rehearse: (xml: string) => Promise<Revision>,
): Promise<Act[]> {
  const xml = waitingText(await services.store.read((db) => findRoom(db, id)), tag);
  const revision = approve ? await rehearse(xml) : undefined;

  return writeAsAdmin(services, admin, async (db) => {
    const row = await findRoom(db, id);
    waitingText(row, tagOfPending(xml));
    await setPending(db, row, null);
    if (revision) {
      await publish(db, row, xml, revision);
      // Its author may have gone on writing meanwhile.
      if (row.draft !== xml) await updateRoom(db, row.id, { draft: row.draft });
    } else await flagText(db, row.id, xml);

    const title = `‘${revision?.title ?? row.title}’`;
    const told = `An admin has ${approve ? "approved" : "turned down"} ${title}.`;
    if (row.author_id) await noteHappening(db, row.author_id, note ? `${told} “${note}”` : told);
    return approve
      ? [{ action: "approve_room", target: row.id, text: `Approved ${title}.` }]
      : [{ action: "reject_room", target: row.id, text: `Turned down ${title}.` }];
  });
}

function waitingText({ pending }: RoomRow, tag: string | undefined): string {
  if (pending !== null && (tag ?? tagOfPending(pending)) === tagOfPending(pending)) return pending;
  const detail =
    pending === null
      ? "Nothing of this room waits for review. Another admin may have seen to it."
      : "Its author has changed this room since you read it. Read it again.";
  throw new Problem<RoomProblemCode>(412, "room_changed", detail);
}
