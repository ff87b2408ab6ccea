import { expect, it } from "vitest";
import { LruCache } from "../../server/platform/lru-cache.ts";

it("drops what was used longest ago to stay within its weight, and always keeps the newest", () => {
  const recent = new LruCache(10);
  const kept = () => ["a", "b", "c", "d"].filter((key) => recent.get(key));
  recent.set("a", 1, 4);
  recent.set("b", 1, 4);
  recent.get("a");
  recent.set("c", 1, 4);
  expect(kept()).toEqual(["a", "c"]);
  recent.set("d", 1, 99);
  expect(kept()).toEqual(["d"]);
});
