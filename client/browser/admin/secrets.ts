import { html, render } from "lit-html";
import { copying } from "../shell/clipboard.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

const KINDS = {
  code: {
    title: "Login codes",
    text: "Each works once, within a week. It goes in the box for a code, on the page for logging in.",
  },
  password: {
    title: "New password",
    text: "They log in with it, and can then choose their own.",
  },
};

/** Shows what the server gives only once, as slips that can be printed and cut up. */
export function showSecrets(kind: keyof typeof KINDS, slips: { name: string; secret: string }[]) {
  const { title, text } = KINDS[kind];
  const dialog = Object.assign(document.createElement("dialog"), { className: "card secrets" });
  dialog.setAttribute("aria-labelledby", "secrets");
  dialog.addEventListener("close", () => dialog.remove());
  const [only] = slips;
  const asText =
    only && slips.length === 1
      ? only.secret
      : slips.map(({ name, secret }) => `${name}\t${secret}`).join("\n");

  render(
    html`
      <h2 id="secrets">${title}</h2>
      <p>${text} <strong>You will not be shown this again.</strong></p>
      <ul class="slips" tabindex="0" aria-label=${title}>
        ${slips.map(
          ({ name, secret }) =>
            html`<li>
              <span>${name}</span><code>${secret}</code
              ><small
                >Type this ${kind} at
                ${SERVER_RULES.address}${SERVER_RULES.open ? "/adventurer" : ""}</small
              >
            </li>`,
        )}
      </ul>
      <div class="buttons">
        <button class="button" @click=${copying(asText)}>Copy</button>
        <button class="button" @click=${() => print()}>Print</button>
        <button class="button primary" @click=${() => dialog.close()}>Done</button>
      </div>
    `,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
