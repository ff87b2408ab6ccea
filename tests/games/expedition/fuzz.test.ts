import { expect, it } from "vitest";
import { inSmallHeap } from "../../support/small-heap.ts";

it("checks and plays damaged rooms of the largest size in a 512 MB heap", async () => {
  const tally = await inSmallHeap(new URL("fuzz.ts", import.meta.url));

  // The script asserts the properties. These show that it came near the limits.
  expect(tally.largestFile).toBeGreaterThan(64_000);
  expect(tally.largestAnswer).toBeGreaterThan(90_000);
  expect(tally.passed).toBeGreaterThan(5);
  expect(tally.tooDear).toBeGreaterThan(1);
  expect(tally.broken).toBeGreaterThan(20);
  expect(tally.rounds).toBeGreaterThan(35);
}, 120_000);
