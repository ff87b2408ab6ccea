import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const docs = new URL("../../docs/", import.meta.url);
const pages = ["../README.md", ...readdirSync(docs, { recursive: true })].filter((name) =>
  name.endsWith(".md"),
);

const anchorOf = (heading) =>
  `#${heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-")}`;

function leadsSomewhere(target) {
  if (!existsSync(target)) return false;
  if (!target.hash) return true;
  const headings = readFileSync(target, "utf8").match(/(?<=^#+ ).*/gm);
  return headings.map(anchorOf).includes(target.hash);
}

it.each(pages)("has no dead link in %s", (name) => {
  const page = new URL(name, docs);
  const links = readFileSync(page, "utf8").match(/(?<=\]\(|<img src=")(?!https?:)[^)"]+/g) ?? [];
  expect(links.filter((link) => !leadsSomewhere(new URL(link, page)))).toEqual([]);
});
