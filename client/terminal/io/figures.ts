import type { Adventurer } from "../../api/index.ts";
import type { Span } from "./screen.ts";

/** One block for each point, such as `██████░░ 6/8`. */
export function meter(value: number, most: number): Span {
  const blocks = "█".repeat(value) + "░".repeat(Math.max(0, most - value));
  return [`${blocks} ${value}/${most}`, value <= most / 3 ? "red" : "green"];
}

/** Such as `STR 15  DEX  8`. */
export function traitsInBrief(traits: Adventurer["traits"]): string {
  return Object.entries(traits)
    .map(([trait, score]) => `${trait.slice(0, 3).toUpperCase()} ${String(score).padStart(2)}`)
    .join("  ");
}
