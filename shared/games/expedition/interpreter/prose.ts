import { listed } from "../../../text/english.ts";
import { EARLIER_ROOMS, PLACEHOLDER } from "../language/vocabulary.ts";
import { select, type Member, type Scene } from "./scene.ts";

/** Stands for an earlier room where there was none. */
const NO_ROOM = "The Front Steps";

/** Fills in the names in an author's text. */
export function withNames(text: string, scene: Scene): string {
  return text.replace(
    PLACEHOLDER,
    (_whole, who: string, one: string | undefined, several: string, at: number) => {
      const name = who.trim().toLowerCase();
      if (EARLIER_ROOMS.includes(name)) return `‘${scene.earlier?.[name] ?? NO_ROOM}’`;
      const members = select(name, scene);
      if (one !== undefined) return members.length > 1 ? several : one;

      return members.length === 0 && opensSentence(text, at) ? "Nobody" : namesOf(members);
    },
  );
}

/** An author's text as it reads with no party to name. */
export function withoutNames(text: string): string {
  return text.replace(
    PLACEHOLDER,
    (_whole, who: string, one: string | undefined, _several, at: number) => {
      if (EARLIER_ROOMS.includes(who.trim().toLowerCase())) return `‘${NO_ROOM}’`;
      return one ?? (opensSentence(text, at) ? "Somebody" : "somebody");
    },
  );
}

const opensSentence = (text: string, at: number): boolean =>
  at === 0 || /^[.!?] $/.test(text.substring(at - 2, at));

export const namesOf = (members: Member[]): string =>
  listed(members.map(({ name }) => name)) || "nobody";

/** "Pip loses", "Pip and Mo lose". */
export function doing(members: Member[], verb: string): string {
  return `${namesOf(members)} ${verb}${members.length === 1 ? "s" : ""}`;
}
