import { html, render } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import { signAs, whoAmI } from "../account/me.ts";
import { complaint, masthead, submitted } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { api, excuse } from "../shell/server.ts";

/** Where an invite link leads. Opening it takes no seat, so a chat app's preview cannot. */
export const joinPage: Page = (outlet, _leaving, code) => {
  let me: Profile | undefined;
  let joining = false;

  const join = submitted(async (field) => {
    if (joining) return;
    joining = true;
    try {
      const { id } = await api.join({ code, name: await signAs(field("name"), me) });
      go(`/play/${id}`, "replaceState");
    } catch (error) {
      joining = false;
      draw(excuse(error));
    }
  });

  function draw(trouble?: string): void {
    render(
      html`
        ${masthead()}
        <main class="wall porch">
          <form class="notice card" @submit=${join}>
            <h1>You are sent for</h1>
            <p>Your invitation bears the code <strong>${code.toUpperCase()}</strong>.</p>
            <label class="field">
              What shall they call you?
              <input
                name="name"
                required
                maxlength="32"
                autocomplete="nickname"
                value=${me?.name ?? ""}
              />
            </label>
            ${complaint(trouble)}
            <button class="button primary">Join the party</button>
          </form>
        </main>
      `,
      outlet,
    );
    outlet.querySelector<HTMLElement>("main input")?.focus();
  }

  setTitle("Join a party");
  void whoAmI()
    .catch(() => undefined)
    .then((found) => {
      me = found;
      draw();
    });
};
