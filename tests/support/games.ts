import { z } from "zod";

/** A game with no view code that never ends, to reach what the Training Dungeon cannot. */
export const counting = {
  id: "counting",
  title: "Counting",
  blurb: "It goes up.",
  seats: { min: 1, max: 1 },
  version: 1,
  options: z.strictObject({}),
  start: () => ({ count: 0 }),
  choices: () => [
    { id: "add", key: "a", label: "Add", input: { kind: "amount", min: 1, max: 500 } },
    { id: "shout", key: "s", label: "Shout" },
    { id: "whisper", key: "w", label: "Whisper" },
    { id: "break", key: "b", label: "Break" },
  ],
  awaited: () => true,
  act(state, { choice, amount = 1, seat }, table) {
    for (let step = 0; step < amount; step++) {
      state.count += 1;
      const text = choice === "shout" ? "!".repeat(500_000) : `Count ${state.count}.`;
      table.tell(text, choice === "whisper" ? [seat] : undefined);
    }
    if (choice === "break") throw new Error("a secret stack trace");
    return state;
  },
  view: (state) => state,
  result: () => null,
  bot: (_state, seat) => ({ seat, choice: "whisper" }),
};

/** What every test server offers besides the built-in games. */
export const FIXTURE_GAMES = [counting];
