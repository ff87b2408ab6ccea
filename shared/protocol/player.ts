import { z } from "zod";
import { ABILITIES } from "./traits.ts";

export const Portrait = z.enum([
  "wizard",
  "witch",
  "dwarf",
  "elf",
  "viking",
  "barbarian",
  "monk",
  "pirate",
  "stranger",
  "knight",
  "goblin",
  "orc",
  "bandit",
  "jester",
  "fox",
  "cat",
  "frog",
  "raven",
]);
export type Portrait = z.infer<typeof Portrait>;

export const Traits = z.record(z.enum(ABILITIES), z.int());

export const Adventurer = z.object({ traits: Traits, quirks: z.array(z.string()) });
export type Adventurer = z.infer<typeof Adventurer>;

export const Profile = Adventurer.extend({
  id: z.string(),
  name: z.string(),
  portrait: Portrait,
  photo: z.string().optional().describe("The address of an uploaded portrait."),
  looking: z.boolean().describe("For a party: listed, and open to invitations."),
  admin: z.boolean(),
  locked: z
    .boolean()
    .optional()
    .describe("An admin has fixed their name, and stopped their uploads."),
  guest: z.boolean().describe("Has no password yet."),
}).meta({ title: "Profile" });
export type Profile = z.infer<typeof Profile>;

export const SignedIn = Profile.extend({ token: z.string() });
export type SignedIn = z.infer<typeof SignedIn>;

export const Transfer = z.object({
  code: z.string().describe("Send it to `POST /login` from the other device. It works once."),
  expiresAt: z.iso.datetime(),
});
export type Transfer = z.infer<typeof Transfer>;
