import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { xml, xmlLanguage, type ElementSpec } from "@codemirror/lang-xml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { RoomProblem } from "../../../shared/games/expedition/language/room.ts";
import { ELEMENTS, RESOLUTION_WHO } from "../../../shared/games/expedition/language/vocabulary.ts";

export type CodeEditor = ReturnType<typeof createCodeEditor>;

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

const LOOK = EditorView.theme({
  "&": { maxHeight: "var(--editor-height)", background: "var(--card)", fontSize: "0.82rem" },
  ".cm-scroller": { fontFamily: "var(--code)" },
  ".cm-gutters, .cm-tooltip, .cm-panels": {
    background: "var(--paper)",
    color: "var(--faded)",
    borderColor: "var(--line)",
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#c9963a14" },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  "&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground": {
    background: "#c9963a55",
  },
});

/** The XML editor. It lives in a shadow root, where its styles need no exception from the content security policy. */
export function createCodeEditor(text: string, typed: (text: string) => void) {
  const element = Object.assign(document.createElement("div"), { className: "code-editor" });
  const root = element.attachShadow({ mode: "open" });
  let following = false;

  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      basicSetup,
      xml({ elements: GRAMMAR }),
      xmlLanguage.data.of({ autocomplete: completeNames }),
      syntaxHighlighting(COLOURS),
      lintGutter(),
      LOOK,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The room as XML", tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && !following && typed(state.doc.toString()),
      ),
    ],
  });

  function offsetOf({ line, column }: { line: number; column: number }): number {
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    return Math.min(from + column - 1, to);
  }

  return {
    element,

    /** Follows a change made in the form. Only what differs is replaced, so the view stays where it is. */
    follow(next: string): void {
      const now = view.state.doc.toString();
      const shortest = Math.min(now.length, next.length);
      let [start, end] = [0, 0];
      while (start < shortest && now[start] === next[start]) start++;
      while (end < shortest - start && now.at(-end - 1) === next.at(-end - 1)) end++;

      following = true;
      view.dispatch({
        changes: {
          from: start,
          to: now.length - end,
          insert: next.slice(start, next.length - end),
        },
      });
      following = false;
    },

    mark(problems: RoomProblem[]): void {
      const marks = problems.map(({ severity, message, ...place }) => {
        const from = offsetOf(place);
        const word = /^[^\s>]*/.exec(view.state.sliceDoc(from, from + 40))?.[0] ?? "";
        return { from, to: from + word.length, severity, message };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },

    goTo(place: { line: number; column: number }): void {
      view.dispatch({ selection: { anchor: offsetOf(place) }, scrollIntoView: true });
      view.focus();
    },

    destroy: () => view.destroy(),
  };
}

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
