import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { guides } from "./build/guides.ts";
import { icons } from "./build/icons.ts";
import { installable } from "./build/installable.ts";
import { ruleSources } from "./build/rule-sources.ts";

const SERVER = `http://127.0.0.1:${process.env.PORT || 3000}`;

export default defineConfig({
  plugins: [icons(), ruleSources(), guides(), installable(), compress()],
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
      // Anything that is not a file goes to the server, so a game's own routes need no entry here.
      "^/([a-z][^.?]*|openapi\\.json|docs/.*)(\\?.*)?$": {
        target: SERVER,
        ws: true,
        // A browser that asks for a page gets the client from here, with hot reloading.
        bypass: ({ url = "", headers }) =>
          headers.accept?.includes("text/html") && !/^\/(docs|openapi)/.test(url)
            ? "/index.html"
            : undefined,
      },
    },
  },
});
