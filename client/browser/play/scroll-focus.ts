/** How much of the story's height its last words keep when the score arrives under them. */
const ENDING_SHARE = 0.5;
/** The same, when the score has a row for each seat. */
const ENDING_SHARE_WITH_SEATS = 0.15;

/** Keeps the first unread words in sight and the keyboard's focus useful, as the page changes under them. */
export function createScrollFocus(outlet: HTMLElement) {
  const find = (selector: string) => outlet.querySelector<HTMLElement>(selector);
  let lastShape = "";

  function scroll(): void {
    const scroller = find(".story");
    if (!scroller) return;

    // Only a change moves the page, so that a reader who has scrolled back is left in peace.
    const shape = `${scroller.scrollHeight} ${scroller.clientHeight}`;
    if (shape === lastShape) return;
    lastShape = shape;

    const topOf = (selector: string) =>
      (find(selector)?.offsetTop ?? Infinity) - scroller.offsetTop;
    scroller.scrollTop = Math.min(
      scroller.scrollHeight,
      topOf(".bookmark"),
      topOf(".results") -
        (find(".outcomes") ? ENDING_SHARE_WITH_SEATS : ENDING_SHARE) * scroller.clientHeight,
    );
  }

  /** The button that had the focus has usually just gone. No choice gets it: Enter would pick it. */
  function focus(): void {
    const prompt = find(".prompt");
    const adrift = [document.body, prompt, null].includes(
      document.activeElement as HTMLElement | null,
    );
    if (!adrift || !document.hasFocus()) return;

    // On a phone this would bring up the keyboard over the story.
    const alone = outlet.querySelectorAll(".choice[data-choice]").length === 1;
    const box = find(alone ? ".typing input" : "[data-autofocus]");
    ((matchMedia("(pointer: fine)").matches && box) || prompt)?.focus({ preventScroll: true });
  }

  return (): void => {
    scroll();
    focus();
  };
}
