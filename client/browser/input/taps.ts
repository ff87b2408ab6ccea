import { controlAt, isResting, meaningOf, rest, SETTLE_MS, watchControls } from "./controls.ts";

/** Someone who taps or presses one thing again within this time has not looked up since. */
export const RUN_GAP_MS = 700;

/** The place that was last tapped. Whatever comes to be there is not what the finger is after. */
interface Spot {
  x: number;
  y: number;
  until: number;
  /** The meaning of the control there, if that is meant to be tapped again and again. */
  repeating: string | undefined;
}

/**
 * Drops each tap that cannot have been meant, for every control on every page: one on a control that has
 * just appeared or moved, the second of a double tap, and one on a control that is waiting for the server.
 * A control with the attribute `data-repeats` takes taps as fast as they come, and whatever replaces it
 * takes none until the tapping has paused.
 */
export function guardTaps(): void {
  let spot: Spot | undefined;
  let press: { control: Element | undefined; meaning: string; meant: boolean } | undefined;

  function restUnderFinger(): void {
    if (!spot || performance.now() >= spot.until) return;
    const control = controlAt(document.elementFromPoint(spot.x, spot.y));
    if (control && meaningOf(control) !== spot.repeating) rest(control, spot.until);
  }

  function markSpot({ clientX: x, clientY: y }: MouseEvent, repeating: string | undefined): void {
    const until = performance.now() + (repeating === undefined ? SETTLE_MS : RUN_GAP_MS);
    spot = { x, y, until, repeating };
    restUnderFinger();
  }

  function down(event: PointerEvent): void {
    const control = controlAt(event.target);
    const meaning = control ? meaningOf(control) : "";
    const again = isInRun(event) && meaning === spot?.repeating;
    const meant = !control || again || !isResting(control, event.timeStamp);
    press = { control, meaning, meant };

    if (!meant) event.stopPropagation();
    if (meant && control?.hasAttribute("data-repeats")) markSpot(event, meaning);
    else if (!(meant && control) && isInRun(event)) markSpot(event, spot?.repeating);
  }

  const isInRun = ({ clientX, clientY, timeStamp }: MouseEvent) =>
    spot?.repeating !== undefined &&
    timeStamp < spot.until &&
    Math.hypot(clientX - spot.x, clientY - spot.y) < FINGER_PX;

  function click(event: MouseEvent): void {
    const control = controlAt(event.target);
    if (control?.closest("[aria-busy=true]")) return drop(event);
    // A key, a screen reader or a script names its control, and cannot miss it.
    if (event.detail === 0 || !press) return;

    const changed = control && (control !== press.control || meaningOf(control) !== press.meaning);
    if (!press.meant || (changed && isResting(control, event.timeStamp))) return drop(event);
    if (!control?.hasAttribute("data-repeats") && !isInRun(event)) markSpot(event, undefined);
  }

  watchControls(restUnderFinger);
  addEventListener("pointerdown", down, true);
  addEventListener("click", click, true);
  addEventListener("scroll", restUnderFinger, { capture: true, passive: true });
}

const FINGER_PX = 48;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
