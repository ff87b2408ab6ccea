import type { SpeechAct } from "../../speech/judgment.ts";

/** What every kind has words for. */
export const GESTURES: Partial<Record<Occasion, string>> = {
  greets: "looks you up and down",
  insult: "seethes",
  threat: "bristles",
  puzzled: "has no idea what you mean",
  softened: "softens a little",
  unmoved: "is unmoved",
  bored: "yawns",
  thanks: "takes the gold",
  scorns: "looks at the gold with scorn",
  joins: "nods",
  refuses: "will not come",
  yields: "steps aside",
  bars: "stays in your way",
  flees: "has had enough",
  leaves: "says nothing",
};

type Usual =
  | "greets"
  | "insult"
  | "threat"
  | "puzzled"
  | "softened"
  | "unmoved"
  | "bored"
  | "thanks"
  | "scorns"
  | "joins"
  | "refuses"
  | "yields"
  | "bars"
  | "flees"
  | "leaves";

/** A kind also has lines for each speech act that reaches it. */
export type Occasion = Usual | SpeechAct;

export type Voice = Partial<Record<Occasion, string[]>>;
