import type { Snapshot, Status } from "../shared/protocol/session.ts";
import type { Roll } from "../shared/protocol/story.ts";
import type { Growth } from "../shared/rules/adventurer.ts";

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const isOver = ({ status }: { status: Status }): boolean =>
  status !== "lobby" && status !== "playing";

export const isGoodNews = ({ success, hostile = false }: Roll): boolean => success !== hostile;

export const listed = (words: string[]): string => new Intl.ListFormat("en-GB").format(words);

/** Bots are left out: they move the moment that the people have. */
export function awaitedNames({ seats }: Snapshot): string[] {
  return seats.filter(({ awaited, bot }) => awaited && !bot).map(({ name }) => name);
}

export function growthInWords({ traits, quirks }: Growth): string {
  const steps = Object.entries(traits).map(
    ([trait, step]) => `${signed(step)} ${capitalised(trait)}`,
  );
  return [...steps, ...quirks].join(", ");
}

export function ago(time: string): string {
  const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 1) return "just now";
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.round(minutes / 60), "hour");
  return words.format(-Math.round(minutes / (24 * 60)), "day");
}
