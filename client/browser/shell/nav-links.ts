import hood from "icon:hood";
import laurels from "icon:laurels";
import quill from "icon:quill-ink";
import { html } from "lit-html";
import { icon } from "./parts.ts";

/** For the masthead of every page that is not a game or an editor. */
export const navLinks = html`
  <a class="tool signpost" href="/workshop">${icon(quill)}Workshop</a>
  <a class="tool signpost" href="/scores">${icon(laurels)}<span class="wide-word">Scores</span></a>
  <a class="tool signpost" href="/adventurer"
    >${icon(hood)}<span class="wide-word">Your adventurer</span></a
  >
`;
