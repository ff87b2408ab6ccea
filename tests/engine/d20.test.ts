import { expect, it } from "vitest";
import { modifier } from "../../shared/rules/abilities.ts";
import { odds, succeeds } from "../../shared/rules/d20.ts";

const showing = (face) => ({ dice: { roll: () => face }, tell() {} });

it("rounds a modifier down", () => {
  expect([3, 8, 9, 10, 11, 15, 18].map(modifier)).toEqual([-4, -1, -1, 0, 0, 2, 4]);
});

it("gives as odds exactly the share of faces that succeed", () => {
  const faces = Array.from({ length: 20 }, (_face, index) => index + 1);
  for (let target = -5; target <= 30; target++) {
    for (const bonus of [-4, 0, 3]) {
      const attempt = { label: "Test", modifier: bonus, target };
      expect(odds(attempt)).toBe(
        faces.filter((face) => succeeds(attempt, showing(face))).length / 20,
      );
    }
  }
});

it("makes nothing special of a natural 1 or 20", () => {
  expect(succeeds({ label: "Test", modifier: 4, target: 5 }, showing(1))).toBe(true);
  expect(succeeds({ label: "Test", modifier: 0, target: 21 }, showing(20))).toBe(false);
});
