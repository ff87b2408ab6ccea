// Stands in for the server's own module. The tests build first, and a thread that starts from the build
// need not compile its TypeScript, which would take about a second for each.
import { threadModule as besideCaller } from "../../server/platform/workers/thread-module.ts?own";

const [SOURCE, BUILD] = ["../../server/", "../../dist/server/"].map(
  (path) => new URL(path, import.meta.url).href,
);

export const threadModule = (caller, name) =>
  besideCaller(
    caller.startsWith(SOURCE) ? caller.replace(SOURCE, BUILD).replace(/ts$/, "js") : caller,
    name,
  );
