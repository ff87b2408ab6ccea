import { builtInSource } from "../../../server/games/adventure/worlds/built-in.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { routesFrom, wayTo } from "../../../shared/games/adventure/model/routes.ts";
import { standpointOf } from "../../../shared/games/adventure/model/state.ts";
import { loadWorld } from "../../../shared/games/adventure/world/load.ts";

export const { world, warnings } = loadWorld(builtInSource("second-night"));
export const game = adventureIn(world);

const PATIENCE = 80;
const DOG = /Major|Duchess/;

/** Cats in the second night that know the streets, look before they step, and hide when they are seen. */
export function night(count = 1, seed = "night") {
  const seats = ["Pip", "Mo"].slice(0, count).map((name) => ({ name }));
  let { match } = startMatch(game, seed, { seats, options: {} });
  const story = [];
  const view = (seat = 0) => game.view(match.state, seat);

  function play(move) {
    const step = playMove(game, match, move);
    match = step.match;
    story.push(step.told.map(({ event }) => event.text).join("\n"));
    return story.at(-1);
  }
  const type = (text, seat = 0) => play({ seat, choice: "command", text });

  /** A cat that has no way there stays where it is. */
  function reach(name, seat) {
    const room = world.rooms.findIndex((one) => one.name === name);
    for (let tries = 0; tries < PATIENCE; tries++) {
      const at = standpointOf(world, match.state, seat);
      const { chasedBy, hidden, characters, inventory } = view(seat);
      const avoids = (id) => id !== room && /Tool Shed|Butcher/.test(world.rooms[id].name);
      const [exit] = wayTo(
        routesFrom(at, (id) => !avoids(id), Infinity),
        room,
      );
      const { cover } = world.rooms[at.cat.room];
      const isRisky = () =>
        !inventory.includes("stink of fox") && DOG.test(type(`look ${exit.direction}`, seat));

      if (at.cat.dead) return;
      if (chasedBy)
        type(cover ? "hide" : (exit ?? world.rooms[at.cat.room].exits[0]).direction, seat);
      else if (hidden && characters.some((one) => DOG.test(one))) type("wait", seat);
      else if (!exit) return;
      else type(isRisky() ? (cover ? "hide" : "wait") : exit.direction, seat);
    }
  }

  /** Each step is `Room: command`. Every cat goes there, and the first gives the command, or all do if it is to eat or sleep. */
  function follow(steps) {
    for (const step of steps) {
      const [room, command] = step.split(": ");
      for (const seat of [...seats.keys()].reverse()) {
        reach(room, seat);
        if (command && (seat === 0 || (/^(eat|sleep)/.test(command) && view(seat).room === room)))
          type(command, seat);
      }
    }
  }
  return {
    get state() {
      return match.state;
    },
    ...{ story, view, play, type, follow },
  };
}
