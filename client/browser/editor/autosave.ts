import { Refused } from "../../api/index.ts";
import type { OpenFile } from "./open-file.ts";

const PAUSE_MS = 2000;
const RETRY_MS = 5000;

/**
 * Saves a file whenever its author pauses, once it has been saved on request. After a break in the signal
 * it keeps trying. `failed` gets each refusal, and `undefined` when all is well again.
 */
export function autosave(
  file: OpenFile,
  leaving: AbortSignal,
  failed: (refusal: Refused | undefined) => void,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saving = false;
  let refusedText: string | undefined;

  const isDue = () => file.saved && file.unsaved && !file.conflict && file.text !== refusedText;

  function saveIn(ms: number): void {
    clearTimeout(timer);
    if (isDue() && !leaving.aborted) timer = setTimeout(() => void save(), ms);
  }

  async function save(): Promise<void> {
    if (saving || !isDue()) return;
    const { text } = file;
    saving = true;
    const refusal = await file.save().then(
      () => undefined,
      // The file itself shows a conflict or a deletion.
      (error: unknown) => (error instanceof Refused ? error : undefined),
    );
    saving = false;

    if (refusal && !refusal.mayHaveArrived && refusal.retryAfter === undefined) refusedText = text;
    failed(refusal);
    saveIn(refusal ? Math.max(RETRY_MS, 1000 * (refusal.retryAfter ?? 0)) : PAUSE_MS);
  }

  file.addEventListener("change", () => saveIn(PAUSE_MS));
  addEventListener("online", () => saveIn(0), { signal: leaving });
  leaving.addEventListener("abort", () => clearTimeout(timer));
  saveIn(PAUSE_MS);
}
