import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../platform/package.ts";
import { hashOfDocument } from "../platform/store/documents.ts";

const FILE = join(PACKAGE_ROOT, "dist", "precomputed.json");

let byHash: Record<string, unknown> | undefined;

/** Simulating and solving the shipped content takes seconds, so the build does it in place of a first start. */
export function precomputed<Result>(source: string, compute: (source: string) => Result): Result {
  byHash ??= existsSync(FILE)
    ? (JSON.parse(readFileSync(FILE, "utf8")) as Record<string, unknown>)
    : {};
  return (byHash[hashOfDocument(source)] ??= compute(source)) as Result;
}

export function savePrecomputed(): void {
  writeFileSync(FILE, JSON.stringify(byHash ?? {}));
}
