export type NoteKind = "pending" | "done" | "refused";

const DONE_MS = 3000;
/** A refusal stays at least this long, and after that until the visitor does something else. */
const READING_MS = 2500;
const GAP_PX = 8;

const notes = new WeakMap<Element, AbortController>();

/**
 * Says something in a bubble beside a control, in place of what it last said there. The bubble floats, so
 * it moves no control, and it stays in the window wherever the control has gone. Without a control it
 * stands at the top.
 */
export function showNote(control: Element | undefined, kind: NoteKind, text: string): void {
  const note = Object.assign(document.createElement("p"), { className: `status-note ${kind}` });
  note.setAttribute("role", kind === "refused" ? "alert" : "status");
  note.textContent = text;
  // Nothing outside an open dialog can be seen over it, or heard.
  (document.querySelector("dialog[open]") ?? document.body).append(note);

  const shown = new AbortController();
  const { signal } = shown;
  signal.addEventListener("abort", () => note.remove());
  clearNote(control ?? document.body);
  notes.set(control ?? document.body, shown);

  let beside = boxOf(control);
  function follow(): void {
    if (!note.isConnected) return shown.abort();
    beside = boxOf(control) ?? beside;
    place(note, beside);
    requestAnimationFrame(follow);
  }
  follow();

  if (kind === "done") setTimeout(() => shown.abort(), DONE_MS);
  if (kind !== "refused") return;
  setTimeout(() => {
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => shown.abort(), { signal });
  }, READING_MS);
}

export function clearNote(control: Element): void {
  notes.get(control)?.abort();
}

function boxOf(control: Element | undefined): DOMRect | undefined {
  const box = control?.getBoundingClientRect();
  return box?.width ? box : undefined;
}

/** Under the control if there is room, and otherwise over it. */
function place(note: HTMLElement, beside: DOMRect | undefined): void {
  const { offsetWidth: width, offsetHeight: height } = note;
  const right = document.documentElement.clientWidth - width - GAP_PX;
  // A phone's keyboard covers the foot of the window.
  const foot = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  const lowest = foot - height - GAP_PX;

  const left = beside ? beside.left + (beside.width - width) / 2 : (right + GAP_PX) / 2;
  const under = beside ? beside.bottom + GAP_PX : 7 * GAP_PX;
  const top = beside && under > lowest ? beside.top - GAP_PX - height : under;
  note.style.left = `${Math.max(GAP_PX, Math.min(left, right))}px`;
  note.style.top = `${Math.max(GAP_PX, Math.min(top, lowest))}px`;
}
