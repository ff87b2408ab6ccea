import { html, render } from "lit-html";
import type { Profile } from "../../../shared/protocol/player.ts";
import { nameForGame, whoAmI } from "../account/me.ts";
import { errorNote, masthead, submitted } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client, errorText } from "../shell/server.ts";

/** Where an invite link leads. Opening it takes no seat, so a chat app's preview cannot. */
export const joinPage: Page = (outlet, _leaving, code) => {
  let me: Profile | undefined;
  let joining = false;

  const join = submitted(async (field) => {
    if (joining) return;
    joining = true;
    try {
      const { id } = await client.join({ code, name: await nameForGame(field("name"), me) });
      go(`/play/${id}`, "replaceState");
    } catch (error) {
      joining = false;
      draw(errorText(error));
    }
  });

  function draw(failure?: string): void {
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
            ${errorNote(failure)}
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
