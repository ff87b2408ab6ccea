import { showNote } from "../shell/note.ts";
import { controlAt, isResting, meaningOf, rest, SETTLE_MS, watchControls } from "./controls.ts";

/** Someone who taps or presses one thing again within this time has not looked up since. */
export const RUN_GAP_MS = 700;
/** A tap that came too soon shows that the eyes are elsewhere, so the next must wait this long. */
const AFTER_DROP_MS = 500;
const FINGER_PX = 48;
const PAUSE_FIRST = "This has only just appeared. Pause, then tap it if you mean it.";

/** The place that was last tapped. Whatever comes to be there is not what the finger is after. */
interface Spot {
  x: number;
  y: number;
  until: number;
  /** The meaning of the control there, if that is meant to be tapped again and again. */
  repeating: string | undefined;
  /** How many taps in a row have been dropped there. */
  dropped: number;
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

  function markSpot(event: MouseEvent, repeating: string | undefined, dropped = 0): void {
    const wait = repeating !== undefined ? RUN_GAP_MS : dropped > 0 ? AFTER_DROP_MS : SETTLE_MS;
    const until = performance.now() + wait;
    spot = { x: event.clientX, y: event.clientY, until, repeating, dropped };
    restUnderFinger();
  }

  /** The last spot, if this tap goes on from the one there. */
  function spotOf({ clientX, clientY, timeStamp }: MouseEvent): Spot | undefined {
    const near = spot && Math.hypot(clientX - spot.x, clientY - spot.y) < FINGER_PX;
    return near && spot && timeStamp < spot.until ? spot : undefined;
  }

  function down(event: PointerEvent): void {
    const control = controlAt(event.target);
    const meaning = control ? meaningOf(control) : "";
    const { repeating, dropped = 0 } = spotOf(event) ?? {};
    const meant = !control || meaning === repeating || !isResting(control, event.timeStamp);
    press = { control, meaning, meant };

    if (!meant) {
      event.stopPropagation();
      markSpot(event, repeating, dropped + 1);
      if (dropped > 0) showNote(control, "done", PAUSE_FIRST);
    } else if (control?.hasAttribute("data-repeats")) markSpot(event, meaning);
    else if (!control && repeating !== undefined) markSpot(event, repeating);
  }

  function click(event: MouseEvent): void {
    const control = controlAt(event.target);
    if (control?.closest("[aria-busy=true]")) return drop(event);
    // A key, a screen reader or a script names its control, and cannot miss it.
    if (event.detail === 0 || !press) return;

    const changed = control && (control !== press.control || meaningOf(control) !== press.meaning);
    if (!press.meant || (changed && isResting(control, event.timeStamp))) return drop(event);
    if (control?.hasAttribute("data-repeats") || spotOf(event)?.repeating !== undefined) return;

    markSpot(event, undefined);
    // A slow phone takes a while to draw what the tap did, and nobody can aim at that before it is drawn.
    const marked = spot;
    requestAnimationFrame(() => setTimeout(() => spot === marked && markSpot(event, undefined)));
  }

  watchControls(restUnderFinger);
  addEventListener("pointerdown", down, true);
  addEventListener("click", click, true);
  addEventListener("scroll", restUnderFinger, { capture: true, passive: true });
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
