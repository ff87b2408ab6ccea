// The one way for a control to ask the server for something.
import { Refused } from "../../api/index.ts";
import { randomKey } from "../../api/random-key.ts";
import { clearNote, showNote } from "./note.ts";

export interface ActionOptions {
  /** What to say beside the control when it has worked. Leave it out where the page shows that by itself. */
  done?: string;
  /** What to say while it is slow. */
  pending?: string;
}

/** A wait shorter than this is not worth words. */
const SLOW_MS = 700;

/**
 * Makes a listener. Until `work` has ended its control is dead and shows that it is waiting, and then the
 * outcome appears beside it. All the controls inside an element with `data-one-at-a-time` wait together.
 */
export function action<Happened extends Event>(
  work: (event: Happened) => unknown,
  options: ActionOptions = {},
): (event: Happened) => void {
  return (event) => {
    const { currentTarget: control } = event;
    if (control instanceof Element) void perform(control, () => work(event), options);
  };
}

/** Gives a field's text, without the spaces around it unless they matter, as in a password. */
export type Field = (name: string, spaces?: "exact") => string;

/** As `action`, for a form's submission, with a reader for its text fields. */
export function submitted(
  work: (field: Field, form: HTMLFormElement) => unknown,
  options: ActionOptions = {},
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const { currentTarget: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || form.getAttribute("aria-busy")) return;

    const data = new FormData(form, submitter);
    const field: Field = (name, spaces) => {
      const value = data.get(name);
      if (typeof value !== "string") return "";
      return spaces ? value : value.trim();
    };
    const button = submitter ?? form.querySelector("button:not([type=button])");
    void perform(button ?? form, () => work(field, form), options);
  };
}

/** Does what `action` does, at once. Tells whether the work went through. */
export async function perform(
  control: Element,
  work: () => unknown,
  options: ActionOptions = {},
): Promise<boolean> {
  if (control.closest("[aria-busy=true]")) {
    // A tap never gets this far, but a menu has already changed, and is about to change back.
    showNote(
      undefined,
      "refused",
      "The last change was still on its way, so this one was not made.",
    );
    return false;
  }
  const waiting = [control.closest("label") ?? control, control.closest("[data-one-at-a-time]")];
  for (const element of waiting) element?.setAttribute("aria-busy", "true");
  try {
    return await report(control, work, options);
  } finally {
    for (const element of waiting) element?.removeAttribute("aria-busy");
  }
}

/** Shows how some work goes beside a control that stays alive, such as a box that queues its lines. */
export async function report(
  control: Element,
  work: () => unknown,
  { done, pending = "One moment…" }: ActionOptions = {},
): Promise<boolean> {
  const beside = control.closest("label") ?? control;
  // While a question is open, it is the visitor who is being waited for.
  const slow = setTimeout(() => {
    const question = document.querySelector("dialog.asking");
    if (beside.isConnected && (question?.contains(beside) ?? true))
      showNote(beside, "pending", pending);
  }, SLOW_MS);
  clearNote(beside);
  try {
    const outcome = await work();
    if (done && outcome !== DECLINED) showNote(beside, "done", done);
    else clearNote(beside);
    return outcome !== DECLINED;
  } catch (error) {
    showNote(beside, "refused", errorText(error));
    return false;
  } finally {
    clearTimeout(slow);
  }
}

/** What work returns when the visitor has thought better of it, so that it is not called done. */
export const DECLINED = Symbol("declined");

/** Something that the page itself will not do. The message is for the player. */
export class Objection extends Error {}

/** What to tell the visitor about a call that failed. */
export function errorText(error: unknown): string {
  if (error instanceof Objection) return error.message;
  if (error instanceof Refused && error.code !== "unreachable") return error.message;
  return "We knocked, and nobody came. Check your connection, then try again.";
}

const unanswered = new Map<string, string>();

/**
 * Gives `send` an Idempotency-Key for the request that `what` describes. Until the server has answered
 * that request, each try gets the same key, so that trying again after a lost answer makes no second copy.
 */
export async function retryKey<Answer>(
  what: unknown,
  send: (key: string) => Promise<Answer>,
): Promise<Answer> {
  const name = JSON.stringify(what);
  const key = unanswered.get(name) ?? randomKey();
  unanswered.delete(name);
  return send(key).catch((error: unknown) => {
    if (error instanceof Refused && error.mayHaveArrived) unanswered.set(name, key);
    throw error;
  });
}
