import { html, nothing, type TemplateResult } from "lit-html";
import type { Action } from "../../../../shared/protocol/requests.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { submitted } from "../../shell/parts.ts";
import type { Told } from "./stage.ts";

const PROMISES = ["I won't", "I will"];
const DEEDS = ["kill", "talk to", "give gold to", "run from", "befriend"];
const WHOM = {
  slime: "slimes",
  goblin: "goblins",
  bandit: "bandits",
  snake: "snake people",
  rock: "rock entities",
  dragon: "dragons",
};

/** The form for a choice that needs words or an amount. `done` gets nothing if it is put away. */
export function form(
  { id, label, input }: Choice,
  { view }: Told,
  done: (action?: Action) => void,
): TemplateResult {
  const listener = [...view.monsters, ...view.party].find((one) => one.id === view.addressed);
  const monster = view.monsters.find((one) => one === listener);

  const send = submitted((field, element) => {
    const text =
      id === "vow"
        ? ["promise", "deed", "whom"].map((name) => field(name)).join(" ")
        : field("words");
    done(
      input?.kind === "amount"
        ? { choice: id, amount: Number(field("amount")) }
        : { choice: id, text: text || undefined },
    );
    element.reset();
  });

  function fields(): unknown {
    if (input?.kind === "amount") {
      return html`<input
        name="amount"
        type="number"
        required
        min=${input.min}
        max=${input.max}
        aria-label="How much gold?"
        placeholder="How much? You have ${input.max}"
      />`;
    }
    if (id === "vow") {
      const whom = [...Object.values(WHOM), "anyone"];
      return [
        picker("promise", PROMISES),
        picker("deed", DEEDS),
        picker("whom", whom, monster && WHOM[monster.kind]),
      ];
    }
    const ask = input?.optional
      ? `A few words for ${listener?.name}, or none`
      : `Say anything to ${listener?.name}`;
    return html`<input
      name="words"
      data-autofocus
      ?required=${!input?.optional}
      maxlength="500"
      autocomplete="off"
      enterkeyhint="send"
      aria-label=${ask}
      placeholder=${ask}
    />`;
  }

  return html`
    <form
      class="entry parley"
      @submit=${send}
      @keydown=${(event: KeyboardEvent) => pressed(event, done)}
    >
      ${fields()}
      <button class="button primary">${id === "converse" ? "Say it" : label}</button>
      <button type="button" class="button" aria-keyshortcuts="Escape" @click=${() => done()}>
        Back <kbd aria-hidden="true">Esc</kbd>
      </button>
    </form>
    ${monster ? html`<p class="aside">${monster.tell}</p>` : nothing}
  `;
}

function picker(name: string, words: string[], chosen?: string): TemplateResult {
  return html`<select name=${name} aria-label=${name}>
    ${words.map((word) => html`<option ?selected=${word === chosen}>${word}</option>`)}
  </select>`;
}

function pressed(event: KeyboardEvent, done: () => void): void {
  if (event.key === "Escape") done();
  if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}
