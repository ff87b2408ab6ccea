import { pick, type Dice } from "../../../engine/dice.ts";
import type { KindId } from "../content/kinds.ts";
import { OWN, VOICES, voiceOf } from "../content/voices/index.ts";
import type { Fact, Need, Secret } from "../content/voice.ts";
import { freshest } from "./freshness.ts";
import type { Monster } from "./state.ts";
import type { NeedId, Topic } from "../content/topics.ts";
import type { Persona } from "./talk.ts";

/** A champion has one entry in each table. */
export const OWN_PERSONA: Persona = { job: OWN, boss: OWN, grievance: OWN, want: OWN, secret: OWN };

/** Deals what none of its kin in `others` has, and of that, what the party has heard least lately. */
export function dealPersona(kind: KindId, others: Monster[], heard: number[], dice: Dice): Persona {
  const kin = others.filter((other) => other.kind === kind);
  const deal = (topic: Topic): string => {
    const all = Object.entries<{ tells: string }>(VOICES[kind].selves[topic]);
    const spare = all.filter(([id]) => !kin.some(({ persona }) => persona[topic] === id));
    return pick(
      freshest(spare.length > 0 ? spare : all, heard, ([, { tells }]) => tells),
      dice,
    )[0];
  };
  return {
    job: deal("job"),
    boss: deal("boss"),
    grievance: deal("grievance"),
    want: deal("want"),
    secret: deal("secret"),
  };
}

export const factOf = (monster: Monster, topic: Exclude<Topic, "secret">): Fact =>
  entryOf<Fact>(voiceOf(monster).selves[topic], monster.persona[topic]);

export const needOf = (monster: Monster, need: NeedId): Need =>
  entryOf(voiceOf(monster).selves[need], monster.persona[need]);

export const secretOf = (monster: Monster): Secret =>
  entryOf(voiceOf(monster).selves.secret, monster.persona.secret);

export const noteOn = (monster: Monster, topic: Topic): string =>
  (topic === "secret" ? secretOf(monster) : factOf(monster, topic)).note;

/** It has told this, and no words have met it yet. */
export const isUnmet = ({ known, met }: Monster, need: NeedId): boolean =>
  known.includes(need) && !met.includes(need);

function entryOf<Entry>(table: Record<string, Entry>, id: string): Entry {
  const entry = table[id];
  if (!entry) throw new RangeError(`A monster's voice has no entry "${id}".`);
  return entry;
}
