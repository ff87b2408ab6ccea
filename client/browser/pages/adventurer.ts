import { html, nothing, type TemplateResult } from "lit-html";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import type { Profile } from "../../../shared/protocol/player.ts";
import { loginCard, passwordCard, transferCard } from "../account/keys.ts";
import { nameForm, portraitPicker, traitSwapper } from "../account/looks.ts";
import { whoAmI } from "../account/me.ts";
import { papersCard } from "../account/papers.ts";
import { portrait } from "../art/portraits.ts";
import { habits, happenings, recentRuns } from "../history/record.ts";
import { showLoaded, type Desk } from "../shell/loading.ts";
import { uploadButton } from "../shell/parts.ts";
import type { Page } from "../shell/router.ts";
import { api } from "../shell/server.ts";
import { ownRooms } from "../workshop/cards.ts";

async function load() {
  const me = await whoAmI();
  if (!me) return undefined;
  const [history, { games }, { rooms }] = await Promise.all([
    api.history(),
    api.games(),
    api.rooms({ author: "me" }),
  ]);
  return { me, history, games, rooms };
}

export const page: Page = (outlet) => {
  const transfer = {};
  showLoaded(outlet, "Your adventurer", load, (data, desk) => {
    if (!data)
      return html`<main class="lobby">
        <div>${enrolment(desk)}</div>
        <div>${loginCard(undefined, desk)}</div>
      </main>`;

    const { me, history, games, rooms } = data;
    return html`
      <main class="lobby">
        <div>${sheet(me, desk)} ${happenings(history)} ${ownRooms(rooms)}</div>
        <div>
          ${habits(history, games)} ${recentRuns(history.runs, games)} ${passwordCard(me, desk)}
          ${transferCard(transfer, desk)} ${me.guest ? loginCard(me, desk) : desk.word("login")}
          ${papersCard(me, desk)}
        </div>
      </main>
    `;
  });
};

function sheet(me: Profile, desk: Desk): TemplateResult {
  const change = (wanted: ProfileChange) =>
    desk.run("sheet", () => api.changeMe(wanted), "Written in the ledger.");
  const upload = (file: File) =>
    desk.run("photo", () => api.uploadPortrait(file), "A good likeness.");

  return html`
    <section class="card looks">
      <h2 class="named">${portrait(me)}${me.name}</h2>
      ${nameForm(me.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(me.photo ? undefined : me.portrait, change)}
      ${uploadButton("Upload a portrait", upload, "image/png,image/jpeg,image/webp")}
      <p class="aside">PNG, JPEG or WebP, up to 512 KiB.</p>
      ${desk.word("photo")}
      <h3>Traits</h3>
      ${traitSwapper(me.traits, change)}
      <h3>Quirks</h3>
      <p class=${me.quirks.length > 0 ? nothing : "aside"}>
        ${me.quirks.join(" · ") || "None yet. Go on an expedition, and people will start calling you things."}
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
