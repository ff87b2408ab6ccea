import type { KindId } from "../content/kinds.ts";
import type { Run } from "../model/run.ts";
import { isMonster } from "../model/queries.ts";
import type { Member } from "../model/state.ts";

interface Manner {
  /** Each goes between two names. */
  hits: string[];
  /** Each follows its name, when it is missed. */
  dodges: string[];
}

const HERO: Manner = {
  hits: ["hits", "catches", "strikes", "clouts", "lands one on", "wallops", "finds a gap in"],
  dodges: [
    "ducks",
    "is elsewhere",
    "leans aside",
    "feels a draught",
    "had just bent to tie a lace",
    "takes it on the lunch bag",
    "steps back, and claims to have meant to",
    "loses only a button",
    "turns it aside",
  ],
};

const MONSTERS: Record<KindId, Manner> = {
  slime: {
    hits: ["slaps", "splats against", "flops onto", "engulfs part of"],
    dodges: ["parts, and rejoins", "goes flat", "wobbles out of the way", "was the other blob"],
  },
  goblin: {
    hits: ["stabs", "bites", "kicks", "jabs"],
    dodges: ["is too short for it", "makes a rude noise", "scuttles aside", "catches it on a pan"],
  },
  bandit: {
    hits: ["cuts", "blindsides", "slashes", "fouls"],
    dodges: ["has seen that one before", "parries", "sways back", "tuts, professionally"],
  },
  snake: {
    hits: ["lashes", "strikes", "sinks a fang into", "whips"],
    dodges: ["bends round it", "has already moved", "pours aside", "leaves only an old skin"],
  },
  rock: {
    hits: ["pounds", "leans on", "drops a fist on", "grinds"],
    dodges: ["rings like a bell", "does not notice", "loses some lichen", "has weathered worse"],
  },
  dragon: {
    hits: ["rakes", "scorches", "swats", "snaps at"],
    dodges: ["is unimpressed", "inspects a scale for marks", "lifts one wing", "sighs smoke"],
  },
};

const mannerOf = (member: Member): Manner => (isMonster(member) ? MONSTERS[member.kind] : HERO);

export function hitWords(run: Run, attacker: Member, target: Member, damage: number): string {
  return `${attacker.name} ${run.vary(mannerOf(attacker).hits)} ${target.name} for ${damage}.`;
}

export function missWords(run: Run, attacker: Member, target: Member): string {
  return `${attacker.name} misses. ${target.name} ${run.vary(mannerOf(target).dodges)}.`;
}
