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

export const dragon: Voice = {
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
    ["flattery", "You are the most magnificent creature I have ever seen."],
    ["flattery", "Your scales outshine every jewel in the world."],
    ["flattery", "The songs do not do justice to your splendour."],
    ["flattery", "What glorious wings, O great one!"],
    ["courage", "I am afraid, but I will stand my ground."],
    ["courage", "I look you in the eye, and I do not flinch."],
    ["courage", "We will not run, even from you."],
    ["courage", "Fire or no fire, I am not backing down."],
  ],
};
