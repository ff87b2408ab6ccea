import type { Span } from "../screen.ts";

/** One block for each point, such as `██████░░ 6/8`. */
export function meter(value: number, most: number): Span {
  const blocks = "█".repeat(value) + "░".repeat(Math.max(0, most - value));
  return [`${blocks} ${value}/${most}`, value <= most / 3 ? "red" : "green"];
}
