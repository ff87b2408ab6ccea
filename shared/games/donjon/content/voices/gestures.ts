import type { Occasion } from "../occasions.ts";

/** What a monster does in place of a line that it has said too lately. Lines that carry facts have none. */
export const GESTURES: Partial<Record<Occasion, string>> = {
  greets: "looks you up and down",
  hello: "returns the greeting",
  kindness: "considers the kindness",
  joke: "makes a noise that may be a laugh",
  respect_strength: "draws itself up",
  gold_offer: "eyes your purse",
  fair_cut: "does the sum",
  patience: "takes its time",
  bargain: "weighs it up",
  quiet_respect: "lets the quiet lengthen",
  flattery: "waits, in case there is more",
  courage: "takes a second look at you",
  insult: "seethes",
  threat: "bristles",
  puzzled: "turns that over, and finds nothing underneath",
  bored: "yawns",
  thanks: "takes the gold",
  joins: "nods",
  refuses: "will not come",
  yields: "steps aside",
  bars: "stays in your way",
  flees: "has had enough",
  leaves: "says nothing",
};
