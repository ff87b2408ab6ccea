// Texts that the server does not have. Each is stored in this browser by itself, under its owner's id.
import { isRecord } from "../../../shared/protocol/patch.ts";
import { randomKey } from "../../api/random-key.ts";
import { recall, remember, storedNames } from "../shell/storage.ts";

export interface Draft {
  key: string;
  /** The path of its editor. That ends with the file's id if the file has been saved. */
  path: string;
  title: string;
  text: string;
  /** The `etag` of the saved text that it carries on from. */
  base?: string;
  /** When it was last changed, in milliseconds. Release 0.1 did not note that. */
  at?: number;
}

const VISITOR = "visitor";
/** Release 0.1 kept everyone's drafts under this one name, by the address of their page. */
const RELEASED = "drafts";

let owner = VISITOR;

/** Says whose drafts this page works with. A player takes over those that have no owner yet. */
export function setDraftOwner(playerId: string | undefined): void {
  owner = playerId ?? VISITOR;
  claimReleased();
  if (playerId) takeOverDrafts(VISITOR);
}

/** Gives the owner the drafts of someone who will never be back for them. */
export function takeOverDrafts(from: string): void {
  for (const draft of draftsOf(from)) {
    remember(nameOf(draft.key, from), undefined);
    if (!storeOrDrop(draft)) remember(nameOf(draft.key, from), JSON.stringify(draft));
  }
}

/** The owner's drafts at this path or under it, newest first. */
export function listDrafts(path: string): Draft[] {
  return draftsOf(owner)
    .filter((draft) => `${draft.path}/`.startsWith(`${path}/`))
    .sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
}

export function readDraft(key: string, of = owner): Draft | undefined {
  return draftFrom(key, parsed(nameOf(key, of)));
}

/** Tells whether it will outlast this visit. */
export const storeDraft = (draft: Draft): boolean =>
  remember(nameOf(draft.key), JSON.stringify(draft));

export const eraseDraft = (key: string): void => void remember(nameOf(key), undefined);

export function eraseDrafts(path: string): void {
  for (const { key } of listDrafts(path)) eraseDraft(key);
}

export function eraseDraftsOf(playerId: string): void {
  for (const name of storedNames())
    if (name.startsWith(nameOf("", playerId))) remember(name, undefined);
}

const nameOf = (key: string, of = owner): string => `draft.${of}.${key}`;

function draftsOf(someone: string): Draft[] {
  const start = nameOf("", someone);
  return storedNames()
    .filter((name) => name.startsWith(start))
    .flatMap((name) => readDraft(name.slice(start.length), someone) ?? []);
}

/** The old entry goes first, since the browser may have no room for both. What does not fit is put back. */
function claimReleased(): void {
  const released = parsed(RELEASED);
  if (!isRecord(released)) return;

  remember(RELEASED, undefined);
  const left = Object.entries(released).filter(([address, kept]) => {
    const path = address.replace(/\/?(\?.*)?$/s, "");
    const draft = isRecord(kept) && draftFrom(randomKey(), { ...kept, path });
    return !draft || !storeOrDrop(draft);
  });
  if (left.length > 0) remember(RELEASED, JSON.stringify(Object.fromEntries(left)));
}

function storeOrDrop(draft: Draft): boolean {
  const stored = storeDraft(draft);
  if (!stored) eraseDraft(draft.key);
  return stored;
}

function parsed(name: string): unknown {
  try {
    return JSON.parse(recall(name) ?? "null");
  } catch {
    return undefined;
  }
}

function draftFrom(key: string, stored: unknown): Draft | undefined {
  if (!isRecord(stored)) return undefined;
  const { path, title, text, base, at } = stored;
  if (typeof path !== "string" || typeof text !== "string") return undefined;
  return {
    key,
    path,
    text,
    title: typeof title === "string" ? title : "Untitled",
    base: typeof base === "string" ? base : undefined,
    at: typeof at === "number" ? at : undefined,
  };
}
