import { Refused } from "../../api/index.ts";
import { retryKey } from "../shell/action.ts";
import { client } from "../shell/server.ts";
import { setDraftOwner } from "./drafts.ts";
import { isGone, type FileKind, type Saved } from "./file-kind.ts";

export type Update<File> = (saved: File, text: string) => Promise<File>;

/** How a save ended, if it was not refused for its text or lost on the way. */
export type Outcome = "saved" | "conflict" | "deleted";

/** The server's copy of an open file. A save whose answer is lost makes no second file, and no false conflict. */
export class ServerCopy<File extends Saved> {
  /** As last heard. It is undefined until the first save, and after the file has been deleted. */
  file: File | undefined;

  readonly #kind: FileKind<File>;
  /** The texts of saves that have had no answer, oldest first. The server may hold any of them. */
  readonly #unanswered = new Set<string>();

  constructor(kind: FileKind<File>, file: File | undefined) {
    this.#kind = kind;
    this.file = file;
  }

  holds(text: string): boolean {
    return text === this.file?.text && this.#unanswered.size === 0;
  }

  /** `update` stands in for the usual way to save, and is used even for a file that has just been made. */
  async save(text: string, update?: Update<File>): Promise<Outcome> {
    const usual: Update<File> = (saved) => this.#kind.update(saved, text);
    if (this.file) return this.#update(this.file, text, update ?? usual);

    const made = await this.#create(text);
    return made.text === text && !update ? "saved" : this.#update(made, text, update ?? usual);
  }

  /** An unanswered try is repeated word for word, so that the server knows it. */
  async #create(latest: string): Promise<File> {
    setDraftOwner((await client.ensurePlayer()).id);
    const [text = latest] = this.#unanswered;
    const kind = this.#kind;
    return this.#send(text, () => retryKey([kind.path, text], (key) => kind.create(text, key)));
  }

  async #update(base: File, text: string, update: Update<File>): Promise<Outcome> {
    const ours = [base.text, text, ...this.#unanswered];
    try {
      await this.#send(text, () => update(base, text));
      return "saved";
    } catch (error) {
      if (isGone(error)) {
        this.#heard(undefined);
        return "deleted";
      }
      if (!(error instanceof Refused && error.status === 412)) throw error;
    }

    const theirs = await this.#kind.read(base.id);
    this.#heard(theirs);
    const harmless = theirs.etag !== base.etag && ours.includes(theirs.text);
    return harmless ? this.#update(theirs, text, update) : "conflict";
  }

  async #send(text: string, request: () => Promise<File>): Promise<File> {
    const sentBefore = this.#unanswered.has(text);
    this.#unanswered.add(text);
    const file = await request().catch((error: unknown) => {
      const refused = error instanceof Refused && !error.mayHaveArrived;
      // A refused update says nothing of an earlier try, which may be the very reason for it.
      if (refused && !(sentBefore && this.file)) this.#unanswered.delete(text);
      throw error;
    });
    this.#heard(file);
    return file;
  }

  #heard(file: File | undefined): void {
    this.file = file;
    this.#unanswered.clear();
  }
}
