import { html, type TemplateResult } from "lit-html";
import type { Profile } from "../../api/index.ts";
import { passwordField } from "../account/login.ts";
import { submitted } from "../shell/action.ts";
import { startAfresh } from "../shell/identity.ts";
import { client } from "../shell/server.ts";

/** The key in the link that the server prints while it has no admin. */
export const setupKey = (): string | null =>
  new URLSearchParams(location.hash.slice(1)).get("setup");

export function setupForm(key: string, me: Profile | undefined): TemplateResult {
  const claim = submitted(async (field) => {
    await client.becomeFirstAdmin({
      key,
      name: field("name"),
      password: field("password", "exact"),
    });
    startAfresh("/admin", "The keys are yours.");
  });
  return html`
    <main class="single narrow">
      <form class="card" @submit=${claim}>
        <h2>Become this server's admin</h2>
        <p>
          This link works once. Choose a name and a password to log in with, or type those of a
          player whom you have here already.
        </p>
        <label class="field">
          Name<input
            name="name"
            required
            maxlength="32"
            autocomplete="username"
            value=${me?.name ?? ""}
          />
        </label>
        ${passwordField("password", "Password", "new-password")}
        <button class="button primary">Take the keys</button>
      </form>
    </main>
  `;
}
