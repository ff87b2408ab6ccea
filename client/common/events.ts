import type { EventType, Roll } from "../api/index.ts";

/** How both clients show one type of event. */
export interface EventStyle {
  /**
   * - `prose`: the story, told at the reader's pace
   * - `heading`: the name of a new place
   * - `echo`: a player's own move, repeated back
   * - `step`: a move that a picture can show in place of the text
   * - `reveal`: a secret, shown whole and given a moment
   * - `notice`: news of the players, which is not part of the game
   * - `chat`: a player's words to the others, which wait for no story
   */
  form: "prose" | "heading" | "echo" | "step" | "reveal" | "notice" | "chat";
  /** Each client has a colour or weight for each. */
  tone?: Tone;
  /** Prose that is not worth waiting for. */
  atOnce?: true;
  /** Talk across the table, which leaves a player's question as it was. */
  aside?: true;
}

export type Tone = "good" | "bad" | "speech" | "highlight" | "strong" | "faint";

const PROSE: EventStyle = { form: "prose" };

const EVENT_STYLES: Record<EventType, EventStyle> = {
  narration: PROSE,
  scene: { form: "heading" },
  speech: { form: "prose", tone: "speech" },
  said: { form: "prose", atOnce: true },
  heard: { form: "prose", tone: "faint" },
  question: PROSE,
  hint: { form: "prose", tone: "highlight" },
  refusal: PROSE,
  choice: { form: "echo" },
  pledge: { form: "prose", atOnce: true, aside: true, tone: "faint" },
  blame: { form: "prose", atOnce: true, aside: true, tone: "speech" },
  reveal: { form: "reveal", tone: "strong" },
  roll: PROSE,
  success: { form: "prose", tone: "good" },
  failure: { form: "prose", tone: "bad" },
  encounter: PROSE,
  intent: PROSE,
  hit: PROSE,
  miss: PROSE,
  damage: { form: "prose", tone: "bad" },
  heal: PROSE,
  condition: PROSE,
  death: { form: "prose", tone: "bad" },
  change: PROSE,
  loyalty: PROSE,
  loot: PROSE,
  boon: PROSE,
  quirk: { form: "prose", tone: "highlight" },
  score: { form: "prose", tone: "good" },
  step: { form: "step" },
  bump: { form: "prose", atOnce: true },
  exits: { form: "prose", tone: "faint" },
  map: PROSE,
  award: PROSE,
  saga: PROSE,
  result: { form: "prose", tone: "strong" },
  party: { form: "notice", tone: "faint" },
  chat: { form: "chat" },
};

const BY_NAME = new Map(Object.entries(EVENT_STYLES));

/** A type that only a newer server knows is told as plain prose. */
export function styleOf({ type }: { type: string }): EventStyle {
  return BY_NAME.get(type) ?? PROSE;
}

export const isGoodNews = ({ success, hostile = false }: Roll): boolean => success !== hostile;
