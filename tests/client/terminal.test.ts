import { afterEach, expect, it, vi } from "vitest";
import { parseLine } from "../../client/terminal/parse-line.ts";
import { createScreen } from "../../client/terminal/io/screen.ts";

afterEach(() => vi.unstubAllEnvs());

function printed(draw) {
  let text = "";
  draw(createScreen({ write: (more) => (text += more), hasColors: () => true }));
  return text;
}

it("strips control codes from whatever it prints, and obeys NO_COLOR", () => {
  vi.stubEnv("NO_COLOR", "1");
  expect(printed((screen) => screen.line("a\u001b[2Jb\u009b\r", ["\u0007c\u202e", "red"]))).toBe(
    "a[2Jbc\n",
  );
});

const lock = {
  id: "code",
  key: "1",
  label: "Set the levers",
  input: { kind: "text", suggestions: [] },
};

it.each([
  ["101", { action: { choice: "code", text: "101" } }],
  ["1 0 1", { action: { choice: "code", text: "1 0 1" } }],
  ["CODE 1 0 1", { action: { choice: "code", text: "1 0 1" } }],
  ["1", { incomplete: lock }],
  ["set the levers", { incomplete: lock }],
])("reads %j at the lock", (line, reading) => {
  expect(parseLine(line, [lock])).toEqual(reading);
});

it.each([
  ["Yes, let's go", { choice: "yes" }],
  ["no thanks", { choice: "no" }],
  ["no problem", { choice: "talk", text: "no problem" }],
  ["yesterday was fun", { choice: "talk", text: "yesterday was fun" }],
])("reads %j at a question", (line, action) => {
  const answers = ["yes", "no"].map((id) => ({ id, key: id[0], label: `Say ${id}` }));
  expect(parseLine(line, [...answers, { ...lock, id: "talk" }])).toEqual({ action });
});

it("does not speak a slip of the finger", () => {
  const talk = { ...lock, id: "talk", key: "t" };
  const lines = ["w", "hi"].map((line) => parseLine(line, [talk], /^\w$/));
  expect(lines).toEqual([{ slip: "w" }, { action: { choice: "talk", text: "hi" } }]);
});

it("keeps a long line's indent as it wraps", () => {
  let text = "";
  const screen = createScreen({ write: (more) => (text += more), isTTY: true, columns: 24 });
  screen.line("    one two three four five six");
  expect(text).toBe("    one two three four\n    five six\n");
});
