// What the server sends of a Training Dungeon.
import { z } from "zod";
import { Traits } from "../../../protocol/player.ts";
import { resultWith } from "../../../protocol/story.ts";
import { CLASS_IDS } from "../content/classes.ts";
import { FOE_IDS } from "../content/foes.ts";

const Hero = z.object({
  class: z.enum(CLASS_IDS),
  hp: z.int(),
  maxHp: z.int(),
  armour: z.int(),
  steps: z.int(),
  statuses: z.array(z.string()),
  abilities: Traits,
  modifiers: Traits.describe("What each ability adds to a roll."),
  weapon: z.string(),
  attackBonus: z.int(),
  damage: z.int(),
});

const Foe = z.object({
  kind: z.enum(FOE_IDS),
  name: z.string(),
  hp: z.int(),
  maxHp: z.int(),
  armour: z.int(),
});

const LedgerPage = z.object({
  attempts: z.int().describe("How many runs have ended."),
  endings: z.array(
    z.object({
      id: z.string(),
      found: z.boolean(),
      text: z.string().describe("Its name, or until it is found a hint."),
    }),
  ),
});

export const TrainingView = z.object({
  room: z.enum(["guild", "corridor", "chest", "fountain", "chasm"]),
  scene: z
    .enum([
      ...(["guild", "corridor", "golem", "fight", "lock", "chest", "potion"] as const),
      ...(["fountain", "chasm", "ledge", "home", "fallen"] as const),
    ])
    .describe("What the hero faces now."),
  hero: Hero.nullable().describe("Null until a class is chosen."),
  foe: Foe.nullable(),
  lock: z.object({ triesLeft: z.int(), wrongCodes: z.array(z.string()) }).nullable(),
  chestOpen: z.boolean(),
  torchLit: z.boolean(),
  knowsWeakness: z.boolean(),
  hasGem: z.boolean(),
  golemFriend: z.boolean().describe("The golem was talked round, and will come when called."),
  batFriend: z.boolean().describe("The bat has come along."),
  ledger: LedgerPage.nullable().describe(
    "The player's endings: before a run unless it is the first, and after it. A seeded or daily game neither reads nor adds to the kept one.",
  ),
});
export type TrainingView = z.infer<typeof TrainingView>;

export const TrainingResult = resultWith({
  class: z.enum(CLASS_IDS),
  gem: z.boolean(),
  startingHp: z.int(),
  remainingHp: z.int(),
  damageTaken: z.int(),
  steps: z.int(),
  enemiesDefeated: z.int(),
  trapsTriggered: z.int(),
  route: z.array(z.string()).describe("The run in a few lines."),
  ending: z
    .object({ id: z.string(), name: z.string() })
    .optional()
    .describe("The last of the headings that it earned in the ledger."),
});
export type TrainingResult = z.infer<typeof TrainingResult>;
