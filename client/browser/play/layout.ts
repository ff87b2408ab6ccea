import scroll from "icon:scroll-unfurled";
import { html, nothing, type TemplateResult } from "lit-html";
import { plainScene } from "../art/plain-door.ts";
import { chatPanel, latestChatLine } from "../party/chat.ts";
import { partyGlance, partyPanel } from "../party/members.ts";
import { screenCard } from "../party/screen-card.ts";
import { icon } from "../shell/parts.ts";
import { plainSheetCard } from "./plain-sheet.ts";
import { prompt } from "./prompt.ts";
import { rankingNote, results } from "./results.ts";
import { story } from "./story.ts";
import type { PlaySession } from "../session/play-session.ts";
import { announcer, toolbar } from "./toolbar.ts";

/** More seats than this leave no room for a plain picture, or on a phone for names beside portraits. */
const ROOMY_PARTY = 4;

export function layout(session: PlaySession): TemplateResult {
  const { narrator, view, rules } = session;
  const { told, paragraphs } = narrator;
  // A game with a tempo of its own keeps a log, whose last line matters most. So it does beside a big screen.
  const unread = view.tempo || narrator.latest.screens ? undefined : narrator.unread;
  const party = told.seats.length > 1;
  // In a game with no view code, talk may be the game, so the chat stands under the story and not in the drawer.
  const docked = told.size > 1 && !told.chatOff && session.plain;
  const crowded = told.seats.length > ROOMY_PARTY;
  const hurry = () => narrator.state === "telling" && narrator.hurry();

  return html`
    ${toolbar(session)}
    <main
      class="table ${party ? "with-party" : ""} ${docked ? "with-chat" : ""} ${session.plain ? "plain" : ""} ${narrator.latest.screens && !told.result ? "with-screen" : ""}"
      data-state=${session.busy ? "busy" : narrator.state}
      data-turn=${told.turn}
    >
      <div class="picture" @click=${hurry}>
        ${session.plain && !crowded ? plainScene(told.game) : view.scene?.(told, session.controller)}
      </div>
      <div class="glance ${crowded ? "crowded" : ""}">
        ${party ? partyGlance(session) : view.glance?.(told)}
        ${drawerHandle(session, party && !session.plain)}
        ${party && view.glanceInParty ? html`<div class="own-figures">${view.glance?.(told)}</div>` : nothing}
      </div>

      <section class="story" tabindex="0" aria-label="The story" @click=${hurry}>
        ${told.result ? nothing : rankingNote(told)} ${view.board?.(told)}
        ${session.hasEarlier ? html`<p class="aside"><a href="?whole">Read from the beginning</a></p>` : nothing}
        ${story(paragraphs, told.seats, unread)} ${results(told, view)}
      </section>
      ${docked ? chatPanel(session) : nothing}
      <section class="prompt" tabindex="-1" aria-label="Your choices">
        ${docked ? nothing : latestChatLine(session)} ${prompt(session)}
      </section>

      <div
        id="drawer"
        class="drawer ${session.drawerOpen ? "open" : ""}"
        tabindex="0"
        role="group"
        aria-label="Sheet"
      >
        ${rules.draw(told.game, paragraphs)} ${session.plain ? plainSheetCard(told.view) : nothing}
        ${party ? partyPanel(session) : nothing}
        ${told.size > 1 && !docked ? chatPanel(session) : nothing}
        ${view.sheet?.(told, session.controller)}
        ${party && !narrator.replaying ? screenCard(session) : nothing}
      </div>
      ${announcer(session)}
    </main>
  `;
}

function drawerHandle(session: PlaySession, party: boolean): TemplateResult {
  const toggle = () => session.setDrawer(!session.drawerOpen);
  return html`
    <button
      class="tool"
      aria-controls="drawer"
      aria-expanded=${session.drawerOpen}
      @click=${toggle}
    >
      ${icon(scroll)}${session.drawerOpen ? "Close" : party ? "Party" : "Sheet"}
    </button>
  `;
}
