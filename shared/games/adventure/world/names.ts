import { wordsOf } from "../language/tokens.ts";
import type { Named } from "./model.ts";

export const LONGEST_NAME = 80;

/** `catFaceKey` becomes "cat face key". A name that has spaces is left as it was written. */
export function spelledOut(name: string): string {
  if (name.includes(" ")) return name;
  return name
    .replace(/(\p{Ll})(?=[\p{Lu}\d])|(\d)(?=\p{L})|(\p{Lu})(?=\p{Lu}\p{Ll})/gu, "$& ")
    .replaceAll("_", " ")
    .toLowerCase()
    .trim();
}

/** The first of the names is the one that is shown. */
export function named(names: string[]): Named {
  const short = names.map((name) => name.slice(0, LONGEST_NAME));
  const spelled = short.map((name) => spelledOut(name) || name);
  return { name: spelled[0] ?? "", aliases: spelled.map((name) => wordsOf(name)) };
}

export function commaList(text: string): string[] {
  return text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Letter case, spaces and punctuation do not tell two names apart. */
export const looseKey = (name: string): string => wordsOf(name).join("") || name.toLowerCase();

/** Finds what a file refers to: by its exact name, or failing that loosely. */
export class Directory {
  readonly #exact = new Map<string, number>();
  readonly #loose = new Map<string, number>();

  add(name: string, id: number): void {
    if (!this.#exact.has(name)) this.#exact.set(name, id);
    const key = looseKey(name);
    if (!this.#loose.has(key)) this.#loose.set(key, id);
  }

  find(name: string): number | undefined {
    return this.#exact.get(name) ?? this.#loose.get(looseKey(name));
  }
}
