import { Mutex } from "async-mutex";
import { Objection } from "../shell/action.ts";
import { DraftSlot } from "./draft-slot.ts";
import { eraseDraft, listDrafts, type Draft } from "./drafts.ts";
import { deleteFile, type FileKind, type Saved } from "./file-kind.ts";
import { ServerCopy, type Update } from "./server-copy.ts";

/** What an editor's address leads to. */
export type Opening<File = Saved> =
  | { saved: File }
  /** A text to start from, which is nobody's draft until it is changed. */
  | { starter: string }
  | { draft: Draft };

/** The draft that the address names. */
export function draftInAddress(kind: FileKind): Draft | undefined {
  const key = new URLSearchParams(location.search).get("draft");
  return listDrafts(kind.path).find((draft) => draft.key === key);
}

/**
 * The file in an editor. Each change is kept in this browser until the server has it, and the page's
 * address always leads back to it. It sends a "change" event whenever there is something new to show.
 */
export class OpenFile<File extends Saved = Saved> extends EventTarget {
  readonly kind: FileKind<File>;
  text: string;
  /** The saved text is not the one that `text` grew from. Nothing is saved until the author has chosen. */
  conflict = false;
  /** The saved file was deleted while it was open. */
  deleted = false;
  /** The browser has refused to store the draft. */
  onlyInMemory = false;
  /** This browser's other drafts of the saved file. */
  others: Draft[] = [];

  readonly #copy: ServerCopy<File>;
  readonly #saves = new Mutex();
  readonly #leaving: AbortSignal;
  #slot: DraftSlot;
  #closed = false;
  #starter: { text: string; address: string } | undefined;

  constructor(kind: FileKind<File>, opening: Opening<File>, leaving: AbortSignal) {
    super();
    this.kind = kind;
    this.#leaving = leaving;
    this.#copy = new ServerCopy(kind, "saved" in opening ? opening.saved : undefined);

    if ("starter" in opening) {
      this.text = opening.starter;
      this.#starter = { text: this.text, address: location.pathname + location.search };
      this.#slot = new DraftSlot();
    } else if ("draft" in opening) {
      this.text = opening.draft.text;
      this.#slot = new DraftSlot(opening.draft);
    } else {
      const draft = this.#draftToResume(opening.saved);
      this.text = (draft ?? opening.saved).text;
      this.conflict = draft !== undefined && draft.base !== opening.saved.etag;
      this.#slot = new DraftSlot(draft);
      this.#findOthers();
    }
  }

  get saved(): File | undefined {
    return this.#copy.file;
  }

  get unsaved(): boolean {
    return !this.#copy.holds(this.text);
  }

  /** It is a starter, and has not been changed. */
  get untouched(): boolean {
    return this.text === this.#starter?.text;
  }

  write(text: string): void {
    this.text = text;
    this.#changed();
  }

  /** Saves take turns, so that each names the revision that the last one made. */
  save(update?: Update<File>): Promise<File> {
    return this.#saves.runExclusive(async () => {
      if (!this.conflict) await this.#send(update).finally(() => this.#changed());
      if (this.saved && !this.conflict) return this.saved;
      throw new Objection(
        this.conflict
          ? "Not saved: there are two texts. Choose one first."
          : `Not saved: this ${this.kind.noun} has been deleted.`,
      );
    });
  }

  /** Ends a conflict. The text that is not chosen becomes one of the `others`. */
  choose(which: "mine" | "saved"): void {
    if (!this.conflict || !this.saved) return;
    const [chosen, other] =
      which === "mine" ? [this.text, this.saved.text] : [this.saved.text, this.text];
    this.#slot.write(this.#draftOf(other));
    this.#slot = new DraftSlot();
    this.conflict = false;
    this.text = chosen;
    this.#findOthers();
    this.#changed();
  }

  /** Call it when one of the `others` has been erased. */
  refreshOthers(): void {
    this.#findOthers();
    this.dispatchEvent(new Event("change"));
  }

  /** Deletes the saved file and its drafts. The page must then be left. */
  delete(): Promise<void> {
    return this.#saves.runExclusive(async () => {
      if (this.saved) await deleteFile(this.kind, this.saved.id);
      this.#slot.erase();
      this.#closed = true;
    });
  }

  async #send(update: Update<File> | undefined): Promise<void> {
    const outcome = await this.#copy.save(this.text, update);
    this.#starter = undefined;
    this.conflict = outcome === "conflict";
    this.deleted = outcome === "deleted";
  }

  /** An older draft opens only if the address names it. One that the server has by now is erased. */
  #draftToResume(saved: File): Draft | undefined {
    const path = `${this.kind.path}/${saved.id}`;
    for (const { key, text } of listDrafts(path)) if (text === saved.text) eraseDraft(key);
    const named = draftInAddress(this.kind);
    return named?.path === path ? named : listDrafts(path).find(({ base }) => base === saved.etag);
  }

  #findOthers(): void {
    const all = this.saved ? listDrafts(this.#path()) : [];
    this.others = all.filter(({ key }) => key !== this.#slot.key);
  }

  #changed(): void {
    if (this.#closed) return;
    this.conflict &&= this.unsaved;
    const worthKeeping = this.saved ? this.unsaved : !this.untouched;
    if (!worthKeeping) this.#slot.erase();
    this.onlyInMemory = worthKeeping && !this.#slot.write(this.#draftOf(this.text));
    if (this.#leaving.aborted) return;

    const address = this.#address();
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
    this.dispatchEvent(new Event("change"));
  }

  #draftOf(text: string): Omit<Draft, "key"> {
    const base = this.conflict ? undefined : this.saved?.etag;
    return { path: this.#path(), title: this.kind.titleOf(text), text, base };
  }

  #path(): string {
    return this.saved ? `${this.kind.path}/${this.saved.id}` : this.kind.path;
  }

  #address(): string {
    const { key } = this.#slot;
    if (this.saved && !this.conflict) return this.#path();
    return key ? `${this.#path()}?draft=${key}` : (this.#starter?.address ?? this.#path());
  }
}
