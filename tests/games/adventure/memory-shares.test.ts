import { expect, it } from "vitest";
import { MemoryShares } from "../../../server/games/adventure/worlds/memory-shares.ts";

it("refuses a greedy author's worlds first, then large ones, and admits them again as worlds are let go", () => {
  const shares = new MemoryShares();
  const opening = (author, large) => () => shares.refuseIfFull(author, large);

  shares.add("greedy", 32e6);
  expect(opening("greedy", false)).toThrow("this author's worlds");
  expect(opening("other", true)).not.toThrow();

  shares.add("second", 32e6);
  expect(opening("other", true)).toThrow("as this server can hold");
  expect(opening("other", false)).not.toThrow();

  shares.add("greedy", -1e6);
  expect(opening("greedy", true)).not.toThrow();
});
