import { createRequire } from "node:module";
import type { IconifyJSON } from "@iconify-json/game-icons";
import type { Plugin } from "vite";

/** Lets `import bat from "icon:bat"` bring in that one icon, and none of the other four thousand. */
export function icons(): Plugin {
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconifyJSON;

  return {
    name: "icons",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith("\0icon:")) return undefined;
      const name = id.slice("\0icon:".length);
      const outlines = set.icons[name]?.body.match(/(?<= d=")[^"]+/g);
      if (!outlines) throw new Error(`There is no game icon called "${name}".`);
      return `export default ${JSON.stringify(outlines.join(" "))};`;
    },
  };
}
