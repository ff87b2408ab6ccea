// One contender's server. It tells its parent when it is ready, and answers what it is asked.
import { Session } from "node:inspector/promises";

const [name, port, where] = process.argv.slice(2);
await (await import(`./contenders/${name}.js`)).serve(Number(port), where);

const inspector = new Session();

const ANSWERS = {
  cpu() {
    const { user, system } = process.cpuUsage();
    return user + system;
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
