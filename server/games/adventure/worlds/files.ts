import { reportOn } from "../../../../shared/games/adventure/report.ts";
import { counted } from "../../../../shared/text/english.ts";
import type { FileFormat, TextFile } from "../../../plugins/plugin.ts";

/** Worlds as `.zork` or `.bork`, or under any other name if they are not XML. */
export const WORLD_FILES: FileFormat = {
  claims: ({ path, text }) =>
    /\.[zb]ork$/i.test(path) || (!/\.xml$/i.test(path) && !/^\s*</.test(text)),
  checker: () => check,
};

function check({ path, text }: TextFile) {
  const report = reportOn(text);
  if ("problems" in report) {
    const lines = report.problems.map(({ line, message }) => `${path}:${line}: error: ${message}`);
    return { playable: false, lines };
  }

  const { title, rooms, items, exits, warnings, solution } = report;
  const size = [counted(rooms, "room"), counted(items, "item"), counted(exits, "exit")].join(", ");
  const verdicts = {
    winnable: `It is winnable: ${solution.commands?.join(". ")}.`,
    unwinnable: "It is unwinnable: no Win event can be reached.",
    unknown: "Whether it can be won is unknown: the search gave up.",
  };
  const lines = [
    ...warnings.map(({ line, message }) => `${path}:${line}: warning: ${message}`),
    `${path}: "${title}" is ready to play: ${size}, ${counted(warnings.length, "warning")}.`,
    verdicts[solution.status],
  ];
  return { playable: true, lines };
}
