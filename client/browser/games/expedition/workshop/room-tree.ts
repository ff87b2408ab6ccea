import { checkRoom } from "../../../../../shared/games/expedition/language/checker.ts";
import {
  readOutline,
  writeOutline,
  type Outline,
} from "../../../../../shared/games/expedition/language/outline.ts";
import type { RoomProblem } from "../../../../../shared/games/expedition/language/room.ts";
import type { OpenFile } from "../../../editor/open-file.ts";

/** An open room as a tree for the form. The tree is read afresh when the text has changed in any other way. */
export class RoomTree {
  readonly #file: Pick<OpenFile, "text" | "write">;
  #read: { xml: string; outline: Outline | undefined } | undefined;
  #checked: { inputs: string; problems: RoomProblem[] } | undefined;

  constructor(file: Pick<OpenFile, "text" | "write">) {
    this.#file = file;
  }

  /** There is none while the XML is not well formed. */
  get room(): Outline | undefined {
    const xml = this.#file.text;
    if (this.#read?.xml !== xml) this.#read = { xml, outline: readOutline(xml) };
    return this.#read.outline?.children.find(({ name }) => name === "room");
  }

  /** Call it after changing the tree. */
  changed(): void {
    if (!this.#read?.outline) return;
    this.#read.xml = writeOutline(this.#read.outline);
    this.#file.write(this.#read.xml);
  }

  /** With `roomIds`, a room that follows must be one of them. */
  problems(roomIds: string[] | undefined): RoomProblem[] {
    const xml = this.#file.text;
    const inputs = JSON.stringify([xml, roomIds]);
    if (this.#checked?.inputs !== inputs)
      this.#checked = { inputs, problems: checkRoom(xml, roomIds).problems };
    return this.#checked.problems;
  }
}
