import { afterEach, expect, it, vi } from "vitest";
import { Solver } from "../../../server/games/adventure/worlds/solver.ts";

afterEach(() => void vi.useRealTimers());

/** Each text begins with the number of slices that it takes. */
function solverWithLog() {
  const slices = [];
  const solver = new Solver(async ({ source }) => {
    slices.push(source);
    const done = slices.filter((one) => one === source).length >= parseInt(source);
    return done ? { status: "winnable", commands: [source] } : undefined;
  });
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
  const solver = new Solver(run);
  await expect(solver.solve("a")).rejects.toThrow("Gone.");
  expect(await solver.solve("a")).toEqual({ status: "unknown" });
});
