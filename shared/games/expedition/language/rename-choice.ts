import type { Outline } from "./outline.ts";
import { ELEMENTS, GATE_WHO, PLACEHOLDER, RESOLUTION_WHO } from "./vocabulary.ts";

/** Gives a choice a new id, and follows it through every resolution that names it. */
export function renameChoice(room: Outline, choice: Outline, id: string): void {
  const old = choice.attributes.id?.trim().toLowerCase();
  choice.attributes.id = id;
  const swap = (names: string) =>
    names.replace(/[\w-]+(?![\w:-])/g, (name) => (name.toLowerCase() === old ? id : name));

  for (const element of room.children
    .filter(({ name }) => name === "resolution")
    .flatMap(({ children }) => children)) {
    element.text = element.text.replace(
      PLACEHOLDER,
      (whole, who: string) => `{${swap(who)}${whole.slice(who.length + 1)}`,
    );
    for (const [name, value] of Object.entries(element.attributes)) {
      const kind = ELEMENTS[element.name]?.attributes[name]?.is;
      if (kind === "who" || kind === "choices") element.attributes[name] = swap(value);
    }
  }
}

/** An id for a choice with this label that no other choice has: "Pay the toll" is `pay`. */
export function idFor(label: string, room: Outline, choice?: Outline): string {
  const word = /[a-z][a-z\d]{0,23}/.exec(label.normalize("NFKD").toLowerCase())?.[0] ?? "choice";
  const others = room.children.filter((other) => other.name === "choice" && other !== choice);
  const taken = [
    ...RESOLUTION_WHO,
    ...GATE_WHO,
    ...others.map(({ attributes }) => attributes.id?.toLowerCase()),
  ];

  let id = word;
  for (let count = 2; taken.includes(id); count++) id = `${word}${count}`;
  return id;
}
