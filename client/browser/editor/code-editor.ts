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
  ".cm-cursor": { borderLeftColor: "var(--ink)" },
  "&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground": {
    background: "#c9963a55",
  },
});

/** The text editor. It lives in a shadow root, where its styles need no exception from the content security policy. */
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

    /** Follows a change made elsewhere. Only what differs is replaced, so the view stays where it is. */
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
    },

    destroy: () => view.destroy(),
  };
}
