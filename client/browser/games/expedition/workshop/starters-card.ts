import { html, type TemplateResult } from "lit-html";
import { draftList } from "../../../editor/draft-list.ts";
import { ROOM_FILE } from "./room-file.ts";
import { STARTERS } from "./starters.ts";

export async function startersCard(): Promise<TemplateResult> {
  const fresh = Object.entries(STARTERS).map(
    ([name, { title, about }]) =>
      html`<li>
        <span><a href="/workshop/edit?starter=${name}">${title}</a> <small>${about}</small></span>
      </li>`,
  );

  return html`
    <section class="card" data-game="expedition">
      <h2>Write a room</h2>
      <p>Start from one of these, or remix any room in the library. You need no XML.</p>
      ${await draftList(ROOM_FILE)}
      <ul class="rows">
        ${fresh}
      </ul>
    </section>
  `;
}
