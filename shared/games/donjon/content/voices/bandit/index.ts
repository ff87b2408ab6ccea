import type { Voice } from "../../voice.ts";
import { chat } from "./chat.ts";
import { followUps } from "./follow-ups/index.ts";
import { fellows, lines, tempers } from "./lines.ts";
import { questions } from "./questions.ts";
import { retorts } from "./retorts.ts";
import { sayings } from "./sayings.ts";
import { selves } from "./selves.ts";
import { subjects } from "./subjects.ts";

export const bandit: Voice = {
  lines,
  tempers,
  selves,
  questions,
  subjects: { ...chat, ...subjects },
  retorts,
  sayings,
  followUps,
  accent: {},
  fellows,
  pleasantries: [
    ["fair_cut", "You deserve a fair share of the loot."],
    ["fair_cut", "With us, everyone gets an equal cut."],
    ["fair_cut", "We split everything evenly, as partners."],
    ["fair_cut", "No chief here. We divide the takings fairly."],
    ["fair_cut", "You'd get the same share as the rest of us."],
    ["fair_cut", "Whatever we find, we share and share alike."],
    ["bargain", "Let's make a deal that suits us both."],
    ["bargain", "You help us, and we'll help you in return."],
  ],
};
