import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const IMPURE = "Rules are pure: the server settles the time and the luck.";

export default defineConfig(
  { ignores: ["dist", "coverage", "data"] },
  js.configs.recommended,
  {
    files: ["**/*.js", "**/*.cjs", "tests/**/*.ts", "vitest.config.ts"],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["{bench,cli,client,scripts,server,shared,examples}/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "client/browser/tsconfig.json", "scripts/tsconfig.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      // Fastify tells a hook's style by whether it is async.
      "@typescript-eslint/require-await": "off",
    },
  },
  {
    files: ["shared/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", { name: "Date", message: IMPURE }],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: IMPURE },
      ],
    },
  },
);
