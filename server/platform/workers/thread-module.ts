import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

/** A module for a worker thread to run, and the flags that let Node load it. */
export interface ThreadModule {
  url: URL;
  execArgv: string[];
}

/**
 * The module called `name` beside the caller, whose `import.meta.url` is `caller`. A caller that runs
 * from its TypeScript source gets the source, so that development never runs a stale build.
 */
export function threadModule(caller: string, name: string): ThreadModule {
  const extension = extname(new URL(caller).pathname);
  const url = new URL(`./${name}${extension}`, caller);
  return { url, execArgv: extension === ".ts" ? ["--import", typeScriptLoader()] : [] };
}

/** A thread does not inherit its parent's loader, so it registers one of its own. */
function typeScriptLoader(): string {
  const api = pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm/api"));
  const source = `import { register } from "${api.href.replace(/cjs$/, "mjs")}"; register();`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
