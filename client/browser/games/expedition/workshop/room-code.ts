import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { xml, xmlLanguage, type ElementSpec } from "@codemirror/lang-xml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import {
  ELEMENTS,
  RESOLUTION_WHO,
} from "../../../../../shared/games/expedition/language/vocabulary.ts";

const GRAMMAR: ElementSpec[] = Object.entries(ELEMENTS).map(
  ([name, { about, attributes, children = {} }]) => ({
    name,
    top: name === "room",
    children: Object.keys(children),
    completion: { info: about },
    attributes: Object.entries(attributes).map(([attribute, rule]) => ({
      name: attribute,
      values: rule.is === "word" ? [...rule.words] : undefined,
      completion: { info: rule.about },
    })),
  }),
);

const COLOURS = HighlightStyle.define([
  { tag: [tags.tagName, tags.angleBracket], color: "var(--accent)" },
  { tag: tags.attributeName, color: "var(--gold)" },
  { tag: tags.attributeValue, color: "var(--harm)" },
  { tag: tags.comment, color: "var(--faded)", fontStyle: "italic" },
]);

/** What the editor knows of the room format. */
export const ROOM_LANGUAGE = [
  xml({ elements: GRAMMAR }),
  xmlLanguage.data.of({ autocomplete: completeNames }),
  syntaxHighlighting(COLOURS),
];

/** Completes this room's own choices, in an attribute or between braces. */
function completeNames(context: CompletionContext): CompletionResult | null {
  const before = context.matchBefore(
    /(\b(who|per|chose|before|first|last|most|all)="[^"]*|\{[\w:-]*)$/,
  );
  if (!before) return null;

  const ids = Array.from(
    context.state.doc.toString().matchAll(/<choice\s[^>]*?\bid="([^"]+)"/g),
    ([, id = ""]) => id,
  );
  const names = /^(who|per|\{)/.test(before.text) ? [...ids, ...RESOLUTION_WHO] : ids;
  const word = /[\w-]*$/.exec(before.text)?.[0] ?? "";
  return {
    from: context.pos - word.length,
    options: names.map((label) => ({ label })),
    validFor: /^[\w-]*$/,
  };
}
