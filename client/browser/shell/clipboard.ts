/** Copies text, and says so on the button that was pressed. */
export async function copy(text: string, { currentTarget: button }: Event): Promise<void> {
  if (!(button instanceof HTMLElement)) return;
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.done = "Copied";
    setTimeout(() => delete button.dataset.done, 2000);
  } catch {
    // There is no clipboard over plain HTTP, or in most frames.
    prompt("Copy this:", text);
  }
}
