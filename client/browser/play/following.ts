/** Keeps the newest words in sight and the keyboard's focus useful, as the page changes under them. */
export function createFollower(outlet: HTMLElement) {
  const find = (selector: string) => outlet.querySelector<HTMLElement>(selector);
  let lastShape = "";

  function scroll(): void {
    const scroller = find(".story");
    const results = find(".results");
    if (!scroller) return;

    // Only a change moves the page, so that a reader who has scrolled back is left in peace.
    const shape = `${scroller.scrollHeight} ${scroller.clientHeight}`;
    if (shape === lastShape) return;
    lastShape = shape;
    scroller.scrollTop = results
      ? results.offsetTop - scroller.offsetTop - 12
      : scroller.scrollHeight;
  }

  /** The button that had the focus has usually just gone. No choice gets it: Enter would pick it. */
  function focus(): void {
    const prompt = find(".prompt");
    const adrift = [document.body, prompt, null].includes(
      document.activeElement as HTMLElement | null,
    );
    if (!adrift || !document.hasFocus()) return;

    // On a phone this would bring up the keyboard over the story.
    const alone = outlet.querySelectorAll(".choice").length === 1;
    const box = find(alone ? ".typing input" : "[data-autofocus]");
    ((matchMedia("(pointer: fine)").matches && box) || prompt)?.focus({ preventScroll: true });
  }

  return (): void => {
    scroll();
    focus();
  };
}
