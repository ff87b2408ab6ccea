// One contender's server. It tells its parent when it is ready, and what it has used whenever asked.
const [name, port, folder] = process.argv.slice(2);
await (await import(`./contenders/${name}.js`)).serve(Number(port), folder);

process.on("message", (wanted) => {
  if (wanted === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ bench: { cpu: user + system, heap: heapUsed + external, rss } });
});
process.on("disconnect", () => process.exit());
process.send({ bench: "ready" });
