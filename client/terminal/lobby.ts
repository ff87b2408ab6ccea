import { renderUnicodeCompact } from "uqr";
import type { Snapshot } from "../api/index.ts";
import { playersNeeded } from "../common/sessions.ts";
import { listed } from "../../shared/text/english.ts";
import type { Context } from "./context.ts";
import { GUILDHALL } from "./io/command-name.ts";
import { traitsInBrief } from "./io/figures.ts";
import type { Line } from "./io/screen.ts";

export function showInvite(snapshot: Snapshot, { client, screen, keyboard }: Context): void {
  const { status, code } = snapshot;
  if (status !== "lobby" || !code) return;
  const link = inviteLink(snapshot, client.serverUrl);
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

export function lobbyLines(snapshot: Snapshot, { card, game }: Context): Line[] {
  const { seats, size, choices, expected } = snapshot;
  const rows = seats.map(({ seat, name, host, traits }): Line => [
    `  ${seat + 1}. `,
    [name, "bold"],
    host ? " (host)  " : "  ",
    [traits && game?.usesTraits ? traitsInBrief(traits) : "", "dim"],
  ]);
  const hosting = choices.length > 0;
  const ready =
    card && card.seats.min > 1 && !card.bots
      ? "Start when everyone is here."
      : "Start whenever you like.";
  const next =
    playersNeeded(snapshot, card) ?? (hosting ? ready : "Waiting for the host to start.");
  const toCome: Line[] = expected ? [[[`Still to come: ${listed(expected)}.`, "yellow"]]] : [];
  return [
    [
      `${seats.length} of ${size} seated. ${next}${hosting || snapshot.chatOff ? "" : " /say chats."}`,
    ],
    ...rows,
    ...toCome,
  ];
}
