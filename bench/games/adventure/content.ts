// How the loader's and the parser's costs grow, for the costliest worlds and lines.
import { builtInSource } from "../../../server/games/adventure/worlds/built-in.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { loadWorld, openWorld } from "../../../shared/games/adventure/world/load.ts";
import { showGrowth, type Shape, type Task } from "../../growth.ts";
import { OVERSIZE_WORLDS, WORST_LINES, WORST_WORLDS } from "./worst.ts";

const shapesOf = <Maker>(makers: Record<string, Maker>, shape: (make: Maker) => Shape) =>
  Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, shape(make)]));

showGrowth(
  "Loading a world",
  shapesOf({ ...WORST_WORLDS, ...OVERSIZE_WORLDS }, (make) => (scale) => {
    const source = make(scale);
    return { bytes: Buffer.byteLength(source), run: () => loadWorld(source) };
  }),
);

for (const [name, source] of Object.entries({
  "the cat's": builtInSource("cat"),
  "the crowded": WORST_WORLDS.crowded(),
})) {
  const typing = typingIn(source);
  showGrowth(
    `One line in ${name} world`,
    shapesOf(WORST_LINES, (make) => (scale) => typing(make(scale))),
  );
}

showGrowth(
  "The costliest of those lines, as the world grows",
  shapesOf({ ...WORST_WORLDS, ...OVERSIZE_WORLDS }, (make) => (scale) => {
    const source = make(scale);
    const tasks = Object.values(WORST_LINES)
      .map((line) => line())
      .map(typingIn(source));
    return { bytes: Buffer.byteLength(source), run: costliestOf(tasks).run };
  }),
);

/** A whole move: the rules, the patches, the next view and choices, and the JSON of all of it. */
function typingIn(source: string): (text: string) => Task {
  const game = adventureIn(openWorld(source));
  const { match } = startMatch(game, "bench", {
    seats: [{ name: "Pip", bot: false }],
    options: {},
  });
  return (text) => ({
    bytes: Buffer.byteLength(text),
    run() {
      const step = playMove(game, match, { seat: 0, choice: "command", text });
      return JSON.stringify([
        step,
        game.view(step.match.state, 0),
        game.choices(step.match.state, 0),
      ]);
    },
  });
}

function costliestOf(tasks: Task[]): Task {
  const timeOf = (task: Task) => {
    const began = performance.now();
    task.run();
    return performance.now() - began;
  };
  return tasks
    .map((task) => ({ task, ms: Math.min(timeOf(task), timeOf(task), timeOf(task)) }))
    .reduce((most, one) => (one.ms > most.ms ? one : most)).task;
}
