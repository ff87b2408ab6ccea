// Loaded into the server's process, where it answers the benchmark's questions.
import { Session } from "node:inspector/promises";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

const MEMORY_EVERY_MS = 50;

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const inspector = new Session();
  let [before, peak] = [0, 0];
  const noteMemory = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  setInterval(noteMemory, MEMORY_EVERY_MS).unref();

  const answers = {
    async profile() {
      inspector.connect();
      await inspector.post("Profiler.enable");
      return inspector.post("Profiler.start");
    },
    begin() {
      before = peak = process.memoryUsage.rss();
      delays.enable();
      return {};
    },
    end: () => ({ stopMs: delays.max / 1e6, peak: noteMemory(), before }),
    endProfile: () => inspector.post("Profiler.stop"),
  };
  process.on("message", async (question) => process.send(await answers[question]()));
  process.on("disconnect", () => process.exit());
}
