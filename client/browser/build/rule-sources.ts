import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "prettier";
import ts from "typescript";
import type { Plugin } from "vite";
import type { RuleSources, Token } from "./rule-source.ts";

const MODULE = "virtual:rule-sources";
const RULES_LIBRARY = fileURLToPath(new URL("../../../shared", import.meta.url));
const PANEL_COLUMNS = 62;
const LONGEST_CONSTANT = 160;

/** Takes the code for "Show the rule" from the rules themselves, so that it cannot drift. */
export function ruleSources(): Plugin {
  return {
    name: "rule-sources",
    resolveId: (id) => (id === MODULE ? `\0${id}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}`
        ? `export default ${JSON.stringify(await readRuleSources())};`
        : undefined,
  };
}

/** Every function whose comment has a line `@idea Name: explanation`. */
export async function readRuleSources(): Promise<RuleSources> {
  const files = readdirSync(RULES_LIBRARY, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) =>
      parse(path.replaceAll("\\", "/"), readFileSync(join(RULES_LIBRARY, path), "utf8")),
    );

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

const parse = (name: string, text: string) =>
  ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);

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

const isConstant = (name: string): boolean => /^[A-Z][A-Z\d_]+$/.test(name);

async function highlight(source: string): Promise<Token[]> {
  const text = await format(source, { parser: "typescript", printWidth: PANEL_COLUMNS });
  const tokens: Token[] = [];
  let reached = 0;

  function visit(node: ts.Node): void {
    const kind = kindOf(node);
    if (!kind) return node.getChildren().forEach(visit);
    tokens.push([text.slice(reached, node.getStart())], [node.getText(), kind]);
    reached = node.getEnd();
  }
  visit(parse("rule.ts", text));
  return [...tokens, [text.slice(reached).trimEnd()]];
}

function kindOf(node: ts.Node): Token[1] {
  if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) return "string";
  if (ts.isNumericLiteral(node)) return "number";
  if (ts.isIdentifier(node) && isConstant(node.text)) return "constant";
  const isKeyword =
    node.kind >= ts.SyntaxKind.FirstKeyword && node.kind <= ts.SyntaxKind.LastKeyword;
  return isKeyword ? "keyword" : undefined;
}
