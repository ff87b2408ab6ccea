import { html, nothing, type TemplateResult } from "lit-html";
import type { StoryEvent } from "../../../shared/protocol/story.ts";
import type { RuleSource, RuleSources } from "../build/rule-source.ts";
import { hasGuide } from "../games/registry.ts";
import type { Paragraph } from "./narrator.ts";

const EVERY_ROLL = "succeeds";

/** "Show the rule": the real code behind the latest move. It is fetched when first opened. */
export class RulePanel {
  open = false;
  #sources: RuleSources | "lost" | undefined;
  #picked: { name: string; turn: number } | undefined;
  readonly #redraw: () => void;
  readonly #guideAddress: string;

  constructor(redraw: () => void, guideAddress: string) {
    this.#redraw = redraw;
    this.#guideAddress = guideAddress;
  }

  async toggle(): Promise<void> {
    this.open = !this.open;
    this.#redraw();
    this.#sources = await import("virtual:rule-sources").then(
      (module) => module.default,
      () => "lost" as const,
    );
    this.#redraw();
  }

  draw(game: string, paragraphs: Paragraph[]): TemplateResult | typeof nothing {
    if (!this.open) return nothing;
    const guide = html`<p>
      <a href=${this.#guideAddress} target="_blank">New to code? Read how this game works.</a>
    </p>`;
    return html`<section class="card rule" aria-label="The rule">
      ${hasGuide(game) ? guide : nothing} ${this.#contents(game, paragraphs)}
    </section>`;
  }

  #contents(game: string, paragraphs: Paragraph[]): TemplateResult {
    const sources = this.#sources;
    if (!sources) return aside("Fetching the rule book…");
    if (sources === "lost")
      return aside("The rule book did not arrive. Reload to send for it again.");

    const cited = paragraphs.map(({ event }) => event).filter(({ rule }) => rule);
    const turn = cited.at(-1)?.turn ?? 0;
    const { names, foremost } = rulesOf(cited.filter((event) => event.turn === turn));
    const shown = this.#picked?.turn === turn ? this.#picked.name : foremost;
    const source = sources[`${game}/${shown}`] ?? sources[`rules/${shown}`];
    if (!source) return aside("When something is decided, the code that decided it appears here.");

    const pick = (name: string) => {
      this.#picked = { name, turn };
      this.#redraw();
    };
    const tabs = names.map(
      (name) =>
        html`<button class="chip" aria-pressed=${name === shown} @click=${() => pick(name)}>
          ${name}
        </button>`,
    );
    return html`<div class="chips">${tabs}</div>
      ${listing(source)}`;
  }
}

/** The rules that one move went through. The one behind its last roll comes first. */
function rulesOf(events: StoryEvent[]): { names: string[]; foremost: string | undefined } {
  const names = [...new Set(events.flatMap(({ rule }) => rule ?? []))];
  const lastRoll = events.findLast(({ roll }) => roll);
  return lastRoll
    ? { names: [...names, EVERY_ROLL], foremost: lastRoll.rule }
    : { names, foremost: names[0] };
}

function listing({ idea, explanation, file, code }: RuleSource): TemplateResult {
  const tokens = code.map(([text, kind]) =>
    kind ? html`<span class=${kind}>${text}</span>` : text,
  );
  return html`
    <p><strong>${idea}.</strong> ${explanation}</p>
    <pre><code>${tokens}</code></pre>
    <small class="aside">${file}</small>
  `;
}

const aside = (text: string) => html`<p class="aside">${text}</p>`;
