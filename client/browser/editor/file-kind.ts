import { Refused } from "../../api/index.ts";
import { download } from "../shell/download.ts";
import { eraseDrafts } from "./drafts.ts";

/** A file as the server has it. */
export interface Saved {
  id: string;
  etag: string;
  text: string;
}

/** All that the editor needs to know about one kind of file, such as a room. */
export interface FileKind<File extends Saved = Saved> {
  noun: string;
  /** The path of its editor. A saved file's id follows it. */
  path: string;
  extension: string;
  titleOf(text: string): string;
  read(id: string): Promise<File>;
  /** `key` is the request's Idempotency-Key. */
  create(text: string, key: string): Promise<File>;
  /** It must be refused with 412 if the file is no longer as in `saved`. */
  update(saved: File, text: string): Promise<File>;
  delete(id: string): Promise<void>;
}

/** Deletes a file, and this browser's drafts of it. One that has already gone is no fault. */
export async function deleteFile(kind: FileKind, id: string): Promise<void> {
  await kind.delete(id).catch(undefinedIfGone);
  eraseDrafts(`${kind.path}/${id}`);
}

export function downloadText(kind: FileKind, text: string): void {
  const words = kind.titleOf(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [kind.noun];
  download(`${words.join("-").toLowerCase()}.${kind.extension}`, text);
}

export const isGone = (error: unknown): boolean =>
  error instanceof Refused && error.status === 404 && !error.mayHaveArrived;

/** Any other error is thrown again. */
export function undefinedIfGone(error: unknown): undefined {
  if (!isGone(error)) throw error;
}
