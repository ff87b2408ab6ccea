import { expect, it } from "vitest";
import { parseFileJson } from "../../server/platform/file-json.ts";

const read = (body) => parseFileJson(Buffer.from(JSON.stringify(body)));

it("reads a file with any number of marks in it, and refuses as many values outside it", () => {
  const source = '{[",\\'.repeat(5000);
  expect(read({ source })).toEqual({ source });
  expect(() => read({ source, more: Array(2000).fill(0) })).toThrow("too many values");
});
