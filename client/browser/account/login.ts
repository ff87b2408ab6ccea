import { html, nothing, type TemplateResult } from "lit-html";
import type { Login, Profile, Transfer } from "../../api/index.ts";
import { setDraftOwner, takeOverDrafts } from "../editor/drafts.ts";
import { action, submitted } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { startAfresh } from "../shell/identity.ts";
import type { Loader } from "../shell/loader.ts";
import { client } from "../shell/server.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

export const passwordField = (
  name: string,
  label: string,
  autocomplete: string,
): TemplateResult => html`
  <label class="field"
    >${label}<input
      type="password"
      name=${name}
      required
      minlength="6"
      autocomplete=${autocomplete}
  /></label>
`;

const LEAVING_A_GUEST = {
  title: "Log out with no password?",
  text: "To come back as this adventurer you will need a login code from an admin.",
  no: "Stay",
  yes: "Log out",
};

/** A guest chooses the name to log in with in the same form as the password. */
export function passwordCard(me: Profile, loader: Loader): TemplateResult {
  const save = submitted(
    (field, form) =>
      loader.after(async () => {
        await client.changeMe({
          name: me.guest ? field("name") : undefined,
          password: field("password", "exact"),
          currentPassword: field("current", "exact") || undefined,
        });
        for (const box of form.querySelectorAll<HTMLInputElement>("[type=password]"))
          box.value = "";
      }),
    { done: "Your password is set." },
  );
  const logOut = action(async () => {
    if (me.guest && !(await ask(LEAVING_A_GUEST))) return;
    // Whoever sits here next may have seen the code.
    await client.withdrawTransferCode();
    await client.logOut();
    startAfresh("/adventurer", "You are logged out.");
  });

  const asGuest = html`
    <p>
      You are a guest, known only to this browser, and browsers forget. With a password you keep
      everything, on any device.
    </p>
    <label class="field">
      Name to log in with
      <input
        name="name"
        data-own-name
        required
        maxlength="32"
        autocomplete="username"
        value=${me.name}
      />
    </label>
  `;
  const asMember = html`
    <p>You log in as <strong>${me.name}</strong>.</p>
    <input hidden autocomplete="username" .value=${me.name} />
    ${passwordField("current", "Present password", "current-password")}
  `;
  return html`
    <form class="card" @submit=${save}>
      <h2>${me.guest ? "Keep this adventurer" : "Your password"}</h2>
      ${me.guest ? asGuest : asMember} ${passwordField("password", "New password", "new-password")}
      <div class="buttons">
        <button class="button primary">Set password</button>
        <button
          class="button"
          type="button"
          ?hidden=${me.guest && SERVER_RULES.open}
          @click=${logOut}
        >
          Log out
        </button>
      </div>
    </form>
  `;
}

export function transferCard(held: { transfer?: Transfer }, loader: Loader): TemplateResult {
  const getCode = loader.action(async () => (held.transfer = await client.transferCode()));
  return html`
    <section class="card">
      <h2>Move to another device</h2>
      <p>
        Get a code here, and enter it on this page over there. It works once, for ten minutes, or
        until you log out.
      </p>
      <p class="code" ?hidden=${!held.transfer}>${held.transfer?.code}</p>
      <button class="button" @click=${getCode}>Get a code</button>
    </section>
  `;
}

/** `next` is where to go afterwards. With `ended`, the visitor was there when their login turned out to have ended. */
export function loginCard(
  me: Profile | undefined,
  next = "/adventurer",
  ended = false,
): TemplateResult {
  async function logIn(login: Login): Promise<void> {
    const { id, name } = await client.logIn(login);
    setDraftOwner(id);
    if (me?.guest) takeOverDrafts(me.id);
    startAfresh(next, `Welcome${login.code && !SERVER_RULES.open ? "" : " back"}, ${name}.`);
  }
  const byPassword = submitted((field) =>
    logIn({ name: field("name"), password: field("password", "exact") }),
  );
  const byCode = submitted((field) => logIn({ code: field("code") }));
  const apology = html`<p role="status">
    This browser's login has ended. That happens when the password is changed somewhere else, or an
    admin ends it.
    <span ?hidden=${!SERVER_RULES.open}
      >Log in again, or <a href=${next}>go on as a newcomer</a>.</span
    >
  </p>`;

  // Where only admins make players, most arrive with a code.
  const codeFirst = !SERVER_RULES.open && !SERVER_RULES.takesCodes;
  const passwordForm = html`
    <form @submit=${byPassword}>
      <p ?hidden=${!codeFirst}>Or, if you have a password:</p>
      <label class="field">Name<input name="name" required autocomplete="username" /></label>
      ${passwordField("password", "Password", "current-password")}
      <button class="button primary">Log in</button>
    </form>
  `;
  const codeForm = html`
    <form @submit=${byCode}>
      <label class="field" for="transfer-code"
        >${codeFirst ? "Your login code" : "Or a code from your other device, or from an admin"}</label
      >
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
  `;

  return html`
    <section class="card" data-one-at-a-time>
      <h2>${ended ? "Log in again" : SERVER_RULES.open ? "Been here before?" : "Log in"}</h2>
      ${ended ? apology : nothing}
      <p ?hidden=${!me?.guest}>
        Logging in leaves the guest ${me?.name} behind. Unsaved drafts come with you.
      </p>
      ${codeFirst ? [codeForm, passwordForm] : [passwordForm, codeForm]}
    </section>
  `;
}
