import { html, nothing, render, type TemplateResult } from "lit-html";
import type { WorldCheck, WorldPage } from "../../../../shared/games/adventure/protocol/worlds.ts";
import { Refused } from "../../../api/index.ts";
import { errorNote, masthead, notice, uploadButton } from "../../shell/parts.ts";
import { go, setTitle, type Page } from "../../shell/router.ts";
import { client, startGame } from "../../shell/server.ts";
import { errorText } from "../../shell/action.ts";
import { createCodeEditor, type Mark } from "../../editor/code-editor.ts";
import { keepDraft, keptDraft } from "../../editor/drafts.ts";
import { faultList } from "../../editor/faults.ts";
import "../../editor/editor.css";
import { maps, sizeOf, verdict } from "./world-report.ts";
import { WORLD_LANGUAGE } from "./world-language.ts";
import { STARTER } from "./world-starter.ts";
import { adventure } from "./server.ts";

const CHECK_AFTER_MS = 600;

const heading = masthead(html`<h1><a href="/workshop">The Workshop</a></h1>`);

export const page: Page = (outlet, leaving, id) => {
  setTitle("A world");
  (id ? adventure.world(id) : Promise.resolve(undefined)).then(
    (world) =>
      world && world.source === undefined ? invite(outlet, world) : edit(outlet, leaving, world),
    (error: unknown) =>
      render(html`${masthead()}${notice("Not in the ledger", errorText(error))}`, outlet),
  );
};

function play(world: string, seats: number): Promise<void> {
  return startGame({ game: "adventure", seats, options: { world } });
}

/** Somebody else's world, reached by its link. */
function invite(outlet: HTMLElement, world: WorldPage, failure?: string): void {
  const start = (seats: number) =>
    void play(world.id, seats).catch((error: unknown) => invite(outlet, world, errorText(error)));
  const ways = html`${errorNote(failure)}
    <div class="buttons">
      <button class="button primary" @click=${() => start(1)}>Play</button>
      <button class="button" @click=${() => start(4)}>Play with friends</button>
    </div>`;
  render(
    html`${heading}${notice(world.title, `A world for a cat: ${sizeOf(world)}.`, ways)}`,
    outlet,
  );
}

/** A built-in world opens as a copy, which becomes the visitor's own if it is changed and saved. */
function edit(outlet: HTMLElement, leaving: AbortSignal, opened: WorldPage | undefined): void {
  let saved = opened;
  let source = keptDraft(location.pathname) ?? opened?.source ?? STARTER;
  let report: WorldCheck | undefined;
  let marks: Mark[] = [];
  let failure: string | undefined;
  let checking: ReturnType<typeof setTimeout> | undefined;

  const code = createCodeEditor(
    source,
    { label: "The world's text", language: WORLD_LANGUAGE },
    changed,
  );

  function changed(text: string): void {
    source = text;
    keepDraft(location.pathname, { text, title: text.trim().split("\n")[0] || "A world" });
    clearTimeout(checking);
    checking = setTimeout(() => void attempt(check), CHECK_AFTER_MS);
  }

  async function check(): Promise<void> {
    const checked = source;
    const outcome = await adventure.checkWorld(checked).catch((error: unknown) => {
      if (error instanceof Refused && error.problems.length > 0) return error;
      throw error;
    });
    if (checked !== source) return;

    const refused = outcome instanceof Refused;
    const severity = refused ? "error" : "warning";
    report = refused ? undefined : outcome;
    marks = (refused ? outcome.problems : outcome.warnings).map((one) => ({
      ...one,
      column: 1,
      severity,
    }));
  }

  async function save(): Promise<string> {
    if (saved?.source === source) return saved.id;
    const sent = source;
    saved = {
      ...(await adventure.saveWorld(sent, saved?.mine ? saved.id : undefined)),
      source: sent,
    };
    keepDraft(location.pathname, undefined);
    history.replaceState(null, "", `/workshop/worlds/${saved.id}`);
    if (source !== sent) changed(source);
    return saved.id;
  }

  async function upload(file: File): Promise<void> {
    const text = (await client.decodeText(file)).replace(/\r\n?/g, "\n");
    code.follow(text);
    changed(text);
  }

  async function remove(id: string): Promise<void> {
    if (!confirm("Delete this world? Games in progress will go on.")) return;
    await adventure.deleteWorld(id);
    keepDraft(location.pathname, undefined);
    go("/workshop");
  }

  async function attempt(request: () => Promise<unknown>): Promise<void> {
    failure = await request().then(() => undefined, errorText);
    draw();
  }

  function actions(): TemplateResult {
    const own = saved?.mine ? saved.id : undefined;
    const broken = marks.some(({ severity }) => severity === "error");
    const start = (seats: number) => () => attempt(async () => play(await save(), seats));
    const state =
      saved?.source !== source
        ? "Kept in this browser"
        : own
          ? "Saved. Anyone with this page's link can play it."
          : "";
    return html`
      <div class="actions">
        ${uploadButton("Upload a file", (file) => attempt(() => upload(file)))}
        <span class="aside state" role="status">${state}</span>
        ${own ? html`<button class="button" @click=${() => attempt(() => remove(own))}>Delete</button>` : nothing}
        <button class="button" ?disabled=${broken} @click=${() => attempt(save)}>Save</button>
        <button class="button" ?disabled=${broken} @click=${start(4)}>Play with friends</button>
        <button class="button primary" ?disabled=${broken} @click=${start(1)}>Play</button>
        ${errorNote(failure)}
      </div>
    `;
  }

  function draw(): void {
    if (leaving.aborted) return;
    render(
      html`
        ${heading}
        <main class="editor world" data-game="adventure">
          ${actions()}
          <div>${code.element}</div>
          <div class="proofs">
            <p class="aside" ?hidden=${Boolean(report ?? failure) || marks.length > 0}>
              A cat is trying to win it. In a big world that takes some seconds…
            </p>
            ${report ? verdict(report) : nothing} ${faultList(marks, code.goTo)}
            ${report ? maps(report.map) : nothing}
          </div>
        </main>
      `,
      outlet,
    );
    code.mark(marks);
  }

  leaving.addEventListener("abort", () => {
    clearTimeout(checking);
    code.destroy();
  });
  draw();
  void attempt(check);
}
