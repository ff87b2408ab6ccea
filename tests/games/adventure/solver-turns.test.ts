import { afterEach, expect, it, vi } from "vitest";
import { Solver } from "../../../server/games/adventure/worlds/solver.ts";

afterEach(() => void vi.useRealTimers());

const LIMITS = { each: 5, all: 6 };

/** Each text begins with the number of slices that it takes. */
function solverWithLog() {
  const slices = [];
  const solver = new Solver(async ({ source }) => {
    slices.push(source);
    const done = slices.filter((one) => one === source).length >= parseInt(source);
    return done ? { status: "winnable", commands: [source] } : undefined;
  }, LIMITS);
  return { solver, slices };
}

it("searches a text once, however often and in whatever way it is asked about", async () => {
  const { solver, slices } = solverWithLog();
  expect(solver.ask("3 hard")).toBeUndefined();
  await Promise.all([solver.solve("3 hard"), solver.solve("3 hard")]);
  await solver.solve("3 hard");

  expect(solver.ask("3 hard")).toEqual({ status: "winnable", commands: ["3 hard"] });
  expect(slices).toHaveLength(3);
});

it("lets a small world go ahead of a hard one that came first", async () => {
  const { solver, slices } = solverWithLog();
  await Promise.all([solver.solve("4 hard"), solver.solve("1 easy")]);
  expect(slices).toEqual(["4 hard", "1 easy", "4 hard", "4 hard", "4 hard"]);
});

it("gives a caller with one world as many slices as a caller with three", async () => {
  const { solver, slices } = solverWithLog();
  const floods = ["2 a", "2 b", "2 c"].map((text) => solver.solve(text, "flood"));
  await Promise.all([...floods, solver.solve("2 mine", "pip")]);
  expect(slices).toEqual(["2 a", "2 mine", "2 b", "2 mine", "2 c", "2 a", "2 b", "2 c"]);
});

it("refuses one caller's sixth search, and not another caller's first", async () => {
  const { solver } = solverWithLog();
  const five = ["a", "b", "c", "d", "e"].map((text) => solver.solve(`2 ${text}`, "flood"));
  const [sixth, other, beyond] = await Promise.allSettled([
    solver.solve("2 f", "flood"),
    solver.solve("2 g", "pip"),
    solver.solve("2 h", "mo"),
    ...five,
  ]);
  expect(sixth.reason.body).toMatchObject({ status: 429, code: "rate_limited" });
  expect(other.value.status).toBe("winnable");
  expect(beyond.reason.body).toMatchObject({ status: 503, code: "workshop_busy" });
});

it("gives up on a search after 500 slices, and does not begin it again", async () => {
  const { solver, slices } = solverWithLog();
  expect(await solver.solve("9999 endless")).toEqual({ status: "unknown" });
  expect(solver.ask("9999 endless")).toEqual({ status: "unknown" });
  expect(slices).toHaveLength(500);
});

it("leaves texts that were typed over until last, and gives up all but three of them", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { solver, slices } = solverWithLog();
  for (const text of ["9 a", "1 b", "1 c", "1 d", "1 e"]) {
    solver.ask(text);
    vi.setSystemTime(Date.now() + 5000);
  }
  await solver.solve("2 now");
  await vi.waitFor(() => expect(slices).toEqual(["9 a", "2 now", "2 now", "1 e", "1 d", "1 c"]));
});

it("passes on a failure, and tries that text afresh next time", async () => {
  const run = vi
    .fn()
    .mockRejectedValueOnce(new Error("Gone."))
    .mockResolvedValue({ status: "unknown" });
  const solver = new Solver(run, LIMITS);
  await expect(solver.solve("a")).rejects.toThrow("Gone.");
  expect(await solver.solve("a")).toEqual({ status: "unknown" });
});
