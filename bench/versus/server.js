// One contender's server. It tells its parent when it is ready, and answers what it is asked.
import { Session } from "node:inspector/promises";
import { monitorEventLoopDelay } from "node:perf_hooks";

const [name, port, where, only] = process.argv.slice(2);
await (await import(`./contenders/${name}.js`)).serve(Number(port), where, only);

const inspector = new Session();
const delays = monitorEventLoopDelay({ resolution: 5 });
delays.enable();

const ANSWERS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  /** The event loop's longest stop since the last asking. */
  stall() {
    const longest = delays.max / 1e6;
    delays.reset();
    return longest;
  },
  memory() {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heap: heapUsed + external, rss };
  },
  async startProfile() {
    inspector.connect();
    await inspector.post("Profiler.enable");
    return inspector.post("Profiler.start");
  },
  stopProfile: () => inspector.post("Profiler.stop"),
};

process.on("message", async (question) => process.send({ bench: await ANSWERS[question]() }));
process.on("disconnect", () => process.exit());
process.send({ bench: "ready" });
