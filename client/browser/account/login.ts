import { html, type TemplateResult } from "lit-html";
import type { Profile, Transfer } from "../../../shared/protocol/player.ts";
import type { Loader } from "../shell/loader.ts";
import { submitted } from "../shell/parts.ts";
import { client } from "../shell/server.ts";

const secret = (name: string, label: string, autocomplete: string) => html`
  <label class="field"
    >${label}<input
      type="password"
      name=${name}
      required
      minlength="6"
      autocomplete=${autocomplete}
  /></label>
`;

export function passwordCard(me: Profile, loader: Loader): TemplateResult {
  const save = submitted((field, form) => {
    const change = {
      password: field("password", "exact"),
      currentPassword: field("current", "exact") || undefined,
    };
    loader.run(
      "password",
      () => client.changeMe(change).then(() => form.reset()),
      "Your password is set.",
    );
  });
  const logOut = () => loader.run("login", client.logOut, "You are logged out.");

  return html`
    <form class="card" @submit=${save}>
      <h2>${me.guest ? "Keep this adventurer" : "Your password"}</h2>
      <p ?hidden=${!me.guest}>
        You are a guest, known only to this browser. With a password you keep everything, on any
        device.
      </p>
      <input hidden autocomplete="username" .value=${me.name} />
      ${me.guest ? "" : secret("current", "Present password", "current-password")}
      ${secret("password", "New password", "new-password")} ${loader.message("password")}
      <div class="buttons">
        <button class="button primary">Set password</button>
        <button class="button" type="button" ?hidden=${me.guest} @click=${logOut}>Log out</button>
      </div>
    </form>
  `;
}

export function transferCard(held: { transfer?: Transfer }, loader: Loader): TemplateResult {
  const ask = () =>
    loader.run("transfer", async () => (held.transfer = await client.transferCode()));
  return html`
    <section class="card">
      <h2>Move to another device</h2>
      <p>Get a code here, and enter it on this page over there. It works once, for ten minutes.</p>
      <p class="code" ?hidden=${!held.transfer}>${held.transfer?.code}</p>
      ${loader.message("transfer")}
      <button class="button" @click=${ask}>Get a code</button>
    </section>
  `;
}

export function loginCard(me: Profile | undefined, loader: Loader): TemplateResult {
  const byPassword = submitted((field) =>
    loader.run(
      "login",
      () => client.logIn({ name: field("name"), password: field("password", "exact") }),
      "Welcome back.",
    ),
  );
  const byCode = submitted((field) =>
    loader.run("login", () => client.logIn({ code: field("code") }), "Welcome back."),
  );

  return html`
    <section class="card">
      <h2>Been here before?</h2>
      <p ?hidden=${!me?.guest}>Logging in leaves the guest ${me?.name} behind.</p>
      <form @submit=${byPassword}>
        <label class="field">Name<input name="name" required autocomplete="username" /></label>
        ${secret("password", "Password", "current-password")}
        <button class="button primary">Log in</button>
      </form>
      <form @submit=${byCode}>
        <label class="field" for="transfer-code">Or a code from your other device</label>
        <span class="entry">
          <input
            id="transfer-code"
            name="code"
            required
            autocomplete="off"
            autocapitalize="characters"
          />
          <button class="button">Use code</button>
        </span>
      </form>
      ${loader.message("login")}
    </section>
  `;
}
