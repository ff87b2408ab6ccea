import { html } from "lit-html";
import type { OpenFile } from "../../../editor/open-file.ts";
import { DECLINED, Objection } from "../../../shell/action.ts";
import { ask } from "../../../shell/ask.ts";
import { showNote } from "../../../shell/note.ts";
import { FLAGGED } from "../rooms/cards.ts";
import type { Followers } from "./followers.ts";
import { publishRoom, type SavedRoom } from "./room-file.ts";

/** A room that follows may be one that is still to be written, so an unknown one is asked about. */
export async function publish(file: OpenFile<SavedRoom>, followers: Followers): Promise<unknown> {
  const unknown = await followers.settle();
  const question = {
    title: `No room is called ‘${unknown}’`,
    text: "Until there is one, any room may follow yours.",
    yes: "Publish anyway",
    no: "Go back",
  };
  if (unknown && !(await ask(question))) return DECLINED;

  const saved = await file.save(publishRoom);
  if (saved.flagged) throw new Objection(`It is saved, but not in play. ${FLAGGED}`);
  if (!saved.pending) return saved;
  showNote(undefined, "done", "Sent. On this server an admin reads each room before it is played.");
  return DECLINED;
}

/** How a room stands whose text the server has. */
export function publishedState({ id, text, published, flagged, pending }: SavedRoom): unknown {
  const link = (words: string) => html`<a href="/workshop/rooms/${id}">${words}</a>`;
  if (pending) return html`Saved; ${link("waiting for an admin")}`;
  if (published === undefined) return "Draft saved";
  if (flagged) return html`Saved, but ${link("flagged")}`;
  return html`${text === published ? "It is" : "Draft saved; an older one is"} ${link("published")}`;
}
