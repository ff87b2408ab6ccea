// Holds the import rule: those in .dependency-cruiser.cjs, and that no folders import each other.
import { dirname } from "node:path/posix";
import { cruise, format } from "dependency-cruiser";
import config from "../.dependency-cruiser.cjs";

const { output } = await cruise(["cli", "client", "server", "shared"], {
  ...config.options,
  ruleSet: { forbidden: config.forbidden },
  validate: true,
});
const report = await format(output, { outputType: "err" });
console.log(report.output.trim());

const loop = findLoop(importsByFolder(output.modules));
if (loop) console.log(`These folders import each other:\n  ${loop.join("\n  ")}`);
process.exitCode = loop ? 1 : report.exitCode;

/** For each folder, the folders that its own files import, each with one import that shows it. */
function importsByFolder(modules) {
  const folders = new Map();
  for (const { source, dependencies } of modules) {
    const from = dirname(source);
    if (!folders.has(from)) folders.set(from, new Map());
    for (const { resolved, followable } of dependencies) {
      if (followable && dirname(resolved) !== from)
        folders.get(from).set(dirname(resolved), `${source} imports ${resolved}`);
    }
  }
  return folders;
}

/** The imports that lead from some folder back to itself. */
function findLoop(folders) {
  const cleared = new Set();
  function search(folder, path) {
    const start = path.findIndex((step) => step.folder === folder);
    if (start >= 0) return path.slice(start).map(({ shown }) => shown);
    if (cleared.has(folder)) return undefined;

    for (const [next, shown] of folders.get(folder) ?? []) {
      const loop = search(next, [...path, { folder, shown }]);
      if (loop) return loop;
    }
    cleared.add(folder);
    return undefined;
  }
  return [...folders.keys()].map((folder) => search(folder, [])).find(Boolean);
}
