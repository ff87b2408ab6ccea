import { readFileSync } from "node:fs";

export const CAT_WORLD = "cat";

const FILE = new URL("../../../shared/games/adventure/cat.zork", import.meta.url);

export const catWorldSource = (): string => readFileSync(FILE, "utf8");
