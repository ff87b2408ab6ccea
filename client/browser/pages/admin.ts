import { html, nothing, type TemplateResult } from "lit-html";
import { Refused, type Profile } from "../../api/index.ts";
import { loginCard } from "../account/login.ts";
import { whoAmI } from "../account/me.ts";
import { gamesTab } from "../admin/games.ts";
import { playersTab } from "../admin/players.ts";
import { recordTab } from "../admin/record.ts";
import { reportsTab } from "../admin/reports.ts";
import { setupForm, setupKey } from "../admin/setup.ts";
import { collectSections } from "../games/registry.ts";
import type { DeskTab } from "../plugin/game-sections.ts";
import { showLoaded, type Loader } from "../shell/loader.ts";
import type { Page } from "../shell/router.ts";
import { client } from "../shell/server.ts";
import "../admin/desk.css";

const REFRESH_MS = 15_000;

const nameOf = ({ title }: DeskTab): string => title.toLowerCase();

async function load(): Promise<(loader: Loader) => TemplateResult> {
  const me = await whoAmI();
  const key = setupKey();
  if (!me?.admin) return () => (key ? setupForm(key, me) : notAnAdmin(me));

  const query = new URLSearchParams(location.search);
  const [reports, ofGames] = await Promise.all([
    reportsTab(),
    client.games().then(({ games }) => collectSections(games, (sections) => sections.admin?.(me))),
  ]);
  const players = playersTab(me, query);
  const tabs = [players, gamesTab(query), reports, ...ofGames, recordTab];
  const open = tabs.find((tab) => nameOf(tab) === query.get("tab")) ?? players;
  const draw = await open.load().catch((error: unknown) => {
    if (!(error instanceof Refused) || error.mayHaveArrived) throw error;
    return () => html`<p class="complaint">${error.message}</p>`;
  });

  return (loader) => html`
    <main class="single desk">
      <nav class="chips" aria-label="The desk">
        ${tabs.map((tab) => tabLink(tab, tab === open))}
        <button class="chip apart" data-harmless @click=${loader.action(async () => undefined)}>
          Refresh
        </button>
      </nav>
      ${draw(loader)}
    </main>
  `;
}

export const page: Page = (outlet, leaving) => {
  let reload: (() => void) | undefined;
  showLoaded(outlet, "The admin's desk", load, (draw, loader) => {
    reload = loader.reload;
    return draw(loader);
  });

  // A reload folds long lists up, so it waits while the admin is reading one, or answering a question.
  const isIdle = () => !document.hidden && scrollY === 0 && !document.querySelector("dialog[open]");
  const timer = setInterval(() => isIdle() && reload?.(), REFRESH_MS);
  leaving.addEventListener("abort", () => clearInterval(timer));
};

function tabLink(tab: DeskTab, isOpen: boolean): TemplateResult {
  const count = html`<span class="waiting"
    >${tab.waiting}<span class="unseen"> waiting</span></span
  >`;
  return html`<a class="chip tab" href="/admin?tab=${nameOf(tab)}" aria-current=${isOpen}
    >${tab.title}${tab.waiting ? count : nothing}</a
  >`;
}

function notAnAdmin(me: Profile | undefined): TemplateResult {
  return html`
    <main class="single narrow">
      <section class="card">
        <h2>For admins only</h2>
        <p>
          ${me ? `${me.name} is not an admin.` : "Log in as an admin."} If this server has none yet,
          it prints a link that makes one, each time that it starts.
        </p>
      </section>
      ${loginCard(me, "/admin")}
    </main>
  `;
}
