// What a session of Expeditions takes and sends.
import { z } from "zod";
import { Adventurer, Traits } from "../../../protocol/player.ts";
import { resultWith } from "../../../protocol/story.ts";
import { TEMPER_IDS } from "../content/tempers.ts";
import { PICTURES } from "../language/vocabulary.ts";

const word = (length: number) => z.string().max(length).trim().toLowerCase().optional();

export const ExpeditionOptions = z.strictObject({
  dungeon: word(80).describe("`random`, `themed`, or an id from `GET /dungeons`."),
  tag: word(120).describe("The theme of a `themed` dungeon."),
  trial: z.string().max(64).optional().describe("Set by `POST /rooms/try`: one room's hash."),
  rooms: z.enum(["all", "shipped"]).optional().describe("`shipped` leaves out players' rooms."),
});
export type ExpeditionOptions = z.infer<typeof ExpeditionOptions>;

export const RoomView = z.object({
  id: z.string(),
  title: z.string(),
  tags: z.array(z.string()),
  picture: z.enum(PICTURES).optional(),
  successRate: z.number(),
  simulated: z.boolean().describe("The rate is from simulation, and not from real plays."),
  outcome: z.enum(["success", "failure"]).nullable(),
});
export type RoomView = z.infer<typeof RoomView>;

export const MemberView = Adventurer.extend({
  seat: z.int(),
  name: z.string(),
  health: z.int(),
  gold: z.int(),
  cowardice: z.int(),
  ghost: z.boolean(),
  temper: z.enum(TEMPER_IDS).optional().describe("A bot's."),
  preparation: z.string().optional(),
  title: z
    .string()
    .optional()
    .describe("The latest that they have earned, such as `the Reliable`."),
  kept: z.int().describe("The pledges that they have kept on this expedition."),
  broken: z.int(),
  grudge: z.int().optional().describe("The seat that a bot has it in for."),
});
export type MemberView = z.infer<typeof MemberView>;

export const AmbitionView = z.object({
  id: z.string(),
  title: z.string(),
  goal: z.string(),
  met: z.boolean().describe("It would be met if the expedition ended now."),
  progress: z.string(),
});
export type AmbitionView = z.infer<typeof AmbitionView>;

export const ExpeditionView = z.object({
  dungeon: z.string(),
  phase: z.enum(["preparing", "delving", "over"]),
  at: z.int().describe("The index in `rooms` of the room that the party is in, or ended in."),
  rooms: z.array(RoomView),
  party: z.array(MemberView),
  maxHealth: z.int(),
  peril: z.int().describe("What this depth adds to each wound."),
  picked: z.array(z.int()).describe("The seats that have picked in this round, in order."),
  pick: z
    .object({ id: z.string(), label: z.string() })
    .nullable()
    .describe("Your own pick in this round. Nobody else's is ever here."),
  options: z
    .array(z.object({ id: z.string(), label: z.string(), hint: z.string().optional() }))
    .describe("The room's choices that are open to anyone in the party."),
  pledges: z
    .array(z.object({ seat: z.int(), choice: z.string() }))
    .describe("In this room, in order. Each `choice` is an id in `options`."),
  revealed: z
    .array(z.object({ seat: z.int(), choice: z.string() }))
    .describe("The picks told so far, in the patches of a room's reveal. Otherwise it is empty."),
  blames: z
    .array(z.object({ seat: z.int(), target: z.int() }))
    .describe("Who has pointed at whom for the last room."),
  blamed: z.int().nullable().describe("The seat that wears the Hat of Blame, as things stand."),
  ambition: AmbitionView.nullable().describe("Your own. Nobody else's is ever here."),
});
export type ExpeditionView = z.infer<typeof ExpeditionView>;

export const ExpeditionResult = resultWith({
  dungeon: z.string(),
  roomsEntered: z.int(),
  roomsWon: z.int(),
  survivors: z.array(z.string()),
  awards: z
    .array(
      z.object({
        seat: z.int(),
        name: z.string(),
        title: z.string(),
        reason: z.string(),
        growth: z
          .object({ traits: z.partialRecord(Traits.keyType, z.int()), quirks: z.array(z.string()) })
          .describe("What a ranked expedition carries over to that player's profile."),
      }),
    )
    .describe("By seat."),
  ambitions: z.array(AmbitionView.nullable()).describe("By seat."),
  crown: z.int().describe("The seat with the best score in `seats`."),
});
export type ExpeditionResult = z.infer<typeof ExpeditionResult>;
