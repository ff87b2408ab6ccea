import { fileURLToPath } from "node:url";
import sharp from "sharp";
import type { Plugin } from "vite";

const ICON = fileURLToPath(new URL("../art/app-icon.svg", import.meta.url));
const SIZES = { apple: 180, manifest: [192, 512] };
const WOOD = "#241a12";

/** Adds the manifest and the icons with which a phone puts the site on its home screen. */
export function installable(): Plugin {
  const links: { rel: string; href: string }[] = [];

  return {
    name: "installable",
    apply: "build",
    async renderStart() {
      const emit = (name: string, source: string | Uint8Array) =>
        `/${this.getFileName(this.emitFile({ type: "asset", name, source }))}`;
      const iconOf = async (size: number) =>
        emit(`icon-${size}.png`, await sharp(ICON).resize(size).png().toBuffer());

      const icons = [];
      for (const size of SIZES.manifest) {
        const icon = { src: await iconOf(size), sizes: `${size}x${size}`, type: "image/png" };
        icons.push(icon, { ...icon, purpose: "maskable" });
      }
      const manifest = {
        id: "/",
        name: "Guildhall",
        description: "Story games that friends play together",
        start_url: "/",
        scope: "/",
        display: "standalone",
        theme_color: WOOD,
        background_color: WOOD,
        icons,
      };
      links.push(
        { rel: "manifest", href: emit("guildhall.webmanifest", JSON.stringify(manifest)) },
        { rel: "apple-touch-icon", href: await iconOf(SIZES.apple) },
      );
    },
    transformIndexHtml: () => [
      ...links.map((attrs) => ({ tag: "link", attrs, injectTo: "head" as const })),
      { tag: "meta", attrs: { name: "theme-color", content: WOOD }, injectTo: "head" },
    ],
  };
}
