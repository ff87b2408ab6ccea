import { GCProfiler, getHeapStatistics } from "node:v8";

/** Some work, ready to be run again and again, and the size of what it is given. */
export interface Task {
  bytes: number;
  run: () => unknown;
}

/** Makes the task at a share of the limits. */
export type Shape = (scale: number) => Task;

/** A quick task is run more often, so that it is timed as compiled code. */
const ROUNDS = { fewest: 4, most: 30, withinMs: 400 };
/**
 * How far a cost's growth may exceed its input's. Quadratic work would be ten times over. Time needs more
 * slack, since only the large input's objects live long enough for the collector to copy them.
 */
const SLACK = { ms: 3, mb: 1.5 };
/** A figure below these is too small to take a ratio from. */
const SMALLEST = { ms: 1, mb: 1 };

/** Prints each shape's cost at a tenth of the limits and at the limits. The exit code says if any outgrew its input. */
export function showGrowth(title: string, shapes: Record<string, Shape>): void {
  const rows = Object.entries(shapes).map(([name, shape]) => {
    const [small, large] = [shape(0.1), shape(1)];
    // The large one goes first, so that both run on compiled code.
    const [high, low] = [costOf(large), costOf(small)];
    const growth = (measure: "ms" | "mb") =>
      high[measure] / Math.max(low[measure], SMALLEST[measure]);
    const inputGrowth = Math.max(10, large.bytes / small.bytes);
    const isLinear =
      growth("ms") <= SLACK.ms * inputGrowth && growth("mb") <= SLACK.mb * inputGrowth;
    if (!isLinear) process.exitCode = 1;

    const both = (one: number, other: number) => `${one.toFixed(1)} → ${other.toFixed(1)}`;
    const figures = {
      "input, KB": both(small.bytes / 1e3, large.bytes / 1e3),
      "CPU, ms": both(low.ms, high.ms),
      "allocated, MB": both(low.mb, high.mb),
      linear: isLinear,
    };
    return [name, figures] as const;
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
}

function costOf(task: Task): { ms: number; mb: number } {
  const times: number[] = [];
  for (let total = 0; times.length < (total < ROUNDS.withinMs ? ROUNDS.most : ROUNDS.fewest);) {
    const ms = timeOf(task);
    times.push(ms);
    total += ms;
  }
  return { ms: Math.min(...times), mb: allocatedBy(task) / 1e6 };
}

/** The process's CPU time counts its other threads, and the clock counts other processes. The less of the two is nearer. */
function timeOf(task: Task): number {
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  task.run();
  const { user, system } = process.cpuUsage(cpu);
  return Math.min((user + system) / 1e3, performance.now() - clock);
}

/** All that it allocates, kept or not, which its peak cannot exceed. */
function allocatedBy(task: Task): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  task.run();
  const grown = getHeapStatistics().used_heap_size - before;
  return profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      grown,
    );
}
