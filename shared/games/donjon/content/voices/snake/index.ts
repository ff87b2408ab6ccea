import type { Voice } from "../../voice.ts";
import { UNHURRIED } from "../../echoes.ts";
import { chat } from "./chat.ts";
import { followUps } from "./follow-ups/index.ts";
import { fellows, lines, tempers } from "./lines.ts";
import { questions } from "./questions.ts";
import { retorts } from "./retorts.ts";
import { sayings } from "./sayings.ts";
import { selves } from "./selves.ts";
import { subjects } from "./subjects.ts";

export const snake: Voice = {
  lines,
  tempers,
  selves,
  questions,
  subjects: { ...chat, ...subjects },
  retorts,
  sayings,
  followUps,
  accent: UNHURRIED,
  fellows,
  pleasantries: [
    ["patience", "Take all the time you need. We can wait."],
    ["patience", "There's no hurry at all."],
    ["patience", "Think it over slowly. We'll be patient."],
    ["patience", "We're happy to wait until you're ready."],
    ["bargain", "Let's trade: a favour for a favour."],
    ["bargain", "I propose a deal that profits us both."],
    ["bargain", "You help us now, and we help you in return."],
    ["bargain", "Our news from above, in exchange for yours from below."],
  ],
};
