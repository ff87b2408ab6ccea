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

export const rock: Voice = {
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
    ["quiet_respect", "I bow my head in silence, ancient one."],
    ["quiet_respect", "We will tread softly in your halls."],
    ["quiet_respect", "We honour your long rest, old stone."],
    ["quiet_respect", "I lower my voice, out of respect."],
    ["quiet_respect", "We stand quietly before you, elder."],
    ["quiet_respect", "Your stillness humbles us."],
    ["quiet_respect", "Let us share a respectful silence."],
    ["patience", "There is no hurry. We can wait."],
  ],
};
