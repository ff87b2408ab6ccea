import { randomKey } from "../../api/random-key.ts";
import { eraseDraft, readDraft, storeDraft, type Draft } from "./drafts.ts";

/**
 * Where one tab keeps its draft. Two tabs may open the same one, so a tab changes it only if it still has
 * the text that this tab last saw there, and otherwise moves to a draft of its own.
 */
export class DraftSlot {
  #seen: Pick<Draft, "key" | "text"> | undefined;

  constructor(opened?: Draft) {
    this.#seen = opened;
  }

  get key(): string | undefined {
    return this.#seen?.key;
  }

  /** Tells whether it will outlast this visit. */
  write(contents: Omit<Draft, "key" | "at">): boolean {
    const draft = { ...contents, key: this.#ownKey() ?? randomKey(), at: Date.now() };
    this.#seen = draft;
    return storeDraft(draft);
  }

  erase(): void {
    const key = this.#ownKey();
    if (key) eraseDraft(key);
    this.#seen = undefined;
  }

  #ownKey(): string | undefined {
    const seen = this.#seen;
    return seen && readDraft(seen.key)?.text === seen.text ? seen.key : undefined;
  }
}
