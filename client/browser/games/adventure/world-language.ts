import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const ZORK = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/^\s*(={3,}|-{3,})\s*$/)) return "comment";
    if (stream.sol() && stream.match(/^[A-Z][a-z]+:\s*$/)) return "heading";
    if (stream.sol() && stream.match(/^\[if [^\]]*\]/i)) return "heading";
    if (stream.sol() && stream.match(/^[\w ,]{1,40}(?=[[:=])/)) return "keyword";
    if (stream.match(/^\[[^\]]*\]/)) return "string";
    stream.skipToEnd();
    return null;
  },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.heading, color: "var(--gold)", fontWeight: "700" },
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: tags.string, color: "var(--harm)" },
  { tag: tags.comment, color: "var(--faded)" },
]);

export const WORLD_LANGUAGE = [ZORK, syntaxHighlighting(COLOURS)];
