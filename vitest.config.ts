import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { icons } from "./client/browser/build/icons.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const alias = [
  // The examples import the package by name, and the tests give them its source.
  { find: "guildhall/game", replacement: here("shared/index.ts") },
  { find: /^.*\/workers\/thread-module\.ts$/, replacement: here("tests/support/built-threads.ts") },
];

// Test files share their modules, so that each worker loads and warms up the server once.
const patient = { testTimeout: 60_000, hookTimeout: 60_000, isolate: false, alias };
const slow = {
  alias,
  testTimeout: 180_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        plugins: [icons()],
        test: {
          name: "core",
          include: ["tests/**/*.test.ts"],
          exclude: [
            "tests/browser",
            "tests/games/*/browser",
            "tests/faults",
            "tests/other-browsers",
            "tests/package",
            "tests/postgres",
          ],
          ...patient,
        },
      },
      {
        test: {
          name: "postgres",
          include: [
            "tests/{http,postgres}/**/*.test.ts",
            "tests/games/*/http/**/*.test.ts",
            "tests/released/store.test.ts",
          ],
          // These test nothing of the store.
          exclude: ["tests/http/text.test.ts", "tests/games/*/http/listener.test.ts"],
          globalSetup: "tests/support/postgres-setup.ts",
          ...patient,
        },
      },
      {
        test: {
          name: "browser",
          include: ["tests/{browser,games/*/browser}/**/*.test.ts"],
          ...slow,
          isolate: false,
        },
      },
      { test: { name: "other-browsers", include: ["tests/other-browsers/*.test.ts"], ...slow } },
      {
        test: {
          name: "package",
          include: ["tests/package/**/*.test.ts"],
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
      {
        test: {
          name: "faults",
          include: ["tests/faults/**/*.test.ts"],
          ...slow,
          testTimeout: 900_000,
        },
      },
    ],
    coverage: { include: ["shared/**/*.ts", "server/**/*.ts"] },
  },
});
