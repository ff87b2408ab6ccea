import { html, nothing, render, type TemplateResult } from "lit-html";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import type { Profile } from "../../../shared/protocol/player.ts";
import { loginCard, passwordCard, transferCard, type Desk } from "../account/keys.ts";
import { nameForm, portraitPicker, traitSwapper } from "../account/looks.ts";
import { whoAmI } from "../account/me.ts";
import { portrait } from "../art/portraits.ts";
import { complaint, masthead } from "../shell/parts.ts";
import { setTitle, type Page } from "../shell/router.ts";
import { api, excuse } from "../shell/server.ts";

export const adventurerPage: Page = (outlet) => {
  let me: Profile | undefined;
  let said: { form: string; text: string | undefined; refused: boolean } | undefined;

  const desk: Desk = {
    run(form, request, done) {
      request()
        .then(async () => {
          me = await whoAmI();
          said = { form, text: done, refused: false };
        })
        .catch((error: unknown) => (said = { form, text: excuse(error), refused: true }))
        .finally(draw);
    },
    word(form) {
      if (said?.form !== form) return nothing;
      return said.refused
        ? complaint(said.text)
        : html`<p role="status" class="aside">${said.text}</p>`;
    },
  };

  function draw(): void {
    render(
      html`
        ${masthead(html`<h1>Your adventurer</h1>`)}
        <main class="lobby">
          <div>${me ? sheet(me, desk) : enrolment(desk)}</div>
          <div>
            ${me ? [passwordCard(me, desk), transferCard(desk)] : nothing}
            ${me && !me.guest ? desk.word("login") : loginCard(me, desk)}
          </div>
        </main>
      `,
      outlet,
    );
  }

  setTitle("Your adventurer");
  desk.run("sheet", () => Promise.resolve());
};

function sheet(me: Profile, desk: Desk): TemplateResult {
  const change = (wanted: ProfileChange) =>
    desk.run("sheet", () => api.changeMe(wanted), "Written in the ledger.");
  return html`
    <section class="card looks">
      <h2 class="named">${portrait(me.portrait)}${me.name}</h2>
      ${nameForm(me.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(me.portrait, change)}
      <h3>Traits</h3>
      ${traitSwapper(me.traits, change)}
      <h3>Quirks</h3>
      <p class=${me.quirks.length > 0 ? "" : "aside"}>
        ${me.quirks.join(" · ") || "None yet. Go on an expedition, and people will start calling you things."}
      </p>
      ${desk.word("sheet")}
    </section>
  `;
}

function enrolment(desk: Desk): TemplateResult {
  return html`
    <section class="card">
      <h2>A blank page</h2>
      <p>
        You get an adventurer the first time that you play. Or sign now, and arrange your traits
        first.
      </p>
      ${nameForm("", "Sign", (name) => desk.run("sheet", () => api.enrol(name)))}
      ${desk.word("sheet")}
    </section>
  `;
}
