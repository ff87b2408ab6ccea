import { renderUnicodeCompact } from "uqr";
import type { Adventurer } from "../../shared/protocol/player.ts";
import type { Snapshot } from "../../shared/protocol/session.ts";
import { GUILDHALL } from "./command-name.ts";
import type { Line } from "./screen.ts";
import type { Terminal } from "./telling.ts";

export function showInvite(
  snapshot: Snapshot,
  server: string,
  { screen, keyboard }: Terminal,
): void {
  const { status, code } = snapshot;
  if (status !== "lobby" || !code) return;
  const link = inviteLink(snapshot, server);
  const onlyHere = /^(localhost|127\.)/.test(new URL(link).host);

  screen.line("Code: ", [code, ["bold", "yellow"]], `   Link: ${link}`);
  screen.line([`From a terminal: ${GUILDHALL} play --join ${link}`, "dim"]);
  if (onlyHere)
    screen.line(["The link works only on this computer. Use --lan to let others in.", "dim"]);
  else if (keyboard.interactive)
    screen.line(` ${renderUnicodeCompact(link).replaceAll("\n", "\n ")}`);
}

export const inviteLink = ({ code, invite }: Snapshot, server: string): string =>
  invite ?? `${server}/join/${code}`;

export function lobbyLines({ seats, size, choices }: Snapshot): Line[] {
  const rows = seats.map(({ seat, name, host, traits }): Line => [
    `  ${seat + 1}. `,
    [name, "bold"],
    host ? " (host)  " : "  ",
    [traits ? traitsInBrief(traits) : "", "dim"],
  ]);
  const waiting =
    choices.length > 0 ? "Start whenever you like." : "Waiting for the host to start. /say chats.";
  return [[`${seats.length} of ${size} seated. ${waiting}`], ...rows];
}

export function traitsInBrief(traits: Adventurer["traits"]): string {
  return Object.entries(traits)
    .map(([trait, score]) => `${trait.slice(0, 3).toUpperCase()} ${String(score).padStart(2)}`)
    .join("  ");
}
