import { clipped } from "../../../../shared/text/english.ts";
import { percent } from "../../../common/words.ts";
import { wordOf } from "../../../games/expedition/choices.ts";
import { growthInWords } from "../../../games/expedition/growth.ts";
import type {
  ExpeditionResult,
  ExpeditionSnapshot,
  ExpeditionView,
  MemberView,
  RoomView,
} from "../../../games/expedition/index.ts";
import { meter, traitsInBrief } from "../../io/figures.ts";
import { unbroken, type Line } from "../../io/screen.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";
import { choiceLines, WIDTH } from "./choices.ts";
import { rateCommand } from "./rate.ts";

export const view: TerminalGame<ExpeditionView, ExpeditionResult> = {
  draw,
  commands: [rateCommand],
  usesTraits: true,
};

/** Of each of two columns of rooms. */
const COLUMN = 38;

function draw(snapshot: ExpeditionSnapshot): TextView {
  const { view, result, seat, seeded, daily, options, seats } = snapshot;
  const own = view.party[seat ?? -1];
  const ambition = (width: number): Line[] =>
    view.ambition
      ? [[[clipped(`Ambition: ${view.ambition.goal} (${view.ambition.progress})`, width), "dim"]]]
      : [];
  const growth = result?.awards[seat ?? -1]?.growth;
  const lasting =
    growth && !seeded && !daily && !options.trial && !seats[seat ?? -1]?.left
      ? growthInWords(growth)
      : "";
  const traits: Line[] = own
    ? [[[`You: ${traitsInBrief(own.traits)}   /sheet has everyone's`, "dim"]]]
    : [];

  return {
    status:
      view.phase === "preparing"
        ? [...roomColumns(view.rooms), ...traits]
        : [partyLine(view, seat), ...ambition(WIDTH)],
    choices: choiceLines(snapshot),
    shorthands: new Map(
      snapshot.choices.flatMap(({ id, key }) =>
        /^p\d+$/.test(key) ? [[`pledge ${key.slice(1)}`, id]] : [],
      ),
    ),
    sheet: [
      ...view.rooms.map((room, index): Line => [roomCell(room, index)]),
      [["  Shares of parties that win each room. * is simulated.", "dim"]],
      [],
      ...view.party.flatMap((member) => memberLines(member, view, seat)),
      ...ambition(Infinity),
    ],
    ending: [
      ...(result ? ambitionLines(result, view) : []),
      ...(lasting ? ([[], [["You come home with: ", "bold"], lasting]] satisfies Line[]) : []),
    ],
    help: [
      "Type a number to pick. Before that, p and the number pledges it, for all to see. It binds nobody.",
      "After a lost room, b and a seat's number blames somebody. Space hurries the story.",
    ],
  };
}

/** A result stored by release 0.1 lists no seats, and has no ambitions. */
function ambitionLines({ seats, ambitions }: ExpeditionResult, { party }: ExpeditionView): Line[] {
  const lines = party.flatMap(({ seat, name }): Line[] => {
    const own = seats && ambitions[seat];
    if (!own) return [];
    return [[`  ${name} `, own.met ? ["met", "green"] : ["missed", "red"], `: ${own.goal}`]];
  });
  return lines.length > 0 ? [[], [["Secret ambitions", "bold"]], ...lines] : [];
}

function partyLine({ party, blamed, picked }: ExpeditionView, seat: number | null): Line {
  return party.flatMap(({ seat: place, name, ghost, health, gold }): Line => [
    [unbroken(name), place === seat ? "bold" : "reset"],
    unbroken(` ${ghost ? "ghost" : `♥${health}`} ${gold}g${place === blamed ? " (hat)" : ""}`),
    [picked.includes(place) ? unbroken(" ✓picked") : "", "green"],
    place < party.length - 1 ? " · " : "",
  ]);
}

function memberLines(member: MemberView, view: ExpeditionView, seat: number | null): Line[] {
  const width = Math.max(...view.party.map(({ name }) => name.length)) + 2;
  const enemy = view.party[member.grudge ?? -1];
  const notes = [
    member.title,
    wordOf(member) && `pledges: ${wordOf(member)}`,
    enemy && `sore at ${enemy.name}`,
  ];
  return [
    [
      [member.name.padEnd(width), member.seat === seat ? "bold" : "reset"],
      member.ghost ? ["a ghost", "dim"] : meter(member.health, view.maxHealth),
      `  gold ${member.gold}  cowardice ${member.cowardice}`,
      [view.picked.includes(member.seat) ? "  picked" : "", "green"],
    ],
    [
      [
        `  ${[traitsInBrief(member.traits), ...notes, ...member.quirks].filter(Boolean).join("  ·  ")}`,
        "dim",
      ],
    ],
  ];
}

/** They have no numbers, which would be taken for the keys of the choices below. */
function roomColumns(rooms: RoomView[]): Line[] {
  const cells = rooms.map(({ title, successRate }) =>
    clipped(`${percent(successRate).padStart(5)} win ${title}`, COLUMN).padEnd(COLUMN + 1),
  );
  const half = Math.ceil(cells.length / 2);
  return cells
    .slice(0, half)
    .map((cell, row) => [[`${cell}${cells[half + row] ?? ""}`.trimEnd(), "dim"]]);
}

function roomCell({ title, successRate, simulated, outcome }: RoomView, index: number): string {
  const rate = `${percent(successRate)}${simulated ? "*" : " "}`;
  const ending = { success: "  won", failure: "  lost" };
  return `  ${String(index + 1).padStart(2)} ${rate.padStart(5)} ${title}${outcome ? ending[outcome] : ""}`;
}
