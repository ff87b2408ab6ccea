import {
  LineParams,
  NewPlayers,
  PlayerChange,
  type ManagedPlayer,
} from "../../shared/protocol/admin.ts";
import { sameName } from "../../shared/text/names.ts";
import { parse } from "../platform/parse.ts";
import { Problem } from "../platform/problem.ts";
import { findByName } from "../players/names.ts";
import type { AdminCommand, Desk } from "../plugins/plugin.ts";
import { listPlayers } from "./player-list.ts";
import { addPlayers, changePlayer, giveLoginCode, resetPassword } from "./players.ts";
import { readRecord, type Act } from "./record.ts";
import { closeReport, listReports } from "./reports.ts";
import { closeGame, listGamesInPlay, readChat, removeLine } from "./sessions.ts";

/** What a command lists. The page and the routes have the rest. */
export const FIRST_PAGE = { offset: 0, limit: 100 };

const UNCHANGED = "That is so already. Nothing was changed.";

/** The lines that say what a command did. */
export const told = (acts: (Act | undefined)[]): string[] =>
  acts[0] ? acts.flatMap((act) => act?.text ?? []) : [UNCHANGED];

export const ADMIN_COMMANDS: AdminCommand[] = [
  {
    usage: "players [text]",
    description: "list the newest players and guests, or those with this in their name",
    async run({ services }, q) {
      const page = await services.store.read((db) => listPlayers(db, { ...FIRST_PAGE, q }));
      return listing(page.players.map(playerLine), page, "There are no such players.");
    },
  },
  {
    usage: "add <names...>",
    description: "make players with locked names, and print a login code for each",
    async run({ services, admin }, ...given) {
      const wanted = parse(NewPlayers, { names: given }, "The command");
      const { players } = await addPlayers(services, admin, wanted);
      return players.map(({ code, name }) => `${code}  ${name}`);
    },
  },
  {
    usage: "code <player>",
    description: "print a one-time login code for a player or a guest",
    async run(desk, player) {
      const { code } = await giveLoginCode(desk.services, desk.admin, await idOf(desk, player));
      return [`${player} can log in once, within a week, with the code: ${code}`];
    },
  },
  {
    usage: "rename <player> <name>",
    description: "give a player a new name, in their games too",
    run: (desk, player, name) => change(desk, player, { name }),
  },
  changing("clear-portrait", "remove a player's uploaded portrait", { portrait: null }),
  changing("lock", "stop a player changing their name or uploading a portrait", { locked: true }),
  changing("unlock", "let them again", { locked: false }),
  changing("ban", "log a player out, keep them out, and hide them", { banned: true }),
  changing("unban", "lift a ban", { banned: false }),
  {
    usage: "grant <player>",
    description: "make a player who has a password an admin",
    async run(desk, player) {
      const [line] = await change(desk, await loginId(desk, player), { admin: true });
      return [line === UNCHANGED ? line : `${player} is now an admin.`];
    },
  },
  {
    usage: "revoke <player>",
    description: "take that away again",
    async run(desk, player) {
      const [line] = await change(desk, await loginId(desk, player), { admin: false });
      return [line === UNCHANGED ? line : `${player} is no longer an admin.`];
    },
  },
  {
    usage: "reset-password <player>",
    description: "print a new password for a player, and log them out",
    async run(desk, player) {
      const password = await resetPassword(desk.services, desk.admin, await loginId(desk, player));
      return [`${player} is logged out everywhere. Their new password is: ${password}`];
    },
  },
  {
    usage: "games",
    description: "list the games in play",
    async run({ services }) {
      const page = await listGamesInPlay(services, FIRST_PAGE);
      const lines = page.sessions.map(({ id, title, status, visibility, seats }) => {
        const names = seats.filter(({ bot }) => !bot).map(({ name }) => name);
        return `${id}  ${title} (${visibility}, ${status}): ${names.join(", ")}`;
      });
      return listing(lines, page, "Nobody is playing.");
    },
  },
  {
    usage: "close <game>",
    description: "end a game, by its id",
    run: async ({ services, admin }, id) => told([await closeGame(services, admin, id)]),
  },
  {
    usage: "reports",
    description: "list the names and lines of chat that players have reported",
    async run({ services }) {
      const page = await services.store.read((db) => listReports(db, FIRST_PAGE));
      const lines = page.reports.flatMap(({ id, text, player, session, seq, by }) => [
        `${id}  ${seq ? `Line ${seq} of the game ${session}` : "The name"}: ${text}`,
        ...(player ? [`  Whose: ${playerLine(player)}`] : []),
        ...by.map(({ name, reason }) => `  Reported by ${name}${reason && `: ${reason}`}`),
      ]);
      return listing(lines, page, "No reports are waiting.");
    },
  },
  {
    usage: "close-report <report>",
    description: "be done with a report, by its id",
    run: async ({ services, admin }, id) => [
      (await closeReport(services, admin, id))
        ? "The report is closed."
        : "No such report is open.",
    ],
  },
  {
    usage: "chat <game>",
    description: "print the latest chat of a public or reported game",
    async run({ services, admin }, id) {
      const page = await readChat(services, admin, id, FIRST_PAGE);
      const lines = page.lines.map(({ seq, text }) => `${String(seq).padStart(6)}  ${text}`);
      return listing(lines.reverse(), page, "Nothing has been said.");
    },
  },
  {
    usage: "remove-line <game> <line>",
    description: "remove a line of chat, by the number that is printed beside it",
    async run({ services, admin }, game, line) {
      const { id, seq } = parse(LineParams, { id: game, seq: line }, "The command");
      return told([await removeLine(services, admin, id, seq)]);
    },
  },
  {
    usage: "log",
    description: "print the latest of what admins did",
    async run({ services }) {
      const page = await services.store.read((db) => readRecord(db, FIRST_PAGE));
      const lines = page.entries.map(({ at, admin, text }) => `${at}  ${admin.name}: ${text}`);
      return listing(lines.reverse(), page, "No admin has done anything yet.");
    },
  },
];

