import { Mutex } from "async-mutex";
import { checkRoom } from "../../../../../shared/games/expedition/language/checker.ts";
import {
  readOutline,
  writeOutline,
  type Outline,
} from "../../../../../shared/games/expedition/language/outline.ts";
import type { RoomProblem } from "../../../../../shared/games/expedition/language/room.ts";
import type { RoomPage } from "../../../../../shared/games/expedition/protocol/rooms.ts";

import { keepDraft, keptDraft } from "../../../editor/drafts.ts";
import { expedition } from "../rooms/server.ts";

/** The room being written. Every keystroke is kept in this browser until the server has it. */
export class RoomDraft {
  xml: string;
  /** The same as a tree for the form, unless the XML is not well formed. */
  file: Outline | undefined;
  problems: RoomProblem[] = [];
  /** The room as the server last had it, once it has been saved. */
  saved: RoomPage | undefined;

  #address = location.pathname + location.search;
  readonly #saves = new Mutex();

  constructor(xml: string, saved?: RoomPage) {
    this.saved = saved;
    this.xml = keptDraft(this.#address) ?? xml;
    this.file = readOutline(this.xml);
    this.problems = checkRoom(this.xml).problems;
  }

  get room(): Outline | undefined {
    return this.file?.children.find(({ name }) => name === "room");
  }

  get playable(): boolean {
    return this.problems.every(({ severity }) => severity !== "error");
  }

  get unsaved(): boolean {
    return this.xml !== this.saved?.xml;
  }

  typed(xml: string): void {
    this.file = readOutline(xml);
    this.#become(xml);
  }

  /** Call it after the form has changed the tree. */
  formed(): void {
    if (this.file) this.#become(writeOutline(this.file));
  }

  /** Saves take turns, so that the first, which makes the room, is never sent twice. */
  save(draft: boolean): Promise<void> {
    return this.#saves.runExclusive(() => this.#send(draft));
  }

  async #send(draft: boolean): Promise<void> {
    const { xml } = this;

    this.saved = await expedition.saveRoom({ xml, draft }, this.saved?.id);

    const address = `/workshop/edit/${this.saved.id}`;
    if (location.pathname + location.search === this.#address)
      history.replaceState(null, "", address);
    keepDraft(this.#address, undefined);
    this.#address = address;
    if (this.xml === xml) this.problems = this.saved.problems ?? [];
    else this.#become(this.xml);
  }

  #become(xml: string): void {
    this.xml = xml;
    this.problems = checkRoom(xml).problems;
    keepDraft(this.#address, { text: xml, title: this.room?.attributes.title || "Untitled" });
  }
}
