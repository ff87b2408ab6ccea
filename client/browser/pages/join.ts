import { html, render, type TemplateResult } from "lit-html";
import type { PartyCard, Profile } from "../../api/index.ts";
import { nameForGame, whoAmI } from "../account/me.ts";
import { submitted } from "../shell/action.ts";
import { failureNotice, masthead } from "../shell/parts.ts";
import { go, setTitle, type Page } from "../shell/router.ts";
import { client, ensureToken } from "../shell/server.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

/** Where an invite link leads. Opening it takes no seat, so a chat app's preview cannot. */
export const joinPage: Page = (outlet, leaving, inAddress) => {
  const code = new URLSearchParams(`code=${inAddress}`).get("code") ?? "";
  const show = (body: TemplateResult) => render(html`${masthead()}${body}`, outlet);

  setTitle("Join a party");
  show(html`<main class="notice"><p class="aside">Breaking the seal…</p></main>`);
  Promise.all([client.party(code), whoAmI()]).then(
    ([party, me]) => {
      if (leaving.aborted) return;
      if (party.session) return go(`/play/${party.session}`, "replaceState");
      show(joinForm(code, party, me));
      outlet.querySelector<HTMLElement>("main input")?.focus();
    },
    (error: unknown) => show(failureNotice("This invitation leads nowhere", error)),
  );
};

function joinForm(code: string, party: PartyCard, me: Profile | undefined): TemplateResult {
  const join = submitted(async (field) => {
    const name = field("name");
    // Elsewhere it is the invitation that makes the guest.
    if (SERVER_RULES.open) await ensureToken(name);
    const { id } = await client.join({ code, name });
    await nameForGame(name, me);
    go(`/play/${id}`, "replaceState");
  });

  return html`
    <main class="wall porch">
      <form class="notice card" @submit=${join}>
        <h1>You are sent for</h1>
        <p>
          <strong>${party.host}</strong> is gathering a party for <strong>${party.title}</strong>.
          ${party.seated} of ${party.size} seats ${party.seated === 1 ? "is" : "are"} taken.
        </p>
        <label class="field">
          What shall they call you?
          <input
            name="name"
            ?readonly=${me?.locked}
            required
            maxlength="32"
            autocomplete="nickname"
            value=${me?.name ?? ""}
          />
        </label>
        <button class="button primary">Join the party</button>
      </form>
    </main>
  `;
}
