import { Command } from "commander";
import { printable } from "../client/terminal/io/screen.ts";
import { shippedRooms } from "../server/games/expedition/rooms/shipped.ts";
import { counted } from "../shared/text/english.ts";
import { reportOn } from "../shared/games/adventure/report.ts";
import { checkRoom, slugOf } from "../shared/games/expedition/language/checker.ts";
import { readFile } from "./files.ts";

interface File {
  path: string;
  text: string;
}

export function checkCommand(): Command {
  return new Command("check")
    .description("check rooms and worlds, and list every problem with its line")
    .argument("<files...>", "rooms as XML, worlds as .zork or .bork")
    .action(check);
}

async function check(paths: string[]): Promise<void> {
  const files: File[] = [];
  for (const path of paths) {
    const text = await readFile(path);
    if (text !== undefined) files.push({ path, text });
  }
  // A room's `next` may name a shipped room, or another of these.
  const rooms = files.filter(isRoom).flatMap(({ text }) => checkRoom(text).room ?? []);
  const ids = [...shippedRooms().map(({ id }) => id), ...rooms.map(({ title }) => slugOf(title))];

  for (const file of files) {
    const playable = isRoom(file) ? reportRoom(file, ids) : reportWorld(file);
    if (!playable) process.exitCode = 1;
  }
}

function isRoom({ path, text }: File): boolean {
  return /\.xml$/i.test(path) || (!/\.[zb]ork$/i.test(path) && /^\s*</.test(text));
}

function reportRoom({ path, text }: File, ids: string[]): boolean {
  const { room, problems } = checkRoom(text, ids);
  for (const { line, column, severity, message } of problems)
    say(`${path}:${line}:${column}: ${severity}: ${message}`);

  const errors = problems.filter(({ severity }) => severity === "error").length;
  const warnings = counted(problems.length - errors, "warning");
  say(
    room
      ? `${path}: "${room.title}" is ready to play, with ${warnings}.`
      : `${path}: ${counted(errors, "error")}, ${warnings}.`,
  );
  return room !== undefined;
}

function reportWorld({ path, text }: File): boolean {
  const report = reportOn(text);
  if ("problems" in report) {
    for (const { line, message } of report.problems) say(`${path}:${line}: error: ${message}`);
    return false;
  }

  const { title, rooms, items, exits, warnings, solution } = report;
  const size = [counted(rooms, "room"), counted(items, "item"), counted(exits, "exit")].join(", ");
  for (const { line, message } of warnings) say(`${path}:${line}: warning: ${message}`);
  say(`${path}: "${title}" is ready to play: ${size}, ${counted(warnings.length, "warning")}.`);

  const verdicts = {
    winnable: `It is winnable: ${solution.commands?.join(". ")}.`,
    unwinnable: "It is unwinnable: no Win event can be reached.",
    unknown: "Whether it can be won is unknown: the search gave up.",
  };
  say(verdicts[solution.status]);
  return true;
}

const say = (line: string): void => console.log(printable(line));
