import { createRequire } from "node:module";
import { dirname } from "node:path";
import { z } from "zod";

// "#package" finds the same file from the sources, from dist/ and from an installed copy.
const require = createRequire(import.meta.url);

export const PACKAGE_ROOT = dirname(require.resolve("#package"));
export const VERSION = z.object({ version: z.string() }).parse(require("#package")).version;
