/** The sorts of thing that a player may say. A kind has a taste for each. */
export const SPEECH_ACTS = [
  "kindness",
  "joke",
  "respect_strength",
  "gold_offer",
  "fair_cut",
  "patience",
  "bargain",
  "quiet_respect",
  "flattery",
  "courage",
  "threat",
  "insult",
  "plea",
  "ask_pass",
  "ask_join",
  "nonsense",
] as const;

export type SpeechAct = (typeof SPEECH_ACTS)[number];
