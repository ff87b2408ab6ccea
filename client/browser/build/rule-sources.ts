import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import type { Plugin } from "vite";
import { highlight, isConstant, parse } from "./highlight.ts";
import type { RuleSources } from "./rule-source.ts";

const MODULE = "virtual:rule-sources";
const RULES_LIBRARY = fileURLToPath(new URL("../../../shared", import.meta.url));
const LONGEST_CONSTANT = 160;

/** Takes the code for "Show the rule" from the rules themselves, so that it cannot drift. */
export function ruleSources(game?: string): Plugin {
  return {
    name: "rule-sources",
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(await readRuleSources(game))};`
        : undefined,
  };
}

/** Every function whose comment has a line `@idea Name: explanation`. With a `game`, other games' are left out. */
export async function readRuleSources(game?: string): Promise<RuleSources> {
  const files = readdirSync(RULES_LIBRARY, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts"))
    .filter((path) => !game || !path.startsWith("games/") || path.startsWith(`games/${game}/`))
    .map((path) => parse(path, readFileSync(join(RULES_LIBRARY, path), "utf8")));

  const sources: RuleSources = {};
  for (const file of files) {
    const folder = folderOf(file);
    const constants = files.filter((other) => folderOf(other) === folder).flatMap(constantsIn);

    for (const rule of file.statements.filter(ts.isFunctionDeclaration)) {
      const tag = ts.getJSDocTags(rule).find(({ tagName }) => tagName.text === "idea");
      const comment = ts.getTextOfJSDocComment(tag?.comment)?.replace(/\s+/g, " ") ?? "";
      const [, idea, explanation] = /^(.+?): (.+)$/.exec(comment) ?? [];
      if (!idea || !explanation) continue;

      const words = new Set(rule.getText().match(/\w+/g));
      const used = constants.filter(({ name }) => words.has(name)).map(({ text }) => text);
      const code = await highlight([used.join("\n"), rule.getText()].join("\n\n"));
      sources[`${folder}/${rule.name?.text}`] = {
        idea,
        explanation,
        file: `shared/${file.fileName}`,
        code,
      };
    }
  }
  return sources;
}

const folderOf = ({ fileName }: ts.SourceFile) => fileName.replace(/^games\//, "").split("/")[0];

function constantsIn(file: ts.SourceFile) {
  return file.statements
    .filter(ts.isVariableStatement)
    .map((statement) => ({
      name: statement.declarationList.declarations[0]?.name.getText() ?? "",
      text: statement.getText(),
    }))
    .filter(({ name, text }) => isConstant(name) && text.length <= LONGEST_CONSTANT);
}
