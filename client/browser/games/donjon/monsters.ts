import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { DonjonView, MonsterView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { StoryEvent } from "../../../../shared/protocol/story.ts";
import { meter } from "../../shell/parts.ts";
import { drawingOf } from "./art/monster.ts";
import { figure } from "./figure.ts";

/** Events that a creature is seen to react to. Each is also the name of its animation. */
const REACTIONS = ["hit", "damage", "miss", "heard", "speech", "heal", "condition"];
/** Enough for a reply and the question that follows it. */
const BUBBLE_LINES = 2;
/** Characters beyond which a bubble's type is smaller. */
const LONG_SPEECH = 120;

/** A monster's own roll is its blow, whether or not the story says why it chose that target. */
const isCue = ({ type, roll }: StoryEvent): boolean =>
  REACTIONS.includes(type) || roll?.hostile === true;

/** Plays an animation afresh for each event about this creature. */
export function reacting(id: number, lastMove: StoryEvent[], content: unknown): unknown {
  const cue = lastMove.findLast((event) => event.about === id && isCue(event));
  const blow = lastMove.findLast(
    ({ about, type }) => about === id && (type === "hit" || type === "damage"),
  );
  const points = /(\d+)\.$/.exec(blow?.text ?? "")?.[1];
  const spell = lastMove.findLast(({ about, effect }) => about === id && effect);
  const critical = blow?.text.startsWith("A critical hit");
  return html`${keyed(cue?.seq, html`<span class="reacting on-${cue?.type}">${content}</span>`)}
  ${spell ? keyed(spell.seq, html`<i class="effect" data-effect=${spell.effect}></i>`) : nothing}
  ${points ? keyed(blow?.seq, html`<b class="points ${critical ? "critical" : ""}" aria-hidden="true">−${points}</b>`) : nothing}`;
}

export function monsterRow(
  view: DonjonView,
  lastMove: StoryEvent[],
  address: (index: number) => void,
): TemplateResult {
  const speeches = lastMove.filter(({ type }) => type === "speech");
  // Whoever is addressed keeps the bubble, though another speaks after it.
  const speech = speeches.findLast(({ about }) => about === view.addressed) ?? speeches.at(-1);
  const said = speeches.filter(({ about }) => about === speech?.about).slice(-BUBBLE_LINES);
  const one = (monster: MonsterView, index: number) => {
    const { id, name, kind, mood, rank, hp, maxHp, conditions, next } = monster;
    const several = view.monsters.length > 1;
    return html`
      <button
        class="monster ${kind} ${rank} ${conditions.join(" ")}"
        aria-pressed=${id === view.addressed}
        @click=${() => several && address(index)}
      >
        ${speech?.about === id ? bubble(said) : nothing}
        ${reacting(id, lastMove, figure(drawingOf(monster), view.palette.light))}
        <span class="tag">
          <span
            >${several ? html`<kbd>${index + 1}</kbd>` : nothing} <strong>${name}</strong>
            <em class="mood ${mood}">${[mood, ...conditions].join(", ")}</em></span
          >
          ${meter(`${name}'s health`, hp, maxHp)}
          ${next ? html`<small class="next">Next: ${next}</small>` : nothing}
        </span>
      </button>
    `;
  };
  const parting = speech && !view.monsters.some(({ id }) => id === speech.about);
  return html`<div class="monsters of-${view.monsters.length}">
    ${repeat(view.monsters, ({ id }) => id, one)}
    ${parting ? bubble(said, /^[^:]*: /.exec(speech.text)?.[0]) : nothing}
  </div>`;
}

function bubble(speeches: StoryEvent[], speaker = ""): unknown {
  const words = speaker + speeches.map(({ text }) => /“(.*)”/.exec(text)?.[1]).join(" ");
  return html`<span class="speech" aria-hidden="true">
    ${keyed(speeches[0]?.seq, html`<span class="bubble ${words.length > LONG_SPEECH ? "long" : ""}">${words}</span>`)}
  </span>`;
}
