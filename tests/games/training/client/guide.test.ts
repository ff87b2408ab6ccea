import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");

it("shows the beginner only code that is in the game, word for word", () => {
  const excerpts = [...read("docs/guides/training.md").matchAll(/```ts ?(.*)\n([^]*?)```/g)];
  expect(excerpts.length).toBeGreaterThan(5);
  for (const [, file, code] of excerpts) expect(read(file), file).toContain(code);
});
