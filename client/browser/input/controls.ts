// Which controls are on the screen, and which of them are too new to have been aimed at.

/** Everything that does something when it is tapped. Boxes to type in, menus and `data-harmless` buttons need no guard. */
const CONTROL =
  "button:not([data-harmless]), a[href], summary, [role=button], label:has(> input:is([type=checkbox], [type=radio], [type=file]))";

/** Less time than it takes to see something new and aim at it, and more than a double tap takes. */
export const SETTLE_MS = 350;

interface Sighting {
  meaning: string;
  box: DOMRect;
}

let sightings = new Map<Element, Sighting>();
const restsUntil = new WeakMap<Element, number>();

export function controlAt(target: EventTarget | null): Element | undefined {
  return (target instanceof Element && target.closest(CONTROL)) || undefined;
}

/** One element may be reused for another purpose. Figures are left out, since they tick and count. */
export function meaningOf(control: Element): string {
  const given = (name: string) => control.getAttribute(name) ?? "";
  if (control.hasAttribute("data-repeats") && given("data-choice")) return given("data-choice");
  const words = given("aria-label") || control.textContent.replace(/[\d\s]/g, "");
  return [given("data-choice"), given("href"), words].join("|");
}

export const isResting = (control: Element, at: number): boolean =>
  at < (restsUntil.get(control) ?? 0);

/** The control takes no tap until then. It has the attribute `data-resting` meanwhile. */
export function rest(control: Element, until: number): void {
  if (isResting(control, until) || until <= performance.now()) return;
  restsUntil.set(control, until);
  control.setAttribute("data-resting", "");
  setTimeout(
    () => restsUntil.get(control) === until && control.removeAttribute("data-resting"),
    Math.ceil(until - performance.now()) + 1,
  );
}

/** Rests each control that appears, moves or changes its words. Calls `changed` after each change. */
export function watchControls(changed: () => void): void {
  new MutationObserver(() => {
    const before = sightings;
    sightings = survey();
    for (const [control, now] of sightings) {
      if (!isSame(before.get(control), now)) rest(control, performance.now() + SETTLE_MS);
    }
    changed();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "hidden", "open", "href", "aria-label", "data-choice"],
  });

  // These move controls in plain sight, or at the visitor's own wish.
  for (const type of ["scroll", "resize", "transitionend", "animationend"])
    addEventListener(type, () => (sightings = survey()), { capture: true, passive: true });
}

function survey(): Map<Element, Sighting> {
  const shown = new Map<Element, Sighting>();
  for (const control of document.querySelectorAll(CONTROL)) {
    const folded = control.closest("details:not([open]) > :not(summary)");
    const box = control.getBoundingClientRect();
    if (!folded && box.width > 0) shown.set(control, { meaning: meaningOf(control), box });
  }
  return shown;
}

/** A control has not moved if a tap at its old middle would still hit it. */
function isSame(before: Sighting | undefined, { meaning, box }: Sighting): boolean {
  if (before?.meaning !== meaning) return false;
  const x = before.box.left + before.box.width / 2;
  const y = before.box.top + before.box.height / 2;
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
