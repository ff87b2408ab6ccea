import { listed } from "../../../engine/english.ts";
import { PLACEHOLDER } from "../language/vocabulary.ts";
import { select, type Member, type Scene } from "./scene.ts";

/** Fills in the names in an author's text. */
export function withNames(text: string, scene: Scene): string {
  return text.replace(
    PLACEHOLDER,
    (_whole, who: string, one: string | undefined, several: string, at: number) => {
      const members = select(who.trim().toLowerCase(), scene);
      if (one !== undefined) return members.length > 1 ? several : one;

      const opensSentence = /(^|[.!?] )$/.test(text.slice(0, at));
      return members.length === 0 && opensSentence ? "Nobody" : namesOf(members);
    },
  );
}

export const namesOf = (members: Member[]): string =>
  listed(members.map(({ name }) => name)) || "nobody";

/** "Pip loses", "Pip and Mo lose". */
export function doing(members: Member[], verb: string): string {
  return `${namesOf(members)} ${verb}${members.length === 1 ? "s" : ""}`;
}

/** A patch for the view, with these fields of these members as they are now. */
export function showing(members: Member[], ...fields: (keyof Member)[]) {
  const copy = (member: Member) =>
    Object.fromEntries(fields.map((field) => [field, member[field]]));
  return { party: Object.fromEntries(members.map((member) => [member.seat, copy(member)])) };
}
