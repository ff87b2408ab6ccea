import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { z } from "zod";

// "#package" finds the same file from the sources, from dist/ and from an installed copy.
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve("#package"));
export const VERSION = z.object({ version: z.string() }).parse(require("#package")).version;

/** A module under `server/` for a thread to run. It is the built file even in development: a thread cannot load TypeScript. */
export const builtModule = (path: string): URL =>
  pathToFileURL(join(PACKAGE_ROOT, "dist/server", `${path}.js`));
