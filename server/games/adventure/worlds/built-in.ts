import { readFileSync } from "node:fs";
import { reportOn } from "../../../../shared/games/adventure/report.ts";
import { precomputed } from "../../../plugins/precomputed.ts";

export const CAT_WORLD = "cat";

const FILE = new URL("../../../../shared/games/adventure/content/cat.zork", import.meta.url);

export const catWorldSource = (): string => readFileSync(FILE, "utf8");

export const catWorldReport = () => precomputed(catWorldSource(), reportOn);
