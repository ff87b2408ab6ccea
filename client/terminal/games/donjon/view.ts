import type {
  DonjonResult,
  DonjonView,
  MemberView,
  MonsterView,
} from "../../../../shared/games/donjon/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { percent } from "../../../common/words.ts";
import { addressedIn } from "../../../games/donjon/creatures.ts";
import { unbroken, type Line, type Span } from "../../io/screen.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";
import { fateOf } from "../../../games/donjon/ending.ts";
import { choiceLines, spansOf } from "./choices.ts";
import { mapRows, viewRows } from "./halls.ts";
import { ordersIn } from "./orders.ts";
import { portraitRows } from "./portraits.ts";
import { cardLines, shorthandsOf, talkLines } from "./talk.ts";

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

const SLIPS = /^(\w|(?:[teip]|out|lead)?\d+)$/i;
/** During a friend's turn, an order that is typed too soon must not be said aloud. */
const EARLY_ORDERS = /^(\S+|(attack|hit|fight|cast|use|[ftgvr]) .*)$/i;

const HELP = [
  "In the halls, w a s d or the arrows walk, and m shows the map. None needs Enter.",
  "On the map ▲►▼◄ is the party, $ gold, > the stairs, C a champion, + a way told.",
  "Any other letter is a place. Step on it to see its choices. m also shows the pack.",
  "In a fight, type a key and Enter. Enter alone has everyone attack.",
  'To talk, type your words, or put them after a key: "t nice hat", "g 5".',
  "t1, t2 and so on say a suggested line. Between floors they are e1, e2.",
  'In the halls, "h how are you" is a word with a companion.',
  "At 100% goodwill a monster would let you pass, if you asked.",
  "» marks whose turn it is, and * the monster addressed: 1, 2 or 3 changes that.",
  "A skill or spell takes one use. Camping brings them back.",
];

export const view: TerminalGame<DonjonView, DonjonResult> = { draw };

function draw(snapshot: SnapshotOf<DonjonView, DonjonResult>): TextView {
  const { view, result, choices, events, turn } = snapshot;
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
  const monsters = view.monsters.map((one, index) =>
    monsterLine(one, index, one.id === view.addressed),
  );
  const addressed = addressedIn(view);
  const card = addressed ? cardLines(addressed) : [];
  // A talk needs the rows of the portraits and the gauges, to keep its last reply on the screen.
  const talking =
    view.phase === "rest" ||
    Boolean(addressed?.asks) ||
    events.some((event) => event.type === "said" && event.turn === turn);
  const company = talking
    ? [...monsters, ...card, partyLine(view)]
    : [...portraitRows(view.monsters), ...monsters, ...card, ...party];

  return {
    status: [heading, ...(walking || view.phase === "stairs" ? [...picture, ...party] : company)],
    choices: [...choiceLines(view, choices), ...(walking ? [] : talkLines(view, choices, talking))],
    whileWaiting: [[], ...monsters, ...card, partyLine(view)],
    shorthands: shorthandsOf(view, choices),
    orders: ordersIn(view, choices),
    fast: true,
    help: HELP,
    onEnter: choices.find(({ id }) => id === "all")?.id,
    target: view.addressed ?? undefined,
    slips: choices.every(({ optional }) => optional) ? EARLY_ORDERS : SLIPS,
    hotkeys: walking ? HOTKEYS : undefined,
    sheet: [
      heading,
      ...map.map((row) => [row]),
      ...party,
      ...[...view.monsters, ...view.party].flatMap(cardLines),
      [`Boons: ${view.boons.join("; ") || "none"}`],
      [`Vows: ${view.vows.join("; ") || "none"}`],
      ...havings(view),
      ...choices.filter(({ id }) => id.startsWith("dismiss")).map(spansOf),
    ],
    ending: result ? fateOf(result).map((line) => [line]) : [],
  };
}

function havings({ pack, party, places, bestiary }: DonjonView): Line[] {
  return [
    ...places.map(({ sign, name, spent }): Line => [
      [`${sign} `, "bold"],
      `${name}${spent ? " (done)" : ""}`,
    ]),
    ...party.flatMap(({ name, signature }): Line[] =>
      signature ? [[`${name}'s ${signature}`]] : [],
    ),
    [`Pack:${pack.length > 0 ? "" : " empty"}`],
    ...pack.map(({ name, count, detail }): Line => [`  ${count} ${name}. `, [detail, "dim"]]),
    ...bestiary.map(({ name, notes, most }): Line => [
      `Bestiary, ${name} (${notes.length} of ${most}) `,
      [notes.join(". "), "dim"],
    ]),
  ];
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

function partyLine({ party, acting }: DonjonView): Line {
  return party.flatMap(({ id, name, hp, maxHp, loyalty, conditions }): Span[] => {
    const words = [name, `${hp}/${maxHp}`, ...(loyalty ? [loyalty] : []), ...conditions].join(" ");
    return [
      [unbroken(`${id === acting ? "» " : ""}${words}`), hp <= maxHp / 3 ? "red" : "green"],
      "   ",
    ];
  });
}

function monsterLine(monster: MonsterView, index: number, addressed: boolean): Line {
  const { name, kind, rank, mood, conditions, goodwill, title, next } = monster;
  const notes = [
    title ?? (rank === "common" ? kind : `${rank} ${kind}`),
    mood,
    ...conditions,
    `goodwill ${percent(goodwill)}`,
    ...(next ? [`next: ${next}`] : []),
  ];
  return [
    [`${addressed ? "*" : " "} ${index + 1} ${name.padEnd(12)}`, "red"],
    gauge(monster),
    notes.join("  "),
  ];
}
