import type { Profile } from "../../../shared/protocol/player.ts";
import { setDraftOwner } from "../editor/drafts.ts";
import { client } from "../shell/server.ts";
import { remember } from "../shell/storage.ts";

/** This browser's player, if it has one that the server still knows. */
export async function whoAmI(): Promise<Profile | undefined> {
  const me = await client.me();
  // Only a player who is looking for a party is polled for invitations.
  remember("looking", me?.looking ? "yes" : undefined);
  setDraftOwner(me?.id);
  return me;
}

/** A guest who types a new name at a door keeps it. Anyone else uses it for this game only. */
export async function nameForGame(
  typed: string,
  me: Profile | undefined,
): Promise<string | undefined> {
  if (typed && me?.guest && typed !== me.name) await client.changeMe({ name: typed });
  return typed || undefined;
}
