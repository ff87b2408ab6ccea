import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { icons } from "./build/icons.ts";
import { ruleSources } from "./build/rule-sources.ts";

const SERVER = `http://127.0.0.1:${process.env.PORT || 3000}`;

export default defineConfig({
  plugins: [icons(), ruleSources(), compress()],
  // Fonts stay files: the content security policy allows none as data.
  build: {
    outDir: "../../dist/browser",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    proxy: {
      "^/(games|sessions|rooms|worlds|listen|admin|leaderboards|dungeons|players|me|login|logout|docs|openapi.json)(/[^.]*|\\?.*)?$":
        {
          target: SERVER,
          ws: true,
        },
    },
  },
});
