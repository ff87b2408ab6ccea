import type { Voice } from "../../voice.ts";
import { chat } from "./chat.ts";
import { followUps } from "./follow-ups/index.ts";
import { fellows, lines, tempers } from "./lines.ts";
import { questions } from "./questions.ts";
import { retorts } from "./retorts.ts";
import { sayings } from "./sayings.ts";
import { selves } from "./selves.ts";
import { subjects } from "./subjects.ts";

export const goblin: Voice = {
  lines,
  tempers,
  selves,
  questions,
  subjects: { ...chat, ...subjects },
  retorts,
  sayings,
  followUps,
  accent: {
    they: "dey",
    there: "dere",
    yes: "yeah",
    no: "nah",
    "haven't": "ain't",
    "isn't": "ain't",
    "aren't": "ain't",
  },
  fellows,
  pleasantries: [
    ["respect_strength", "You look like the toughest goblin on this floor."],
    ["respect_strength", "I wouldn't want to arm-wrestle you."],
    ["respect_strength", "That's a fearsome warrior's stance."],
    ["respect_strength", "I bet you've won a lot of fights."],
    ["respect_strength", "You're much stronger than the last goblin we met."],
    ["respect_strength", "Look at those muscles!"],
    ["gold_offer", "There could be gold in this for you."],
    ["gold_offer", "We pay well, in shiny coins."],
  ],
};
