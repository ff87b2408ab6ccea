import type { Status } from "../shared/protocol/session.ts";
import type { Roll } from "../shared/protocol/story.ts";

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const isOver = ({ status }: { status: Status }): boolean =>
  status !== "lobby" && status !== "playing";

export const isGoodNews = ({ success, hostile = false }: Roll): boolean => success !== hostile;
