import { html, nothing, render, type TemplateResult } from "lit-html";
import { loginCard } from "../account/login.ts";
import { submitted } from "../shell/action.ts";
import { whereTokenEnded } from "../shell/identity.ts";
import { masthead } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";
import { codeBox } from "./code-box.ts";

/** What a stranger sees at any address of a server that is for its own players. */
export const page: Page = (outlet) => {
  const ended = whereTokenEnded();
  const next = ended ?? location.pathname + location.search;
  setTitle("Members only");
  render(
    html`${masthead(undefined, { framed: window !== top })}
      <main class="wall members-only">
        <h1>Guildhall</h1>
        <p class="motto">Members only. The doorman has a list, and he is very proud of it.</p>
        <div class="lobby">
          ${SERVER_RULES.takesCodes ? html`<div>${newcomerCard(next)}</div>` : nothing}
          <div>${loginCard(undefined, next, ended !== undefined)}</div>
        </div>
      </main>`,
    outlet,
  );
};

function newcomerCard(next: string): TemplateResult {
  const signUp = submitted(async (field) => {
    await client.signUp(field("name"), undefined, field("signupCode"));
    go(next, "replaceState");
  });
  return html`
    <section class="card">
      <h2>New here?</h2>
      <form @submit=${signUp}>
        <label class="field">
          What shall they call you?
          <input name="name" required maxlength="32" autocomplete="nickname" />
        </label>
        <label class="field">
          Sign-up code, from whoever runs this server
          <input
            name="signupCode"
            required
            maxlength="500"
            autocomplete="off"
            autocapitalize="none"
          />
        </label>
        <button class="button primary">Sign up</button>
      </form>
      <p>Or, if a friend has sent you their party's code:</p>
      ${codeBox}
    </section>
  `;
}
