import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { part, type Outline } from "../../../../../../shared/games/expedition/language/outline.ts";
import {
  idFor,
  renameChoice,
} from "../../../../../../shared/games/expedition/language/rename-choice.ts";
import {
  MOST_CHOICES,
  PICTURES,
} from "../../../../../../shared/games/expedition/language/vocabulary.ts";
import { pictureOf } from "../../rooms/pictures.ts";
import { icon } from "../../../../shell/parts.ts";
import { condition, startingAttributes } from "./conditions.ts";
import {
  adder,
  attributeMenu,
  box,
  notesOn,
  partsOf,
  prose,
  remover,
  set,
  valueOf,
  type Editing,
  tick,
} from "./fields.ts";
import { complaints, describedBy, isInvalid, problemsOf } from "./problems.ts";
import { resolutions } from "./resolutions.ts";
import { plain } from "./words.ts";

const TAGS_OFFERED = 12;

/** The whole room as a form, for an author who has never seen XML. */
export function roomForm(editing: Editing): TemplateResult {
  return html`${setting(editing)}${choices(editing)}${resolutions(editing)}`;
}

function setting(editing: Editing): TemplateResult {
  const { room, followers, settleFollower } = editing;
  const [intro] = partsOf(room, "intro");
  const ofFollower = problemsOf(editing, room, "next");
  const ofTheRest = problemsOf(editing, room).filter((problem) => !ofFollower.includes(problem));

  return html`
    <section class="card">
      <h2>The room</h2>
      ${notesOn(room)}
      <div class="sentence">
        <span class="caption" aria-hidden="true">Title and picture</span>
        ${box(editing, room, "title", "Title")} ${icon(pictureOf(room.attributes.picture))}
        ${attributeMenu(editing, room, "picture", "Picture", [["", "No picture"], ...plain(PICTURES.toSorted())])}
        ${complaints(ofTheRest)}
      </div>
      <div class="sentence">
        <span class="caption" aria-hidden="true">What the party finds</span>
        ${intro ? prose(editing, intro, "What the party finds") : adder(editing, "Intro", room, () => part("intro"), [])}
        ${intro ? complaints(problemsOf(editing, intro)) : nothing}
      </div>
      ${tagPicker(editing)}
      <label class="sentence">
        <span>Usually followed by</span>
        <input
          list="followers"
          placeholder="Search for a room"
          aria-invalid=${isInvalid(ofFollower)}
          aria-describedby=${describedBy(ofFollower)}
          .value=${live(room.attributes.next ?? "")}
          @input=${(event: Event) => set(editing, room, "next", valueOf(event))}
          @change=${settleFollower}
        />
        <datalist id="followers">
          ${followers.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </datalist>
      </label>
      ${complaints(ofFollower)}
    </section>
  `;
}

function tagPicker(editing: Editing): TemplateResult {
  const { room } = editing;
  const chosen = (room.attributes.tags ?? "")
    .split(",")
    .map((tag) => tag.trim().toLowerCase())
    .filter(Boolean);
  const choose = (tags: string[]) => set(editing, room, "tags", [...new Set(tags)].join(", "));
  const toggle = (tag: string) =>
    choose(chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag]);
  const coin = (event: Event) => {
    choose([...chosen, valueOf(event).trim().toLowerCase()].filter(Boolean));
    if (event.target instanceof HTMLInputElement) event.target.value = "";
  };

  return html`
    <div class="sentence" role="group" aria-label="Tags">
      <span class="caption" aria-hidden="true">Tags. A theme among them sets the scenery</span>
      ${[...new Set([...editing.tags.slice(0, TAGS_OFFERED), ...chosen])].map(
        (tag) =>
          html`<button
            type="button"
            class="chip"
            aria-pressed=${chosen.includes(tag)}
            @click=${() => toggle(tag)}
          >
            ${tag}
          </button>`,
      )}
      <input aria-label="Another tag" placeholder="Another tag" maxlength="24" @change=${coin} />
    </div>
  `;
}

function choices(editing: Editing): TemplateResult {
  const { room } = editing;
  const all = partsOf(room, "choice");
  const make = () => part("choice", { id: idFor("", room) });

  return html`
    <section class="card">
      <h2>The choices</h2>
      <p class="aside">
        Each player picks one in secret. The best rooms turn on what the others picked.
      </p>
      ${all.map((choice, index) => choiceCard(editing, choice, index))}
      ${all.length < MOST_CHOICES ? adder(editing, "Choice", room, make, ["intro", "choice"]) : nothing}
    </section>
  `;
}

function choiceCard(editing: Editing, choice: Outline, index: number): TemplateResult {
  const { room } = editing;
  const { id = "", label = "" } = choice.attributes;

  // An id that is still the label's first word follows the label, and so do the names in the texts.
  const relabel = (typed: string) => {
    const automatic = id.replace(/\d+$/, "") === idFor(label, part("room"));
    if (automatic) renameChoice(room, choice, idFor(typed, room, choice));
    set(editing, choice, "label", typed);
  };

  return html`
    <fieldset class="part">
      <legend>Choice ${index + 1} <small>{${id}}</small></legend>
      <span class="corner">${remover(editing, "this choice", room, choice)}</span>
      ${notesOn(choice)}
      <div class="sentence">
        ${box(editing, choice, "label", "What they do", relabel)}
        ${box(editing, choice, "hint", "Small print (optional)")}
        ${tick(editing, choice, "ghosts", "ghosts may pick it too")}
        ${complaints(problemsOf(editing, choice))}
      </div>
      ${partsOf(choice, "if").map((element) => condition(editing, choice, element))}
      ${adder(editing, "Only for some players", choice, () => part("if", startingAttributes("stat", room)), ["if"])}
    </fieldset>
  `;
}
