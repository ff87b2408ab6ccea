import { html, nothing, type TemplateResult } from "lit-html";
import type { Action } from "../../../../shared/protocol/requests.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { isTalk } from "../../../games/donjon/creatures.ts";
import { isLetter } from "../../input/keys.ts";
import { Objection, submitted } from "../../shell/action.ts";
import { stageOf, type DonjonController, type OpenForm, type Told } from "./stage.ts";
import { openQuestion, otherLines } from "./suggestions.ts";

const NOT_YOUR_TURN = "It is not your turn. Your words will keep.";
const MOMENT_PASSED = "The moment has passed. Press Back to put this away.";
const TALK: Choice = {
  id: "talk",
  key: "t",
  label: "Talk",
  input: { kind: "text", suggestions: [] },
};
const IN_A_FIGHT = ["talk", "interject"];
/** Someone who has just sent a line may be starting another. */
const LINGER_MS = 1500;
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

const box = () => document.querySelector<HTMLInputElement>(".parley input");

/** The choices that open a form. In a fight, a line can be got ready during a friend's turn. */
export function formsOnOffer(controller: DonjonController): Choice[] {
  const { view, choices, seat } = controller.latest();
  const waiting =
    view.phase === "fight" && seat !== null && choices.every(({ optional }) => optional);
  return [...choices.filter(({ input }) => input), ...(waiting ? [TALK] : [])];
}

/** One box serves for talking on a player's own turn, and for speaking up during a friend's. */
export function offerFor(open: OpenForm | undefined, choices: Choice[]): Choice | undefined {
  const ids = IN_A_FIGHT.includes(open?.choice.id ?? "") ? IN_A_FIGHT : [open?.choice.id];
  return choices.find(({ id }) => ids.includes(id));
}

export function openForm(choice: Choice, controller: DonjonController, byTouch: boolean): void {
  closeForm(controller);
  const stage = stageOf(controller);
  stage.form = { choice };
  controller.redraw();

  const words = choice.input?.kind === "text" && box();
  if (words) [words.value, stage.unsaid] = [stage.unsaid, ""];
  // A phone's keyboard would cover the lines to tap.
  if (byTouch && isTalk(choice)) return;
  document.querySelector<HTMLElement>(".parley :is(input, select)")?.focus();
}

export function closeForm(controller: DonjonController): void {
  const stage = stageOf(controller);
  if (!stage.form) return;
  if (stage.form.choice.input?.kind === "text") stage.unsaid = box()?.value ?? "";
  stage.form = undefined;
  controller.redraw();
}

/** A touch screen has no keys to be taken for orders, and no room to spare, so there it goes at once. */
function closeIfUnused(open: OpenForm, controller: DonjonController): void {
  open.closing ??= window.setTimeout(
    () => {
      open.closing = undefined;
      const { choices } = controller.latest();
      const isUnused = choices.length > 0 && !offerFor(open, choices) && !box()?.value;
      if (stageOf(controller).form === open && isUnused) closeForm(controller);
    },
    matchMedia("(pointer: coarse)").matches ? 0 : LINGER_MS,
  );
}

/**
 * The form for a choice that needs words or an amount. With words in it, it stays even if its choice goes, or the
 * rest of a sentence would be taken for orders.
 */
