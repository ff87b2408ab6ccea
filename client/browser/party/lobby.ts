import { html, nothing, type TemplateResult } from "lit-html";
import type { LobbyChange } from "../../../shared/protocol/party.ts";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import { nameForm, portraitPicker, traitSwapper } from "../account/looks.ts";
import { choiceList } from "../play/choices.ts";
import type { Table } from "../play/table.ts";
import { announcer, toolbar } from "../play/toolbar.ts";
import { complaint, notice } from "../shell/parts.ts";
import { api } from "../shell/server.ts";
import { chatPanel } from "./chat.ts";
import { invitation } from "./invite.ts";
import { partyPanel } from "./members.ts";
import { recruiting } from "./recruiting.ts";

export function lobby(table: Table): TemplateResult {
  const { code, invite, status, seats, seat } = table.narrator.latest;
  if (status !== "lobby") {
    return html`${toolbar(table)}${notice("Everyone has gone home", "This party broke up before it set out.")}`;
  }
  const hosting = seats[seat ?? -1]?.host;
  const inviting = html`<div>
    ${code ? invitation(code, invite) : nothing} ${plans(table)}
    ${code ? recruiting(table) : nothing}
  </div>`;
  const waiting = html`<p class="card" role="status">
    You have a seat. Waiting for ${seats.find(({ host }) => host)?.name} to start.
  </p>`;
  const company = html`<div>
    ${hosting || seat === null ? nothing : waiting} ${partyPanel(table)} ${looks(table)}
    ${chatPanel(table)}
  </div>`;

  return html`
    ${toolbar(table)}
    <main class="lobby">
      ${hosting ? [inviting, company] : [company, inviting]} ${announcer(table)}
    </main>
  `;
}

function plans(table: Table): TemplateResult {
  const { id, seats, seat, choices, options, visibility } = table.narrator.latest;
  const hosting = seats[seat ?? -1]?.host ?? false;
  const change = (wanted: LobbyChange) => void table.attempt(() => api.changeLobby(id, wanted));
  const setPublic = ({ target }: Event) =>
    change({
      visibility: target instanceof HTMLInputElement && target.checked ? "public" : "private",
    });

  return html`
    <section class="card plans" aria-label="Plans">
      <fieldset ?disabled=${!hosting}>
        ${table.view.options?.(options, (next) => change({ options: next }))}
        <label class="tick">
          <input type="checkbox" .checked=${visibility === "public"} @change=${setPublic} />
          List it in the hall, for anyone to join or watch
        </label>
      </fieldset>
      ${complaint(table.trouble)} ${choiceList(choices, table.view, table.choose)}
      <p class="aside">
        ${hosting ? `Start whenever you like.${table.card?.bots ? " Bots take any empty seats." : ""}` : "The host makes the plans."}
      </p>
    </section>
  `;
}

function looks(table: Table): TemplateResult | typeof nothing {
  const { seats, seat, code = "", seeded } = table.narrator.latest;
  const own = seats[seat ?? -1];
  if (!own?.traits) return nothing;

  // Joining again brings the changed adventurer to the table.
  const change = (wanted: ProfileChange) =>
    void table.attempt(() =>
      api.changeMe(wanted).then(() => api.join({ code, name: wanted.name })),
    );
  return html`
    <details class="card looks" ?open=${own.name.startsWith("Wanderer")}>
      <summary>Change your name, portrait or traits</summary>
      ${nameForm(own.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(own.portrait, change)}
      ${!table.card?.bots ? nothing : seeded ? html`<p class="aside">This game's seed deals the traits.</p>` : traitSwapper(own.traits, change)}
    </details>
  `;
}
