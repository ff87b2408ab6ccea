import { expect, it } from "vitest";
import { hasScene } from "../../../../client/browser/games/adventure/scene/scene.ts";
import { BUILT_IN, builtInSource } from "../../../../server/games/adventure/worlds/built-in.ts";
import { worldOf } from "../worlds.ts";

it.each(BUILT_IN)(
  "has a picture for every room of %s, and none of its own for another world's",
  (id) => {
    const { title, rooms } = worldOf(builtInSource(id));
    expect(rooms.map(({ name }) => name).filter((name) => !hasScene(title, name))).toEqual([]);
    expect(hasScene("Another world", "Kitchen")).toBe(false);
  },
);
