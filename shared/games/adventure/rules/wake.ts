import type { Table } from "../../../engine/table.ts";
import { freshMind, openingScene, type AdventureState } from "../model/state.ts";
import { noteTopics } from "../parser/lexicon.ts";
import type { World } from "../world/model.ts";
import { describeRoom } from "./look.ts";
import { Turn } from "./turn.ts";

/** Begins a game: the cats wake in the world's first room. */
export function wake(world: World, names: string[], table: Table): AdventureState {
  const state: AdventureState = {
    scene: openingScene(names),
    minds: names.map(freshMind),
    past: [],
    saves: [],
    rewound: false,
    resigned: false,
  };
  table.tell({ type: "scene", text: world.title });
  if (world.intro) table.tell(world.intro);
  table.tell({ type: "hint", text: 'Type what you want to do, or "help".' });

  for (const mind of state.minds) noteTopics(world, mind, world.intro);
  for (const seat of names.keys()) describeRoom(new Turn(world, state, seat, table));
  return state;
}
