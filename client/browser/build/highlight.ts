import { format } from "prettier";
import ts from "typescript";
import type { Token } from "./rule-source.ts";

const PANEL_COLUMNS = 62;

/** Lays code out for a narrow panel, and marks the words that are to be coloured. */
export async function highlight(source: string): Promise<Token[]> {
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

export const parse = (name: string, text: string): ts.SourceFile =>
  ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);

export const isConstant = (name: string): boolean => /^[A-Z][A-Z\d_]+$/.test(name);
