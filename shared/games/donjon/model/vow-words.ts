import { listed } from "../../../text/english.ts";
import { KIND_IDS, KINDS } from "../content/kinds.ts";
import { DEEDS, type Oath } from "../speech/judgment.ts";

export const VOW_FORM = `A vow is "I will" or "I won't", then ${listed(DEEDS, "or")}, then a kind of monster or "anyone".`;

export function sentenceOf({ will, deed, whom }: Oath): string {
  return `I ${will ? "will" : "won't"} ${deed} ${whom === "anyone" ? whom : KINDS[whom].plural}`;
}

/** A vow is a fixed form of words, and not free speech: nothing else is read as one. */
export function readOath(text: string): Oath | undefined {
  const plain = text
    .toLowerCase()
    .replace(/['’.!]/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const [, promise, rest = ""] = /^i (will not|will never|wont|will) (.+)$/.exec(plain) ?? [];
  const deed = DEEDS.find((one) => rest.startsWith(`${one} `));
  if (!promise || !deed) return undefined;

  const object = rest.slice(deed.length + 1).replace(/^(an?|any|the) /, "");
  const kind = KIND_IDS.find((id) =>
    [id, `${id}s`, KINDS[id].name, KINDS[id].plural].includes(object),
  );
  const whom = ["anyone", "anybody"].includes(object) ? "anyone" : kind;
  return whom && { will: promise === "will", deed, whom };
}