export function listing(lines: string[], { more }: { more: boolean }, none: string): string[] {
  if (lines.length === 0) return [none];
  return more
    ? [...lines, `These are ${FIRST_PAGE.limit} of them. The page /admin has all.`]
    : lines;
}

function changing(name: string, description: string, wanted: PlayerChange): AdminCommand {
  return {
    usage: `${name} <player>`,
    description,
    run: (desk, player) => change(desk, player, wanted),
  };
}

async function change(desk: Desk, player: string, wanted: PlayerChange): Promise<string[]> {
  const { services, backends, admin } = desk;
  const checked = parse(PlayerChange, wanted, "The command");
  const acts = await changePlayer(services, backends, admin, await idOf(desk, player), checked);
  return told(acts);
}

/** For what only a player with a password can have done to them, so that a guest of the same name is no rival. */
async function loginId(desk: Desk, given: string): Promise<string> {
  const known = await desk.services.store.read((db) => findByName(db, given.trim()));
  return known?.id ?? idOf(desk, given);
}

/** A player is named by their id, or by a name that nobody else has. */
function idOf({ services }: Desk, given: string): Promise<string> {
  const q = given.trim();
  return services.store.read(async (db) => {
    const { players } = await listPlayers(db, { ...FIRST_PAGE, q });
    const namesakes = [await findByName(db, q), ...players.filter(({ name }) => sameName(name, q))];
    const [only, other] = new Set(namesakes.flatMap((player) => player?.id ?? []));
    if (players.some(({ id }) => id === q)) return q;
    if (only && !other) return only;

    const detail = only
      ? `Several players are called "${q}". Name one by their id, which "admin players" lists.`
      : `Nobody is called "${q}". "admin players" lists everyone.`;
    throw new Problem(404, "unknown_player", detail);
  });
}

function playerLine(player: ManagedPlayer): string {
  const marks = (["guest", "admin", "locked", "banned"] as const).filter((mark) => player[mark]);
  return `${player.id}  ${player.name}${marks.length > 0 ? `  (${marks.join(", ")})` : ""}`;
}
