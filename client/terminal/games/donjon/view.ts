import type {
  DonjonResult,
  DonjonView,
  MemberView,
  MonsterView,
} from "../../../../shared/games/donjon/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { percent } from "../../../common/words.ts";
import { unbroken, type Line, type Span } from "../../io/screen.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";
import { mapRows, viewRows } from "./halls.ts";
import { portraitRows } from "./portraits.ts";

const GAUGE = 8;

const HOTKEYS = {
  m: "/sheet",
  w: "forward",
  s: "back",
  a: "left",
  d: "right",
  up: "forward",
  down: "back",
  left: "left",
  right: "right",
};

const HELP = [
  "In the halls, w a s d or the arrows walk, and m shows the map. None needs Enter.",
  "On the map ▲►▼◄ is the party, $ gold, > the stairs and C a champion.",
  "In a fight, type a key and Enter. Enter alone has everyone attack.",
  'To talk, type your words, or put them after a key: "t nice hat", "g 5".',
  "» marks whose turn it is, and * the monster addressed: 1, 2 or 3 changes that.",
  "A skill or spell takes one use. Camping brings them back.",
];

export const view: TerminalGame<DonjonView, DonjonResult> = { draw };

function draw({ view, result, choices }: SnapshotOf<DonjonView, DonjonResult>): TextView {
  const walking = view.phase === "explore";
  const heading: Line = [
    [`B${view.floor}F ${view.floorName}`, "bold"],
    `  facing ${view.facing}  ${view.gold} gold`,
  ];
  const map = mapRows(view);
  const picture = viewRows(view).map((row, index): Line => [
    [row, "yellow"],
    `  ${map[index] ?? ""}`,
  ]);
  const party = view.party.map((member) => memberLine(member, member.id === view.acting));
  const monsters = [
    ...portraitRows(view.monsters),
    ...view.monsters.map((one, index) => monsterLine(one, index, one.id === view.addressed)),
  ];

  return {
    status: [heading, ...(walking || view.phase === "stairs" ? picture : monsters), ...party],
    choices: [choices.flatMap(choiceSpans)],
    fast: true,
    help: HELP,
    onEnter: choices.find(({ id }) => id === "all")?.id,
    target: view.addressed ?? undefined,
    slips: /^(\w|\d+)$/,
    hotkeys: walking ? HOTKEYS : undefined,
    sheet: [
      heading,
      ...map.map((row) => [row]),
      ...party,
      [`Boons: ${view.boons.join("; ") || "none"}`],
      [`Vows: ${view.vows.join("; ") || "none"}`],
    ],
    ending: result ? [[`Brought low by ${result.cause}.`]] : [],
  };
}

function choiceSpans({ key, label, odds }: Choice): Span[] {
  const chance = odds === undefined ? "" : ` ${percent(odds)}`;
  return [[key, ["bold", "yellow"]], unbroken(` ${label}${chance}`), "   "];
}

function gauge({ hp, maxHp }: { hp: number; maxHp: number }): Span {
  const bar = "█".repeat(Math.ceil((GAUGE * hp) / maxHp)).padEnd(GAUGE, "░");
  return [`${bar} ${`${hp}/${maxHp}`.padEnd(8)}`, hp <= maxHp / 3 ? "red" : "green"];
}

function memberLine(member: MemberView, acting: boolean): Line {
  const { name, level, loyalty, uses, maxUses, conditions } = member;
  const spirit = member.hp > 0 ? [loyalty ?? `${uses}/${maxUses} uses`] : [];
  const notes = [`L${level}`, ...spirit, ...conditions];
  return [`${acting ? "»" : " "}   ${name.padEnd(12)}`, gauge(member), notes.join("  ")];
}

function monsterLine(monster: MonsterView, index: number, addressed: boolean): Line {
  const { name, kind, rank, mood, conditions } = monster;
  const notes = [rank === "common" ? kind : `${rank} ${kind}`, mood, ...conditions];
  return [
    [`${addressed ? "*" : " "} ${index + 1} ${name.padEnd(12)}`, "red"],
    gauge(monster),
    notes.join("  "),
  ];
}
