import type { Voice } from "../../voice.ts";
import { chat } from "./chat.ts";
import { followUps } from "./follow-ups/index.ts";
import { fellows, lines, tempers } from "./lines.ts";
import { questions } from "./questions.ts";
import { retorts } from "./retorts.ts";
import { sayings } from "./sayings.ts";
import { selves } from "./selves.ts";
import { subjects } from "./subjects.ts";

export const slime: Voice = {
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
    ["kindness", "You seem lovely, and I'm glad we met you."],
    ["kindness", "I hope you're having a nice day, little one."],
    ["kindness", "We like you just the way you are."],
    ["kindness", "You deserve a big warm hug."],
    ["joke", "Why did the slime stay late? It got stuck at work!"],
    ["joke", "What's a slime's best subject? Ooze who!"],
    ["joke", "Knock knock. Who's there? Goo. Goo who? Don't cry!"],
    ["joke", "Why don't slimes keep secrets? They always leak!"],
  ],
};
