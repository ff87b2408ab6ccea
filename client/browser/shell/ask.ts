import { html, nothing, render } from "lit-html";
import { submitted, type Field } from "./action.ts";

export interface Question {
  title: string;
  text: unknown;
  /** The words on the button that goes ahead. */
  yes: string;
  /** The words on the button that changes nothing. It has the focus, unless there are `fields`. */
  no: string;
  /** Going ahead destroys nothing, so that is the button that stands out. */
  harmless?: boolean;
  /** More to fill in, such as a password. */
  fields?: unknown;
  /** Done before the question closes. If it is refused, the question stays open and says why. */
  work?: (field: Field) => Promise<unknown>;
}

/** Asks before an act. It is false if the question is closed in any other way. */
export function ask(question: Question): Promise<boolean> {
  const { title, text, yes, no, harmless, fields, work } = question;
  const dialog = Object.assign(document.createElement("dialog"), { className: "card asking" });
  dialog.setAttribute("aria-labelledby", "question");
  const agree = submitted(async (field) => {
    await work?.(field);
    dialog.close("yes");
  });

  render(
    html`<form @submit=${agree}>
      <h2 id="question">${title}</h2>
      <p>${text}</p>
      ${fields ?? nothing}
      <div class="buttons">
        <button
          class="button ${harmless ? "" : "primary"}"
          type="button"
          @click=${() => dialog.close()}
        >
          ${no}
        </button>
        <button class="button ${harmless ? "primary" : ""}">${yes}</button>
      </div>
    </form>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();

  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
