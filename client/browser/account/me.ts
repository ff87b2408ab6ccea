import type { Profile } from "../../../shared/protocol/player.ts";
import { Refused } from "../../api/api.ts";
import { api } from "../shell/server.ts";
import { remember } from "../shell/storage.ts";

/** This browser's player, if it has one that the server still knows. */
export async function whoAmI(): Promise<Profile | undefined> {
  if (!api.pocket.token()) return undefined;
  try {
    const me = await api.me();
    remember("looking", me.looking ? "yes" : undefined);
    return me;
  } catch (error) {
    if (!(error instanceof Refused && error.code === "bad_token")) throw error;
    api.pocket.keep(undefined);
    return undefined;
  }
}

/** A guest who types a new name at a door keeps it. Anyone else uses it for this game only. */
export async function signAs(typed: string, me: Profile | undefined): Promise<string | undefined> {
  if (typed && me?.guest && typed !== me.name) await api.changeMe({ name: typed });
  return typed || undefined;
}
