import { expect, it } from "vitest";
import { inSmallHeap } from "../../support/small-heap.ts";

it("loads and plays damaged worlds of the largest size in a 512 MB heap", async () => {
  const tally = await inSmallHeap(new URL("fuzz.ts", import.meta.url));

  // The script asserts the properties. These show that it came near the limits.
  expect(tally.largestFile).toBeGreaterThan(850_000);
  expect(tally.largestAnswer).toBeGreaterThan(100_000);
  expect(tally.loaded).toBeGreaterThan(2);
  expect(tally.refused).toBeGreaterThan(2);
  expect(tally.moves).toBeGreaterThan(100);
  expect(tally.cutShort).toBeGreaterThan(5);
}, 120_000);
