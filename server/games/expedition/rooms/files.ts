import { checkRoom, slugOf } from "../../../../shared/games/expedition/language/checker.ts";
import { counted } from "../../../../shared/text/english.ts";
import type { FileFormat, TextFile } from "../../../plugins/plugin.ts";
import { shippedRooms } from "./shipped.ts";

/** Rooms as XML. */
export const ROOM_FILES: FileFormat = {
  claims: ({ path, text }) =>
    /\.xml$/i.test(path) || (!/\.[zb]ork$/i.test(path) && /^\s*</.test(text)),

  checker(files) {
    // A room's `next` may name a shipped room, or another of these.
    const rooms = files.flatMap(({ text }) => checkRoom(text).room ?? []);
    const ids = [...shippedRooms().map(({ id }) => id), ...rooms.map(({ title }) => slugOf(title))];
    return (file) => report(file, ids);
  },
};

function report({ path, text }: TextFile, ids: string[]) {
  const { room, problems } = checkRoom(text, ids);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = counted(problems.length - errors, "warning");

  const lines = [
    ...problems.map(
      ({ line, column, severity, message }) => `${path}:${line}:${column}: ${severity}: ${message}`,
    ),
    room
      ? `${path}: "${room.title}" is ready to play, with ${warnings}.`
      : `${path}: ${counted(errors, "error")}, ${warnings}.`,
  ];
  return { playable: room !== undefined, lines };
}
