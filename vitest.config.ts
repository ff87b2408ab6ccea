import { defineConfig } from "vitest/config";

const patient = { testTimeout: 60_000, hookTimeout: 60_000 };
const slow = { testTimeout: 180_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "core",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/browser", "tests/faults", "tests/postgres"],
          ...patient,
        },
      },
      {
        test: {
          name: "postgres",
          include: ["tests/{http,postgres}/**/*.test.ts"],
          globalSetup: "tests/support/postgres-setup.ts",
          ...patient,
        },
      },
      { test: { name: "browser", include: ["tests/browser/**/*.test.ts"], ...slow } },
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
