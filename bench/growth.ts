import { GCProfiler, getHeapStatistics } from "node:v8";

/** Some work, ready to be run again and again, and the size of what it is given. */
export interface Task {
  bytes: number;
  run(): unknown;
}

/** Makes the task at a share of the limits. */
export type Shape = (scale: number) => Task;

const ROUNDS = 5;
/** Noise and caches move a ratio by this much. Quadratic work would be ten times over. */
const SLACK = 2;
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
    const isLinear =
      Math.max(growth("ms"), growth("mb")) <= SLACK * Math.max(10, large.bytes / small.bytes);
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
  const times = Array.from({ length: ROUNDS }, () => {
    const began = process.cpuUsage();
    task.run();
    const { user, system } = process.cpuUsage(began);
    return (user + system) / 1e3;
  });
  return { ms: Math.min(...times), mb: allocatedBy(task) / 1e6 };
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
