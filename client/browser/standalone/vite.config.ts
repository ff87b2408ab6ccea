// Builds one game's site for `guildhall export`. The mode is the game's id: see scripts/build.js.
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { guides } from "../build/guides.ts";
import { icons } from "../build/icons.ts";
import { ruleSources } from "../build/rule-sources.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode: game }) => ({
  base: "./",
  plugins: [onlyGame(game), icons(), ruleSources(game), guides()],
  build: {
    outDir: here(`../../../dist/sites/${game}`),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      input: here(`../games/${game}/standalone.ts`),
      checks: { bundlerTimings: false },
      transform: { define: { "import.meta": "{}" } },
      output: {
        // A plain script also runs from a page that is opened as a file, which a module does not.
        format: "iife",
        entryFileNames: "game.js",
        assetFileNames: "[name][extname]",
        // "Show the rule" finds a rule by its function's name.
        keepNames: true,
      },
    },
  },
}));

/** Narrows the registry's search of the games' folders to one. */
const onlyGame = (game: string): Plugin => ({
  name: "only-game",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/games/registry.ts") ? code.replaceAll('"./*/', `"./${game}/`) : undefined,
});
