import { highest } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Adventurer } from "../../../protocol/player.ts";
import type { Figure, Who } from "../language/room.ts";
import { FIGURES, isRecordName, isStat, type RecordName } from "../language/vocabulary.ts";

/** An adventurer on an expedition, as far as a room can know or change them. */
export interface Member extends Adventurer {
  seat: Seat;
  name: string;
  health: number;
  gold: number;
  cowardice: number;
  /** Someone who drops to 0 health becomes one only when the room ends. */
  ghost: boolean;
  /** Harm that is turned aside before any is taken, in this room only. */
  guard: number;
  /** What does the turning aside, such as "charm". */
  guardian?: string;
  /** How far a drill has lifted a trait, and so its limit, for this expedition. */
  drilled?: Partial<Adventurer["traits"]>;
  /** Added to each wound. */
  peril: number;
  record: Record<RecordName, number>;
}

export const blankRecord = (): Member["record"] => ({
  lies: 0,
  promises: 0,
  blame: 0,
  wounds: 0,
  firsts: 0,
  losses: 0,
});

export interface Pick {
  seat: Seat;
  choice: string;
}

/** Who is in a room and what they did, while it is being resolved. */
export interface Scene {
  party: Member[];
  /** The picks of the room's own choices, in order. A ghost may have made one. */
  picks: Pick[];
  /** Added to every roll. */
  bonus: number;
  /** The titles that `{room:first}` and its like stand for. */
  earlier?: Partial<Record<string, string>>;
  /** Whom a choice is being offered to. */
  self?: Member;
  /** Who made the latest roll. */
  roller?: Member;
  /** Who passed the resolution's latest test of a stat, a trait or a quirk. */
  found?: Member[];
  /** Those whom the resolution's conditions are about. `others` are the rest. */
  subjects?: Member[];
}

export function select(who: Who, scene: Scene): Member[] {
  const { party, self, roller, found = [], subjects = [] } = scene;

  switch (who) {
    case "party":
      return living(party);
    case "ghosts":
      return party.filter(({ ghost }) => ghost);
    case "self":
      return self ? [self] : [];
    case "others":
      return living(party).filter((member) => member !== self && !subjects.includes(member));
    case "first":
      return pickers(scene).slice(0, 1);
    case "last":
      return pickers(scene).slice(-1);
    case "weakest":
      return highest(living(party), ({ health }) => -health);
    case "healthiest":
      return highest(living(party), ({ health }) => health);
    case "richest":
      return highest(living(party), ({ gold }) => gold);
    case "poorest":
      return highest(living(party), ({ gold }) => -gold);
    case "roller":
      return roller ? [roller] : [];
    case "found":
      return found;
    default:
      return byChoice(who, scene);
  }
}

export const living = <One extends Member>(party: One[]): One[] =>
  party.filter(({ ghost }) => !ghost);

function byChoice(who: Who, scene: Scene): Member[] {
  const colon = who.indexOf(":");
  if (colon < 0) return pickers(scene, [who]);
  const [prefix, id] = [who.slice(0, colon), who.slice(colon + 1)];

  const figure = prefix === "most" && FIGURES.find((one) => one === id);
  if (figure) return highest(select("party", scene), (member) => valueOf(member, figure));

  const those = pickers(scene, [id]);
  if (prefix === "not") return pickers(scene).filter((member) => !those.includes(member));
  return prefix === "first" ? those.slice(0, 1) : those.slice(-1);
}

/** Those who picked one of these choices, or anything, in the order in which they did. */
export function pickers({ party, picks }: Scene, ids?: string[]): Member[] {
  const members: Member[] = [];
  for (const { seat, choice } of picks) {
    const member = party[seat];
    if (member && (!ids || ids.includes(choice))) members.push(member);
  }
  return members;
}

export function valueOf(member: Member, figure: Figure): number {
  if (isStat(figure)) return member[figure];
  return isRecordName(figure) ? member.record[figure] : member.traits[figure];
}
