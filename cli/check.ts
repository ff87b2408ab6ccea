import { readFileSync, statSync } from "node:fs";
import { Command } from "commander";
import { printable } from "../client/terminal/screen.ts";
import { decodeText } from "../server/decoding.ts";
import { shippedRooms } from "../server/games/expedition/shipped.ts";
import { codeOf, messageOf } from "../server/start-error.ts";
import { counted } from "../shared/engine/english.ts";
import { checkRoom, slugOf } from "../shared/games/expedition/language/checker.ts";

/** Far above any limit of the checker's, which words the refusal. */
const MOST_BYTES_READ = 16 * 1024 * 1024;

export function checkCommand(): Command {
  return new Command("check")
    .description("check rooms, and list every problem with its line and column")
    .argument("<files...>", "rooms as XML")
    .action(check);
}

function check(paths: string[]): void {
  const files = paths.flatMap(read);
  // A room's `next` may name a shipped room, or another of these.
  const ids = [
    ...shippedRooms().map(({ id }) => id),
    ...files.flatMap(({ text }) => checkRoom(text).room ?? []).map(({ title }) => slugOf(title)),
  ];

  for (const { path, text } of files) {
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
    if (!room) process.exitCode = 1;
  }
}

function read(path: string): { path: string; text: string }[] {
  try {
    if (statSync(path).isDirectory()) throw new Error("it is a folder");
    if (statSync(path).size > MOST_BYTES_READ) throw new Error("it is far too big");
    return [{ path, text: decodeText(readFileSync(path)) }];
  } catch (error) {
    const why = codeOf(error) === "ENOENT" ? "there is no such file" : messageOf(error);
    console.error(printable(`guildhall: ${path} cannot be read: ${why}.`));
    process.exitCode = 1;
    return [];
  }
}

const say = (line: string): void => console.log(printable(line));
