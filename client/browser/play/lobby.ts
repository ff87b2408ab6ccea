import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { LobbyChange } from "../../../shared/protocol/party.ts";
import type { ProfileChange } from "../../../shared/protocol/account.ts";
import { nameForm, portraitPicker, traitSwapper } from "../account/appearance.ts";
import { choiceList } from "./choices.ts";
import type { PlaySession } from "../session/play-session.ts";
import { announcer, toolbar } from "./toolbar.ts";
import { action, perform } from "../shell/action.ts";
import { ask } from "../shell/ask.ts";
import { notice } from "../shell/parts.ts";
import { client } from "../shell/server.ts";
import { chatPanel } from "../party/chat.ts";
import { invitation } from "../party/invite.ts";
import { partyPanel } from "../party/members.ts";
import { screenCard } from "../party/screen-card.ts";
import { findPlayers } from "../party/find-players.ts";
import type { Action, GameCard } from "../../api/index.ts";
import { playersNeeded } from "../../common/sessions.ts";
import { listed } from "../../../shared/text/english.ts";

export function lobby(session: PlaySession): TemplateResult {
  const { code, invite, status, seats, seat } = session.narrator.latest;
  if (status !== "lobby") {
    return html`${toolbar(session)}${notice("Everyone has gone home", "This party broke up before it set out.")}`;
  }
  const hosting = seats[seat ?? -1]?.host;
  const inviting = html`<div>
    ${code ? invitation(code, invite) : nothing} ${plans(session)} ${screenCard(session)}
    ${code ? findPlayers(session) : nothing}
  </div>`;
  const waiting = html`<p class="card" role="status">
    You have a seat.
    ${playersNeeded(session.narrator.latest, session.card) ?? `Waiting for ${seats.find(({ host }) => host)?.name} to start.`}
  </p>`;
  const company = html`<div>
    ${seat === null ? onlooker(session) : hosting ? nothing : waiting} ${partyPanel(session)}
    ${appearance(session)} ${chatPanel(session)}
  </div>`;

  return html`
    ${toolbar(session)}
    <main class="lobby">
      ${hosting ? [inviting, company] : [company, inviting]} ${announcer(session)}
    </main>
  `;
}

function onlooker({ narrator: { latest } }: PlaySession): TemplateResult {
  const { barred, openCode } = latest;
  const why = barred ? "The host has removed you from this party." : "Every seat is taken.";
  return html`<section class="card onlooker" role="status">
    ${
      openCode
        ? html`<p>You are only looking on, and there is a seat free.</p>
            <a class="button primary" href="/join/${openCode}">Join the party</a>`
        : html`<p>${why} You can still watch.</p>`
    }
  </section>`;
}

function plans(session: PlaySession): TemplateResult {
  const { id, seats, seat, choices, options, visibility, expected = [] } = session.narrator.latest;
  const hosting = seats[seat ?? -1]?.host ?? false;
  const change = (wanted: LobbyChange) => session.after(client.changeLobby(id, wanted));
  const needed = playersNeeded(session.narrator.latest, session.card);
  const togglePublic = action(() =>
    change({ visibility: visibility === "public" ? "private" : "public" }),
  );
  function setOptions(next: typeof options): void {
    const fields = document.querySelector(".plans .options");
    if (fields) void perform(fields, () => change({ options: next }));
  }
  // In a lobby every letter is for the chat.
  const keyless = choices.map((choice) => ({ ...choice, key: "" }));

  return html`
    <section class="card plans ${needed ? "short" : ""}" aria-label="Plans">
      <fieldset ?disabled=${!hosting}>
        <div class="options">${session.view.options?.(options, setOptions)}</div>
        <label class="tick">
          <input
            type="checkbox"
            .checked=${live(visibility === "public")}
            @change=${togglePublic}
          />
          List it in the hall, for anyone to join or watch
        </label>
      </fieldset>
      <p role="status" ?hidden=${expected.length === 0}>Still to come: ${listed(expected)}.</p>
      ${choiceList(keyless, session.view, (start) => setOut(session, start))}
      <p class="aside">
        ${hosting ? hostAdvice(session.card, needed) : "The host makes the plans."}
      </p>
    </section>
  `;
}

async function setOut(session: PlaySession, start: Action): Promise<boolean> {
  const { expected = [] } = session.narrator.latest;
  const sure =
    expected.length === 0 ||
    (await ask({
      title: `Start without ${listed(expected)}?`,
      text: "They were in the last game, and cannot join once this one has begun.",
      no: "Wait for them",
      yes: "Start anyway",
    }));
  return sure && session.choose(start);
}

function hostAdvice(game: GameCard | undefined, needed: string | undefined): string {
  if (!game) return "";
  if (needed) return `It takes at least ${game.seats.min}. Send your friends the link.`;
  if (game.bots) return "Start whenever you like. Bots take any empty seats.";
  return game.seats.min > 1
    ? "There are enough of you. Start when everyone is here."
    : "Start whenever you like.";
}

function appearance(session: PlaySession): TemplateResult | typeof nothing {
  const { seats, seat, code = "", seeded } = session.narrator.latest;
  const own = seats[seat ?? -1];
  if (!own?.traits) return nothing;

  // Joining again brings the changed adventurer to the table.
  const change = (wanted: ProfileChange) =>
    session.after(client.changeMe(wanted).then(() => client.join({ code, name: wanted.name })));
  return html`
    <details class="card looks" ?open=${own.name.startsWith("Wanderer")}>
      <summary>
        Change your name${session.view.usesTraits ? ", portrait or traits" : " or portrait"}
      </summary>
      ${nameForm(own.name, "Rename", (name) => change({ name }))}
      ${portraitPicker(own.portrait, change)}
      ${!session.view.usesTraits ? nothing : seeded ? html`<p class="aside">This game's seed deals the traits.</p>` : traitSwapper(own.traits, change)}
    </details>
  `;
}
