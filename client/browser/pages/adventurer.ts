import { html, nothing, type TemplateResult } from "lit-html";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import type { Profile } from "../../../shared/protocol/player.ts";
import { loginCard, passwordCard, transferCard } from "../account/login.ts";
import { nameForm, portraitPicker, traitSwapper } from "../account/appearance.ts";
import { whoAmI } from "../account/me.ts";
import { exportDeleteCard } from "../account/export-delete.ts";
import { portrait } from "../art/portraits.ts";
import { habits, happenings, recentRuns } from "../history/record.ts";
import { showLoaded, type Loader } from "../shell/loader.ts";
import { uploadButton } from "../shell/parts.ts";
import type { Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { collectSections } from "../games/registry.ts";

async function load() {
  const me = await whoAmI();
  if (!me) return undefined;
  const [history, { games }] = await Promise.all([client.history(), client.games()]);
  const gameCards = await collectSections(games, (sections) => sections.adventurer?.(me));
  return { me, history, games, gameCards };
}

export const page: Page = (outlet) => {
  const transfer = {};
  showLoaded(outlet, "Your adventurer", load, (data, loader) => {
    if (!data)
      return html`<main class="lobby">
        <div>${signUpCard(loader)}</div>
        <div>${loginCard(undefined, loader)}</div>
      </main>`;

    const { me, history, games, gameCards } = data;
    return html`
      <main class="lobby">
        <div>${sheet(me, loader)} ${happenings(history)} ${gameCards}</div>
        <div>
          ${habits(history, games)} ${recentRuns(history.runs, games)} ${passwordCard(me, loader)}
          ${transferCard(transfer, loader)}
          ${me.guest ? loginCard(me, loader) : loader.message("login")}
          ${exportDeleteCard(me, loader)}
        </div>
      </main>
    `;
  });
};

function sheet(me: Profile, loader: Loader): TemplateResult {
  const change = (wanted: ProfileChange) =>
    loader.run("sheet", () => client.changeMe(wanted), "Written in the ledger.");
  const upload = (file: File) =>
    loader.run("photo", () => client.uploadPortrait(file), "A good likeness.");

  return html`
    <section class="card looks">
      <h2 class="named">${portrait(me)}${me.name}</h2>
      ${nameForm(me.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(me.photo ? undefined : me.portrait, change)}
      ${uploadButton("Upload a portrait", upload, "image/png,image/jpeg,image/webp")}
      <p class="aside">PNG, JPEG or WebP, up to 512 KiB.</p>
      ${loader.message("photo")}
      <h3>Traits</h3>
      ${traitSwapper(me.traits, change)}
      <h3>Quirks</h3>
      <p class=${me.quirks.length > 0 ? nothing : "aside"}>
        ${me.quirks.join(" · ") || "None yet. Set out with a party, and people will start calling you things."}
      </p>
      <label class="tick">
        <input
          type="checkbox"
          .checked=${me.looking}
          @change=${() => change({ looking: !me.looking })}
        />
        I am looking for a party: list me, and show me invitations
      </label>
      <p><a href="/profile/${me.id}">Your public page</a></p>
      ${loader.message("sheet")}
    </section>
  `;
}

function signUpCard(loader: Loader): TemplateResult {
  return html`
    <section class="card">
      <h2>A blank page</h2>
      <p>
        You get an adventurer the first time that you play. Or sign now, and arrange your traits
        first.
      </p>
      ${nameForm("", "Sign", (name) => loader.run("sheet", () => client.signUp(name)))}
      ${loader.message("sheet")}
    </section>
  `;
}
