import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Simulation } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { whoAmI } from "../../../account/me.ts";
import { errorNote, masthead, notice } from "../../../shell/parts.ts";
import { go, setTitle, type Page } from "../../../shell/router.ts";
import { errorText } from "../../../shell/action.ts";
import { createCodeEditor } from "../../../editor/code-editor.ts";
import { faultList } from "../../../editor/faults.ts";
import type { Editing } from "./form/fields.ts";
import { roomForm } from "./form/form.ts";
import { RoomDraft } from "./room-draft.ts";
import { outcomes } from "./outcomes.ts";
import { ROOM_LANGUAGE } from "./room-code.ts";
import { STARTERS } from "./starters.ts";
import "../../../editor/editor.css";
import { expedition } from "../rooms/server.ts";
import "./room-editor.css";

const AUTOSAVE_MS = 2000;

export const page: Page = (outlet, leaving, id) => {
  setTitle("Writing a room");
  Promise.all([open(id), expedition.roomWords().catch(() => ({ tags: [] }))]).then(
    ([roomDraft, { tags }]) => mountEditor(outlet, leaving, roomDraft, tags),
    (error: unknown) =>
      render(html`${masthead()}${notice("Not in the ledger", errorText(error))}`, outlet),
  );
};

/** Somebody else's room opens as a remix: a copy that becomes the visitor's own when it is saved. */
async function open(id: string): Promise<RoomDraft> {
  const query = new URLSearchParams(location.search);
  const source = id || query.get("remix");
  if (!source)
    return new RoomDraft((STARTERS[query.get("starter") ?? ""] ?? STARTERS.blank)?.xml ?? "");

  const [me, room] = await Promise.all([whoAmI(), expedition.room(source)]);
  if (id && me && room.author?.id === me.id) return new RoomDraft(room.xml, room);
  return new RoomDraft(`${room.xml.trimEnd()}\n<!-- Remixed from the room ${room.id}. -->\n`);
}

function mountEditor(
  outlet: HTMLElement,
  leaving: AbortSignal,
  roomDraft: RoomDraft,
  tags: string[],
): void {
  let side: "form" | "xml" = "form";
  let simulated: { simulation: Simulation; xml: string } | undefined;
  let followers: Editing["followers"] = [];
  let failure: string | undefined;
  let autosave: ReturnType<typeof setTimeout> | undefined;

  const code = createCodeEditor(
    roomDraft.xml,
    { label: "The room as XML", language: ROOM_LANGUAGE },
    (xml) => {
      roomDraft.typed(xml);
      // CodeMirror takes no new marks in the middle of its own update.
      queueMicrotask(edited);
    },
  );

  function changed(): void {
    roomDraft.formed();
    code.follow(roomDraft.xml);
    edited();
  }

  /** A room is first saved on request, because its id is made from the title that it has then. */
  function edited(): void {
    clearTimeout(autosave);
    if (roomDraft.saved)
      autosave = setTimeout(() => void attempt(() => roomDraft.save(true)), AUTOSAVE_MS);
    draw();
  }

  async function attempt(request: () => Promise<unknown>): Promise<void> {
    failure = await request().then(() => undefined, errorText);
    draw();
  }

  async function simulate(): Promise<void> {
    const { xml } = roomDraft;
    await attempt(
      async () => (simulated = { xml, simulation: await expedition.simulateRoom(xml) }),
    );
    outlet.querySelector(".simulation")?.scrollIntoView({ block: "nearest" });
  }

  function findFollowers(words: string): void {
    expedition.rooms({ q: words.replaceAll("-", " ") }).then(
      ({ rooms }) => {
        followers = rooms;
        draw();
      },
      () => undefined,
    );
  }

  function show(next: typeof side, place?: { line: number; column: number }): void {
    side = next;
    draw();
    if (place) code.goTo(place);
  }

  function actions(): TemplateResult {
    const { playable } = roomDraft;
    const play = () =>
      attempt(async () => go(`/play/${(await expedition.tryRoom(roomDraft.xml)).id}`));
    return html`
      <div class="actions">
        <span class="chips sides">
          <button class="chip" aria-pressed=${side === "form"} @click=${() => show("form")}>
            Form
          </button>
          <button class="chip" aria-pressed=${side === "xml"} @click=${() => show("xml")}>
            XML
          </button>
        </span>
        <span class="aside state" role="status">${stateOf(roomDraft)}</span>
        <button class="button" ?disabled=${!playable} @click=${simulate}>Simulate</button>
        <button class="button" ?disabled=${!playable} @click=${play}>Play it now</button>
        <button class="button" @click=${() => attempt(() => roomDraft.save(true))}>
          Save draft
        </button>
        <button
          class="button primary"
          ?disabled=${!playable}
          @click=${() => attempt(() => roomDraft.save(false))}
        >
          Publish
        </button>
        ${errorNote(failure)}
      </div>
    `;
  }

  function draw(): void {
    if (leaving.aborted) return;
    const { room, problems, xml } = roomDraft;
    const form = room
      ? roomForm({ room, changed, tags, followers, findFollowers })
      : html`<p class="card aside">
          The form comes back when the XML is mended. Nothing has been lost.
        </p>`;

    render(
      html`
        ${masthead(html`<h1><a href="/workshop">The Workshop</a></h1>`)}
        <main class="editor" data-game="expedition" data-side=${side}>
          ${actions()}
          <div class="form">${form}</div>
          <div class="proofs">
            ${faultList(problems, (problem) => show("xml", problem))}
            ${simulated ? outcomes(simulated.simulation, simulated.xml !== xml) : nothing}
            ${code.element}
          </div>
        </main>
      `,
      outlet,
    );
    code.mark(problems);
  }

  leaving.addEventListener("abort", code.destroy);
  findFollowers("");
  draw();
}

function stateOf({ saved, unsaved }: RoomDraft): unknown {
  if (!saved || unsaved) return "Kept in this browser";
  if (!saved.published) return "Draft saved";
  return html`${saved.draft ? "Draft saved; an older one is" : "It is"}
    <a href="/workshop/rooms/${saved.id}">published</a>`;
}
