import { checkRoom } from "../../../../shared/games/expedition/language/checker.ts";
import type { RoomCard } from "../../../../shared/games/expedition/protocol/rooms.ts";
import { FIRST_PAGE, listing, told } from "../../../admin/commands.ts";
import { writeAsAdmin } from "../../../admin/record.ts";
import type { AdminCommand, Desk } from "../../../plugins/plugin.ts";
import { badRoom } from "./check-room.ts";
import { readRoom } from "./library.ts";
import { readQueue, setFlag } from "./moderation.ts";
import { reviewRoom } from "./review.ts";
import { revisionOf, type Revision } from "./revision.ts";

const ANY_ADMIN = { id: "", admin: true };

export const ROOM_COMMANDS: AdminCommand[] = [
  {
    usage: "rooms",
    description: "list the rooms that wait for review, or are reported or flagged",
    async run({ services }) {
      const queue = await services.store.read((db) => readQueue(db, ANY_ADMIN, FIRST_PAGE));
      const lists = ["pending", "reported", "flagged"] as const;
      const lines = lists.flatMap((list) => queue[list].map((room) => roomLine(list, room)));
      const more = lists.some((list) => queue.more[list]);
      return listing(lines, { more }, "No room needs an admin.");
    },
  },
  {
    usage: "show-room <room>",
    description: "print a room's text: the one that waits for review, if any does",
    async run({ services }, id) {
      const { xml, waiting } = await services.store.read((db) => readRoom(db, id, ANY_ADMIN));
      const lines = (waiting?.xml ?? xml).split(/\r?\n/);
      return waiting
        ? [...lines, `To publish this text: admin approve-room ${id} ${waiting.tag}`]
        : lines;
    },
  },
  {
    usage: "approve-room <room> <tag>",
    description: "publish the text that show-room printed with this tag",
    run: ({ services, admin }, id, tag) =>
      reviewRoom(services, admin, id, { approve: true, tag }, rehearse).then(told),
  },
  {
    usage: "reject-room <room>",
    description: "send it back to its author",
    run: ({ services, admin }, id) =>
      reviewRoom(services, admin, id, { approve: false }, rehearse).then(told),
  },
  {
    usage: "flag-room <room>",
    description: "take a room out of play",
    run: (desk, id) => flag(desk, id, true),
  },
  {
    usage: "restore-room <room>",
    description: "put it back, or dismiss its reports",
    run: (desk, id) => flag(desk, id, false),
  },
];

const roomLine = (list: string, { id, title, author }: RoomCard): string =>
  `${list.padEnd(8)}  ${id}  ${title}${author ? `, by ${author.name}` : ""}`;

const flag = ({ services, admin }: Desk, id: string, flagged: boolean): Promise<string[]> =>
  writeAsAdmin(services, admin, (db) => setFlag(db, id, flagged)).then(told);

/** A command holds up no player, so it needs no worker. */
async function rehearse(xml: string): Promise<Revision> {
  const { room, problems } = checkRoom(xml);
  if (!room) throw badRoom(problems);
  return revisionOf(room);
}
