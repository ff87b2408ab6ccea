import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each folder that `npm run freeze` has made. */
export const RELEASES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const read = (file) => readFileSync(join(import.meta.dirname, name, file), "utf8");
    return { name, read, catRoute: read("cat-route.txt").trim().split("\n") };
  });
