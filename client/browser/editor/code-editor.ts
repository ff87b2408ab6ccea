import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { basicSetup } from "codemirror";

interface Kind {
  label: string;
  language: Extension;
}

export interface Mark {
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
}

const LOOK = EditorView.theme({
  "&": { maxHeight: "var(--editor-height)", background: "var(--card)", fontSize: "0.82rem" },
  ".cm-scroller": { fontFamily: "var(--code)" },
  ".cm-gutters, .cm-tooltip, .cm-panels": {
    background: "var(--paper)",
    color: "var(--faded)",
    borderColor: "var(--line)",
  },
  ".cm-activeLine, .cm-activeLineGutter": { background: "#c9963a14" },
  "@media (width < 30rem)": { ".cm-gutter.cm-foldGutter": { display: "none !important" } },
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  "&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground": {
    background: "#c9963a55",
  },
});

export type CodeEditor = ReturnType<typeof createCodeEditor>;

/**
 * The text editor. Its history is the page's undo, since it follows every change that is made elsewhere.
 * It lives in a shadow root, where its styles need no exception from the content security policy.
 */
export function createCodeEditor(
  text: string,
  { label, language }: Kind,
  typed: (text: string) => void,
) {
  const element = Object.assign(document.createElement("div"), { className: "code-editor" });
  const root = element.attachShadow({ mode: "open" });
  let following = false;

  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      basicSetup,
      language,
      lintGutter(),
      LOOK,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => {
        // CodeMirror takes no new marks in the middle of its own update.
        if (docChanged && !following) queueMicrotask(() => typed(view.state.doc.toString()));
      }),
    ],
  });

  function offsetOf({ line, column }: { line: number; column: number }): number {
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    return Math.min(from + column - 1, to);
  }

  return {
    element,

    /** Follows a change made elsewhere. Only what differs is replaced, so the view stays where it is. */
    follow(changed: string): void {
      const next = changed.replace(/\r\n?/g, "\n");
      const now = view.state.doc.toString();
      if (next === now) return;
      const shortest = Math.min(now.length, next.length);
      let [start, end] = [0, 0];
      while (start < shortest && now[start] === next[start]) start++;
      while (end < shortest - start && now.at(-end - 1) === next.at(-end - 1)) end++;

      const insert = next.slice(start, next.length - end);
      const to = now.length - end;
      const isKeystroke = insert.length <= 1 && to - start <= 1;

      following = true;
      view.dispatch({
        changes: { from: start, to, insert },
        annotations: isKeystroke ? [] : isolateHistory.of("full"),
      });
      following = false;
    },

    mark(problems: Mark[]): void {
      const marks = problems.map(({ severity, message, ...place }) => {
        const from = offsetOf(place);
        const word = /^[^\s>]*/.exec(view.state.sliceDoc(from, from + 40))?.[0] ?? "";
        return { from, to: from + word.length, severity, message };
      });
      view.dispatch(setDiagnostics(view.state, marks));
    },

    goTo: (place: { line: number; column: number }): void => {
      view.dispatch({ selection: { anchor: offsetOf(place) }, scrollIntoView: true });
      view.focus();
      element.scrollIntoView({ block: "nearest" });
    },

    hasFocus: () => view.hasFocus,
    canUndo: () => undoDepth(view.state) > 0,
    canRedo: () => redoDepth(view.state) > 0,
    undo: () => void undo(view),
    redo: () => void redo(view),

    destroy: () => view.destroy(),
  };
}
