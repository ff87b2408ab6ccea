import { z } from "zod";
import { Password } from "./account.ts";
import { Portrait, Profile, Transfer } from "./player.ts";
import { count, Flag, Name, Paging, typed } from "./requests.ts";
import { Status, Visibility } from "./session.ts";

const MAX_NEW_PLAYERS = 100;

export const AdminSetup = z
  .strictObject({
    key: z.string().max(128).describe("From the link that `guildhall serve` prints."),
    name: Name,
    password: Password,
  })
  .meta({ examples: [{ key: "5f0c…", name: "Pip", password: "open sesame" }] });
export type AdminSetup = z.infer<typeof AdminSetup>;

export const ManagedPlayer = Profile.extend({
  banned: z.boolean(),
  loggedIn: z.boolean().describe("Some device has a token of theirs."),
  createdAt: z.iso.datetime(),
  playedAt: z.iso.datetime().nullable().describe("The last change to any game of theirs."),
  playing: z.int().describe("How many of their games have not ended."),
}).meta({ title: "ManagedPlayer" });
export type ManagedPlayer = z.infer<typeof ManagedPlayer>;

export const PlayersQuery = Paging.extend({
  q: typed(64).optional().describe("A player's id, or any part of their name."),
  banned: Flag.optional(),
  admin: Flag.optional(),
});
export type PlayersQuery = z.infer<typeof PlayersQuery>;

export const ManagedPlayers = z.object({ players: z.array(ManagedPlayer), more: z.boolean() });
export type ManagedPlayers = z.infer<typeof ManagedPlayers>;

export const PlayerChange = z
  .strictObject({
    name: Name.optional().describe("It replaces their name in their games too."),
    portrait: Portrait.nullable()
      .optional()
      .describe("`null` removes an uploaded portrait. One from the gallery replaces it."),
    banned: z.boolean().optional(),
    locked: z
      .boolean()
      .optional()
      .describe("Stops them changing their name or uploading a portrait."),
    admin: z.boolean().optional().describe("Only for a player with a password."),
  })
  .meta({ examples: [{ name: "Mo", locked: true }, { banned: true }] });
export type PlayerChange = z.infer<typeof PlayerChange>;

export const NewPlayers = z
  .strictObject({
    names: z.array(Name).min(1).max(MAX_NEW_PLAYERS),
    locked: z.boolean().default(true).describe("They keep these names, and upload no portraits."),
  })
  .meta({ examples: [{ names: ["Pip", "Mo"] }] });

export type NewPlayers = z.infer<typeof NewPlayers>;

export const LoginCodes = z.object({
  players: z.array(Transfer.extend({ id: z.string(), name: z.string() })),
});
export type LoginCodes = z.infer<typeof LoginCodes>;

export const ManagedSession = z
  .object({
    id: z.string(),
    game: z.string(),
    title: z.string(),
    status: Status,
    visibility: Visibility,
    turn: z.int(),
    seats: z.array(
      z.object({ name: z.string(), playerId: z.string().optional(), bot: z.boolean() }),
    ),
    chatOpen: z.boolean().describe("An admin may read its chat."),
    updatedAt: z.iso.datetime(),
  })
  .meta({ title: "ManagedSession" });
export type ManagedSession = z.infer<typeof ManagedSession>;

export const ManagedSessionsQuery = Paging.extend({
  player: z.string().max(64).optional().describe("Only the games of the player with this id."),
});
export type ManagedSessionsQuery = z.infer<typeof ManagedSessionsQuery>;

export const ManagedSessions = z.object({ sessions: z.array(ManagedSession), more: z.boolean() });
export type ManagedSessions = z.infer<typeof ManagedSessions>;

export const ChatLine = z.object({
  seq: z.int(),
  text: z.string(),
  playerId: z.string().optional().describe("Who said it, if that is still known."),
  removed: z.boolean(),
});
export type ChatLine = z.infer<typeof ChatLine>;

export const ChatLines = z.object({ lines: z.array(ChatLine), more: z.boolean() });
export type ChatLines = z.infer<typeof ChatLines>;

export const LineParams = z.object({ id: z.string(), seq: count(1, 2 ** 31 - 1) });

export const OpenReport = z
  .object({
    id: z.string(),
    kind: z.enum(["name", "chat"]),
    text: z.string().describe("The name or the line, as it was when it was reported."),
    player: ManagedPlayer.optional().describe("Whose it is, if that is still known."),
    session: z.string().optional(),
    seq: z.int().optional(),
    removed: z.boolean().optional().describe("The line has been removed since."),
    count: z.int().describe("How many players have reported it."),
    by: z.array(z.object({ name: z.string(), reason: z.string() })).describe("The first ten."),
    at: z.iso.datetime(),
  })
  .meta({ title: "OpenReport" });
export type OpenReport = z.infer<typeof OpenReport>;

export const OpenReports = z.object({ reports: z.array(OpenReport), more: z.boolean() });
export type OpenReports = z.infer<typeof OpenReports>;

export const AdminAct = z
  .object({
    at: z.iso.datetime(),
    admin: z.object({
      id: z.string().optional().describe("An act from the command line has none."),
      name: z.string(),
    }),
    action: z.string().describe("Such as `ban` or `close_game`."),
    target: z.string().optional().describe("The id of the player, session or room."),
    text: z.string(),
  })
  .meta({ title: "AdminAct" });
export type AdminAct = z.infer<typeof AdminAct>;

export const AdminLog = z.object({ entries: z.array(AdminAct), more: z.boolean() });
export type AdminLog = z.infer<typeof AdminLog>;