export function form(_told: Told, controller: DonjonController): TemplateResult | typeof nothing {
  const stage = stageOf(controller);
  const open = stage.form;
  if (!open) return nothing;
  const { view, choices } = controller.latest();
  const offered = offerFor(open, choices);
  const { id, label, input } = offered ?? open.choice;
  const hasPassed = !offered && choices.length > 0;
  if (hasPassed) closeIfUnused(open, controller);

  if (!box()?.value || open.target === undefined) open.target = view.addressed;
  const listener = [...view.monsters, ...view.party].find((one) => one.id === open.target);
  const monster = view.monsters.find((one) => one === listener);
  const byPickers = id === "vow" && !open.spelledOut;
  const close = () => closeForm(controller);
  const say = (text: string) => sayTapped(text, controller);

  const send = submitted((field) => {
    if (!offered) throw new Objection(hasPassed ? MOMENT_PASSED : NOT_YOUR_TURN);
    const text = byPickers
      ? ["promise", "deed", "whom"].map((name) => field(name)).join(" ")
      : field("words");
    const given =
      input?.kind === "amount" ? { amount: Number(field("amount")) } : { text: text || undefined };
    void play({ choice: id, target: open.target ?? undefined, ...given }, open, controller);
  });

  function invitation(optional?: boolean): string {
    if (offered && id === "chat") return label;
    if (!listener || hasPassed) return "Nobody is listening just now";
    if (!offered) return "Get a line ready for your turn";
    return optional
      ? `A few words for ${listener.name}, or none`
      : `Say anything to ${listener.name}`;
  }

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
    if (byPickers) {
      const whom = [...Object.values(WHOM), "anyone"];
      return [
        picker("promise", PROMISES),
        picker("deed", DEEDS),
        picker("whom", whom, monster && WHOM[monster.kind]),
      ];
    }
    const ask = id === "vow" ? "Such as: I won't kill slimes" : invitation(input?.optional);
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
    ${isTalk(open.choice) && !hasPassed ? [openQuestion(controller, say), otherLines(controller, say)] : nothing}
    <form
      class="entry parley"
      data-choice=${id}
      @submit=${send}
      @keydown=${(event: KeyboardEvent) => pressed(event, open, controller)}
    >
      ${fields()}
      <button class="button primary">
        ${isTalk(open.choice) && id !== "talk" ? "Say it" : label}
      </button>
      <button type="button" class="button" aria-keyshortcuts="Escape" @click=${close}>
        Back <kbd aria-hidden="true">Esc</kbd>
      </button>
    </form>
    ${offered?.id === "interject" ? html`<p class="aside cost">${offered.detail}.</p>` : nothing}
    ${monster && !isTalk(open.choice) ? html`<p class="aside">${monster.tell}</p>` : nothing}
  `;
}

/** A talk goes on, so its box is emptied for the next line. Whatever is not played stays in its box. */
async function play(action: Action, open: OpenForm, controller: DonjonController): Promise<void> {
  const words = box();
  const talking = isTalk(open.choice);
  if (talking && words) words.value = "";

  const played = await (talking ? controller.send(action) : controller.choose(action));
  open.target = undefined;
  if (talking && words && !played) words.value = `${action.text ?? ""} ${words.value}`.trim();

  const stage = stageOf(controller);
  const heardOut =
    action.choice === "converse" &&
    controller.latest().view.addressed !== action.target &&
    !words?.value;
  if (played && (!talking || heardOut) && stage.form === open) stage.form = undefined;
  controller.redraw();
}

/** Says a suggested line. While the story is being told, a tap only finishes the telling. */
export async function sayTapped(text: string, controller: DonjonController): Promise<void> {
  const { view, choices } = controller.latest();
  const choice = choices.find(isTalk);
  if (!choice || controller.telling()) return controller.hurry();

  await controller.choose({ choice: choice.id, text, target: view.addressed ?? undefined });
  if (!formsOnOffer(controller).some(isTalk) && !box()?.value) closeForm(controller);
}

function picker(name: string, words: string[], chosen?: string): TemplateResult {
  return html`<select name=${name} aria-label=${name}>
    ${words.map((word) => html`<option ?selected=${word === chosen}>${word}</option>`)}
  </select>`;
}

function pressed(event: KeyboardEvent, open: OpenForm, controller: DonjonController): void {
  const { key, target, ctrlKey, metaKey } = event;
  if (key === "Escape") closeForm(controller);
  if (!(target instanceof HTMLSelectElement) || ctrlKey || metaKey) return;

  if (key === "Enter") {
    event.preventDefault();
    target.form?.requestSubmit();
  } else if (isLetter(key)) {
    // Letters would only turn the first picker, and Enter would swear to whatever the three then said.
    open.spelledOut = true;
    controller.redraw();
    box()?.focus();
  }
}
