import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Simulation } from "../../../../../shared/games/expedition/protocol/rooms.ts";
import { autosave } from "../../../editor/autosave.ts";
import { createCodeEditor, type Mark } from "../../../editor/code-editor.ts";
import { faultAtLine, type Fault } from "../../../editor/faults.ts";
import type { Earlier } from "../../../editor/file-tools.ts";
import { editorLayout, type EditorParts } from "../../../editor/layout.ts";
import type { OpenFile } from "../../../editor/open-file.ts";
import { action } from "../../../shell/action.ts";
import { FLAGGED } from "../rooms/cards.ts";
import { expedition } from "../rooms/server.ts";
import { startTrial } from "../rooms/trial.ts";
import { Followers } from "./followers.ts";
import { roomForm } from "./form/form.ts";
import { focusProblem, formProblems, type FormProblem } from "./form/problems.ts";
import { outcomes } from "./outcomes.ts";
import { publish, publishedState } from "./publishing.ts";
import { ROOM_LANGUAGE } from "./room-code.ts";
import type { SavedRoom } from "./room-file.ts";
import { RoomTree } from "./room-tree.ts";
import "./room-editor.css";

type Side = "form" | "xml";

/** A room is first saved on request, because its id is made from the title that it has then. */
export function mountRoomEditor(
  outlet: HTMLElement,
  leaving: AbortSignal,
  file: OpenFile<SavedRoom>,
  tags: string[],
): void {
  /** The side that the author is working on. Problems are worded for it, and a phone shows only it. */
  let side: Side = "form";
  let simulated: { simulation: Simulation; xml: string } | undefined;
  let trouble: string | undefined;

  const tree = new RoomTree(file);
  const followers = new Followers(tree, draw);
  const code = createCodeEditor(
    file.text,
    { label: "The room as XML", language: ROOM_LANGUAGE },
    (xml) => {
      if (code.hasFocus()) side = "xml";
      file.write(xml);
    },
  );

  function show(next: Side): void {
    side = next;
    draw();
  }

  function showLine(mark: Mark): void {
    show("xml");
    code.goTo(mark);
  }

  async function simulate(): Promise<void> {
    const xml = file.text;
    simulated = { xml, simulation: await expedition.simulateRoom(xml) };
    draw();
    outlet.querySelector(".simulation")?.scrollIntoView({ block: "nearest" });
  }

  function form(problems: FormProblem[]): TemplateResult {
    const { room } = tree;
    if (!room) {
      return html`<p class="card aside">
        The form comes back when the XML is mended. Nothing has been lost.
      </p>`;
    }
    const changed = () => {
      side = "form";
      tree.changed();
    };
    // Publishing settles it again, and tells of a failure.
    const settleFollower = () => void followers.settle().catch(() => undefined);
    return roomForm({
      room,
      changed,
      tags,
      problems,
      followers: followers.suggestions,
      settleFollower,
    });
  }

  const faultInForm = (problem: FormProblem): Fault => ({
    ...problem,
    severity: problem.source.severity,
    show: () => focusProblem(problem) || showLine(problem.source),
  });

  const sideButton = (name: Side, label: string) =>
    html`<button class="chip" aria-pressed=${side === name} @click=${() => show(name)}>
      ${label}
    </button>`;

  function draw(): void {
    if (leaving.aborted) return;
    const { saved, text } = file;
    const problems = tree.problems(followers.knownIds);
    const inForm = tree.room ? formProblems(text, tree.room, problems) : [];
    const broken = problems.some(({ severity }) => severity === "error");
    const publishing = action(() => publish(file, followers), { done: "Published" });
    if (!file.unsaved) trouble = undefined;
    code.follow(text);
    followers.follow();

    const parts: EditorParts = {
      game: "expedition",
      savedState: saved && publishedState(saved),
      trouble,
      earlier: saved && earlierText(saved),
      tools: html`
        <button class="button" ?disabled=${broken} @click=${action(simulate)}>Simulate</button>
        <button class="button" ?disabled=${broken} @click=${action(() => startTrial(file.text))}>
          Play it now
        </button>
      `,
      switcher: html`<span class="chips sides"
        >${sideButton("form", "Form")}${sideButton("xml", "XML")}</span
      >`,
      actions: html`
        <button class="button" @click=${action(() => file.save(), { done: "Saved" })}>
          Save draft
        </button>
        <button class="button primary" ?disabled=${broken} @click=${publishing}>Publish</button>
      `,
      notice: saved?.flagged ? html`<p class="complaint">${FLAGGED}</p>` : nothing,
      panes: html`
        <div class="panes room-panes" data-side=${side}>
          <div class="form">${form(inForm)}</div>
          <div class="proofs">
            ${simulated ? outcomes(simulated.simulation, simulated.xml !== text) : nothing}
            ${code.element}
          </div>
        </div>
      `,
      faults:
        side === "form" && inForm.length > 0
          ? inForm.map(faultInForm)
          : problems.map((problem) => faultAtLine(problem, showLine)),
    };
    render(editorLayout(file, code, parts), outlet);
    code.mark(problems);
  }

  file.addEventListener("change", draw);
  leaving.addEventListener("abort", code.destroy);
  autosave(file, leaving, (refusal) => {
    trouble = refusal?.mayHaveArrived ? "No connection." : refusal?.message;
    draw();
  });
  draw();
}

function earlierText({ text, published }: SavedRoom): Earlier {
  return published === undefined ? { name: "saved", text } : { name: "published", text: published };
}
