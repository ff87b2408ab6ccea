import { randomBytes, randomInt } from "node:crypto";

/** No 0, O, 1, I or L, which are misread, and no vowels, which would spell things. */
const CODE_SIGNS = "23456789BCDFGHJKMNPQRSTVWXZ";

export const newId = (): string => randomBytes(10).toString("hex");

/** For tokens and seeds: too long to guess. */
export const newSecret = (): string => randomBytes(24).toString("hex");

/** Something to read aloud across a room. */
export function newCode(length: number): string {
  return Array.from({ length }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join("");
}
