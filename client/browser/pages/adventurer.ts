import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import type { Profile } from "../../../shared/protocol/player.ts";
import { nameForm, portraitPicker, traitSwapper, WRITTEN } from "../account/appearance.ts";
import { exportDeleteCard } from "../account/export-delete.ts";
import { loginCard, passwordCard, transferCard } from "../account/login.ts";
import { whoAmI } from "../account/me.ts";
import { shrinkPhoto } from "../account/shrink-photo.ts";
import { portrait } from "../art/portraits.ts";
import { collectSections } from "../games/registry.ts";
import { habits, happenings, loadRuns, recentRuns } from "../history/record.ts";
import { action } from "../shell/action.ts";
import { whereTokenEnded } from "../shell/identity.ts";
import { showLoaded, type Loader } from "../shell/loader.ts";
import { uploadButton } from "../shell/parts.ts";
import type { Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import { SERVER_RULES } from "../shell/server-rules.ts";

/** Someone who was sent here to set a password sees that form first. */
const isKeeping = () => new URLSearchParams(location.search).has("keep");

async function load() {
  if (isKeeping()) await client.ensurePlayer();
  const me = await whoAmI();
  if (!me) return undefined;
  const [history, runs, { games }] = await Promise.all([
    client.history(),
    loadRuns(),
    client.games(),
  ]);
  const [lately, gameCards] = await Promise.all([
    happenings(history),
    collectSections(games, (sections) => sections.adventurer?.(me)),
  ]);
  return { me, history, runs, lately, games, gameCards };
}

export const page: Page = (outlet) => {
  const transfer = {};
  showLoaded(outlet, "Your adventurer", load, (data, loader) => {
    if (!data) {
      const ended = whereTokenEnded();
      return html`<main class="lobby">
        ${ended ? nothing : html`<div>${signUpCard(loader)}</div>`}
        <div>${loginCard(undefined, ended, ended !== undefined)}</div>
      </main>`;
    }

    const { me, history, runs, lately, games, gameCards } = data;
    const keeping = isKeeping();
    const password = passwordCard(me, loader);
    return html`
      <main class="lobby" @input=${copyName}>
        <div>${keeping ? password : nothing} ${sheet(me, loader)} ${lately} ${gameCards}</div>
        <div>
          ${habits(history, games)} ${recentRuns(runs, games)} ${keeping ? nothing : password}
          ${transferCard(transfer, loader)} ${me.guest ? loginCard(me) : nothing}
          ${exportDeleteCard(me)}
        </div>
      </main>
    `;
  });
};

/** A guest's name stands in two forms, and whichever is sent must send what both show. */
function copyName({ target }: Event): void {
  if (!(target instanceof HTMLInputElement && target.matches("[data-own-name]"))) return;
  for (const box of document.querySelectorAll<HTMLInputElement>("[data-own-name]"))
    if (box !== target) box.value = target.value;
}

function sheet(me: Profile, loader: Loader): TemplateResult {
  const change = (wanted: ProfileChange) => loader.after(() => client.changeMe(wanted));
  const upload = (file: File) =>
    loader.after(async () => client.uploadPortrait(await shrinkPhoto(file)));

  return html`
    <section class="card looks">
      <h2 class="named">${portrait(me)}${me.name}</h2>
      ${me.locked ? html`<p class="aside">An admin has locked your name.</p>` : nameForm(me.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(me.photo ? undefined : me.portrait, change)}
      ${SERVER_RULES.uploads && !me.locked ? uploadButton("Upload a portrait", upload, "image/*", { done: "A good likeness." }) : nothing}
      <h3>Traits</h3>
      ${traitSwapper(me.traits, change)}
      <h3>Quirks</h3>
      <p class=${me.quirks.length > 0 ? nothing : "aside"}>
        ${me.quirks.join(" · ") || "None yet. Set out with a party, and people will start calling you things."}
      </p>
      <label class="tick">
        <input
          type="checkbox"
          .checked=${live(me.looking)}
          @change=${action(() => change({ looking: !me.looking }), WRITTEN)}
        />
        I am looking for a party: list me, and show me invitations
      </label>
      <p><a href="/profile/${me.id}">Your public page</a></p>
      <p ?hidden=${!me.admin}><a href="/admin">The admin's desk</a></p>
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
      ${nameForm("", "Sign", (name) => loader.after(() => client.ensurePlayer(name)))}
    </section>
  `;
}
