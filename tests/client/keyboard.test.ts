import { once } from "node:events";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { fakeTerminal } from "../support/terminal.ts";

const WALKING = { hotkeys: { w: "forward", d: "right", up: "forward" } };

/** Types while a story is told, which ends only when it is hurried. */
function typeDuringStory({ keyboard, type }, keys) {
  return keyboard.skippable((hurry) => Promise.all([once(hurry, "abort"), type(keys)]));
}

async function answers(keyboard, count, typing) {
  const lines = [];
  while (lines.length < count) lines.push((await keyboard.ask("> ", undefined, typing)).line);
  return lines;
}

it("keeps lines that are pasted at a question, or typed between two, across a story and its pause", async () => {
  const { keyboard, type } = fakeTerminal();
  const first = keyboard.ask("> ");
  await type("1\r\n2\r");
  await type("take lamq\u007fp\r");

  expect(await first).toEqual({ line: "1" });
  await keyboard.skippable(async (hurry) => expect(hurry.aborted).toBe(true));
  await keyboard.pause("(Enter) ");
  expect(await answers(keyboard, 2)).toEqual(["2", "take lamp"]);
});

it("keeps a sentence that hurries the story, but not an Enter or a space alone", async () => {
  const terminal = fakeTerminal();
  await typeDuringStory(terminal, "\r \rt hello little friend\r\r");
  expect(await answers(terminal.keyboard, 1)).toEqual(["t hello little friend"]);

  const next = terminal.keyboard.ask("> ");
  await terminal.type("b\r");
  expect(await next).toEqual({ line: "b" });
});

it("keeps a line that is typed at a pause", async () => {
  const { keyboard, type } = fakeTerminal();
  await Promise.all([keyboard.pause("(Enter) "), type("2\r3\r")]);
  expect(await answers(keyboard, 2)).toEqual(["2", "3"]);
});

it("takes every step that is typed ahead, and speaks none that a fight has cut off", async () => {
  const { keyboard, type } = fakeTerminal();
  await type("wd\u001b[Awww");
  expect(await answers(keyboard, 3, WALKING)).toEqual(["forward", "right", "forward"]);

  const inFight = keyboard.ask("> ");
  await type("f\r");
  expect(await inFight).toEqual({ line: "f" });
});

it("does not walk by the letters of a sentence that a fight's end has cut off", async () => {
  const terminal = fakeTerminal();
  await typeDuringStory(terminal, "wait, do not go\r");
  expect(await answers(terminal.keyboard, 1, WALKING)).toEqual(["wait, do not go"]);
});

it("keeps half a line through an interruption", async () => {
  const terminal = fakeTerminal();
  const update = new AbortController();
  const asking = terminal.keyboard.ask("> ", update.signal);
  await terminal.type("good");
  update.abort();
  expect(await asking).toBe("interrupted");

  await typeDuringStory(terminal, " dog\r");
  expect(await answers(terminal.keyboard, 1, WALKING)).toEqual(["good dog"]);
});

it("ends at Ctrl-C, at a question or during a story", async () => {
  const [asked, told] = [fakeTerminal(), fakeTerminal()];
  const asking = asked.keyboard.ask("> ");
  await asked.type("\u0003");
  await typeDuringStory(told, "\u0003");
  expect([await asking, await told.keyboard.ask("> ")]).toEqual(["ended", "ended"]);
});

it("neither shows a password nor keeps it for the Up key", async () => {
  const { keyboard, type, printed } = fakeTerminal();
  const secret = keyboard.askSecret("Password: ");
  await type("open sesamx\u007fe\r");
  expect(await secret).toEqual({ line: "open sesame" });

  const next = keyboard.ask("> ");
  await type("\u001b[Alook\r");
  expect(await next).toEqual({ line: "look" });
  expect(printed()).toMatch(/^Password: \n/);
  expect(printed()).not.toContain("open");
});

it("goes on from a pause at a space", async () => {
  const { keyboard, type } = fakeTerminal();
  await Promise.all([keyboard.pause("(more) "), type(" 2\r")]);
  expect(await answers(keyboard, 1)).toEqual(["2"]);
});

describe("a letter that is also a step", () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] }));
  afterEach(() => vi.useRealTimers());

  /** Types these keys with this many milliseconds after each, at one question. */
  async function answerTo({ keyboard, type }, keys, gap, typing) {
    const asking = keyboard.ask("> ", undefined, typing);
    for (const key of keys) {
      await type(key);
      vi.advanceTimersByTime(gap);
    }
    return (await asking).line;
  }

  it.each(["wait, can we go back", "drink it", "we", "dwarf"])("begins %s", async (line) => {
    expect(await answerTo(fakeTerminal(), `${line}\r`, 200, WALKING)).toBe(line);
  });

  it("walks when nothing follows, and then without delay until the player stops", async () => {
    const terminal = fakeTerminal();
    expect(await answerTo(terminal, "w", 350, WALKING)).toBe("forward");
    expect(await answerTo(terminal, "d", 0, WALKING)).toBe("right");
    vi.advanceTimersByTime(1200);
    expect(await answerTo(terminal, "what\r", 100, WALKING)).toBe("what");
  });

  it.each(["ww", "w\r", "w/"])("walks at once by %j", async (keys) => {
    expect(await answerTo(fakeTerminal(), keys, 0, WALKING)).toBe("forward");
  });

  it.each([
    ["www4\r", "4"],
    ["w4\r", "4"],
    ["well met\r", "well met"],
  ])("is dropped from %j as a fight begins, unless it begins a word", async (keys, line) => {
    const terminal = fakeTerminal();
    await answerTo(terminal, "w", 350, WALKING);
    expect(await answerTo(terminal, keys, 300)).toBe(line);
  });
});
