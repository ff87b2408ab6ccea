import fc from "fast-check";
import { expect, it } from "vitest";
import { copyOf } from "../../shared/engine/copy.ts";

it("copies any JSON", () => {
  const copies = fc.property(fc.jsonValue(), (data) => {
    expect(JSON.stringify(copyOf(data))).toBe(JSON.stringify(data));
  });
  fc.assert(copies, { seed: 1 });
});

it("shares no object with the original, and drops what the store would drop", () => {
  const original = { pack: [{ name: "rope", knot: undefined }], foe: null };
  const copy = copyOf(original);
  expect(copy).toStrictEqual({ pack: [{ name: "rope" }], foe: null });

  copy.pack[0].name = "string";
  expect(original.pack[0].name).toBe("rope");
});
