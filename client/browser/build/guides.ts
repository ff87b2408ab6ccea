import { Marked } from "marked";
import type { Plugin } from "vite";
import { highlight } from "./highlight.ts";
import type { Guide, Token } from "./rule-source.ts";

/** Lets a page import a Markdown file, with its code coloured as in "Show the rule". */
export function guides(): Plugin {
  return {
    name: "guides",
    transform: async (markdown, id) =>
      id.endsWith(".md") ? `export default ${JSON.stringify(await render(markdown))};` : undefined,
  };
}

async function render(markdown: string): Promise<Guide> {
  const marked = new Marked({
    async: true,
    async walkTokens(token) {
      if (token.type !== "code" || typeof token.text !== "string") return;
      const [language, file] = String(token.lang).split(" ");
      if (language !== "ts") return;
      const code = (await highlight(token.text)).map(asHtml).join("");
      const text = `<figure><pre><code>${code}</code></pre><figcaption>${file}</figcaption></figure>`;
      Object.assign(token, { type: "html", text });
    },
  });
  return { title: /^# (.*)/.exec(markdown)?.[1] ?? "", html: await marked.parse(markdown) };
}

function asHtml([text, kind]: Token): string {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return kind ? `<span class="${kind}">${escaped}</span>` : escaped;
}
