import type { RoomCard } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { undefinedIfGone } from "../../../editor/file-kind.ts";
import { expedition } from "../rooms/server.ts";
import type { RoomTree } from "./room-tree.ts";

interface Found {
  typed: string;
  suggestions: RoomCard[];
  /** The room whose id or title is what was typed. */
  meant: RoomCard | undefined;
}

const PAUSE_MS = 300;
const SEARCH_LENGTH = 80;

/** Looks up what the author types as the room that follows theirs. */
export class Followers {
  readonly #tree: RoomTree;
  readonly #changed: () => void;
  #found: Found | undefined;
  #wanted: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tree: RoomTree, changed: () => void) {
    this.#tree = tree;
    this.#changed = changed;
  }

  get suggestions(): RoomCard[] {
    return this.#found?.suggestions ?? [];
  }

  /** The ids that the room may name. It is undefined until what it does name has been looked up. */
  get knownIds(): string[] | undefined {
    if (this.#found?.typed !== this.#typed()) return undefined;
    const { meant, suggestions } = this.#found;
    return (meant ? [meant] : suggestions).map(({ id }) => id);
  }

  /** Call it after each change to the room. */
  follow(): void {
    if (this.#typed() === this.#wanted) return;
    this.#wanted = this.#typed();
    clearTimeout(this.#timer);
    // Suggestions are a nicety, and `settle` looks again.
    this.#timer = setTimeout(() => void this.#lookUp().catch(() => undefined), PAUSE_MS);
  }

  /** Turns a room's title into its id. Gives what was typed, if no room is called that. */
  async settle(): Promise<string | undefined> {
    if (!this.#typed()) return undefined;
    const { typed, meant } = await this.#lookUp();
    const { room } = this.#tree;
    if (room && meant && meant.id !== typed && typed === this.#typed()) {
      room.attributes.next = meant.id;
      this.#tree.changed();
    }
    return meant ? undefined : typed;
  }

  #typed(): string {
    return this.#tree.room?.attributes.next?.trim() ?? "";
  }

  async #lookUp(): Promise<Found> {
    const typed = this.#typed();
    const words = typed.toLowerCase().slice(0, SEARCH_LENGTH);
    const [{ rooms }, byId] = await Promise.all([
      expedition.rooms({ q: words.replaceAll("-", " ") }),
      // `/rooms/words` is a route of its own.
      /^[\w-]+$/.test(words) && words !== "words"
        ? expedition.room(words).catch(undefinedIfGone)
        : undefined,
    ]);
    const meant = byId ?? rooms.find(({ title }) => title.toLowerCase() === words);
    const found = { typed, suggestions: rooms, meant };
    if (typed === this.#typed()) this.#found = found;
    this.#changed();
    return found;
  }
}
