// How the checker's and the interpreter's costs grow, for the costliest rooms.
import { checkRoom, openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { showGrowth } from "../../growth.ts";
import { expeditionOf } from "./turns.ts";
import { BROKEN_ROOMS, COSTLY_ROOMS, WORST_ROOMS } from "./worst.ts";

function show(
  title: string,
  makers: Record<string, (scale: number) => string>,
  task: (xml: string) => () => unknown,
): void {
  const shapes = Object.entries(makers).map(([name, make]) => {
    const shape = (scale: number) => ({
      bytes: Buffer.byteLength(make(scale)),
      run: task(make(scale)),
    });
    return [name, shape] as const;
  });
  showGrowth(title, Object.fromEntries(shapes));
}

show(
  "Checking a room",
  { ...WORST_ROOMS, ...COSTLY_ROOMS, ...BROKEN_ROOMS },
  (xml) => () => checkRoom(xml),
);

show("One round in a room, with three bots", { ...WORST_ROOMS, ...COSTLY_ROOMS }, (xml) => {
  const { game, round, start } = expeditionOf(openRoom(xml), "bench");
  const { match } = round(start);
  return () => {
    const step = round(match);
    return JSON.stringify([step, game.view(step.match.state, 0)]);
  };
});
