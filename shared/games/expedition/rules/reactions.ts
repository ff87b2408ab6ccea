import { pick, shuffled } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Table } from "../../../engine/table.ts";
import { BANTER, type Occasion } from "../content/banter.ts";
import { MANNERS } from "../content/tempers.ts";
import { highest } from "../../../engine/numbers.ts";
import { blame } from "./blame.ts";
import {
  delverAt,
  isCast,
  pledgeOf,
  sufferedBeside,
  type Chapter,
  type Delver,
  type ExpeditionState,
} from "./state.ts";

/** What a bot holds against someone who broke their word in a room that hurt it. Being blamed is 1. */
const BETRAYAL = 2;
/** What that is multiplied by for a player's lie, and what each promise kept takes off. */
const OF_A_PLAYER = 2;
const FORGIVEN = 0.5;
/** The chance in a hundred that a bot remarks on a room in which nothing much happened to it. */
const CHATTY = 35;
const BADLY_HURT = -4;
const WINDFALL = 3;

/** What the bots make of a room: they take offence, one of them may speak, and after a loss they point. */
export function react(
  state: ExpeditionState,
  chapter: Chapter,
  goesOn: boolean,
  table: Table,
): void {
  const bots = state.party.filter(isCast);
  if (bots.length === 0) return;
  for (const bot of bots) takeToHeart(state, bot, chapter);

  const remarks = shuffled(bots, table.dice).flatMap((bot) => remarkOf(state, bot, chapter) ?? []);
  const [remark] = highest(remarks, ({ urge }) => urge);
  if (remark && table.dice.roll(100) <= remark.urge) say(state, remark, table);

  if (!goesOn || state.outcomes.at(-1) !== "failure") return;
  for (const bot of bots) {
    if (grudgeOf(bot) === undefined && table.dice.roll(100) > MANNERS[bot.temper].blames) continue;
    const { target, occasion } = culpritFor(state, bot, chapter, table);
    blame(state, bot.seat, target, table, lineFor(state, { bot, occasion, about: target }, table));
  }
}

export interface Remark {
  bot: Delver;
  occasion: Occasion;
  about?: Seat;
}

/** While a round is open it is told as `blame`, which clients show at once, so that it takes nobody's choices away. */
export function say(state: ExpeditionState, remark: Remark, table: Table): void {
  const { name, seat } = remark.bot;
  const type = state.resolving === undefined ? "blame" : "speech";
  table.tell({ type, text: `${name}: “${lineFor(state, remark, table)}”`, seat });
}

export function lineFor(
  state: ExpeditionState,
  { bot, occasion, about }: Remark,
  table: Table,
): string {
  if (bot.temper === "thoughtful") return "";
  const name = delverAt(state, about ?? bot.seat).name;
  return table.vary(BANTER[bot.temper][occasion]).replaceAll("{them}", () => name);
}

/** The seat that a bot has it in for, if any. */
export function grudgeOf({ grudges }: Delver): Seat | undefined {
  return highest([...grudges.keys()], (seat) => grudges[seat] ?? 0).find(
    (seat) => (grudges[seat] ?? 0) >= BETRAYAL,
  );
}

/** A promise kept wears a grudge down a little. */
function takeToHeart(state: ExpeditionState, bot: Delver, { broken, health }: Chapter): void {
  const hurt = (health[bot.seat] ?? 0) < 0;
  bot.grudges = bot.grudges.map((grudge, seat) => {
    if (seat === bot.seat || pledgeOf(state, seat) === undefined) return grudge;
    if (!broken.some((lie) => lie.seat === seat)) return Math.max(0, grudge - FORGIVEN);
    // The cast are used to each other.
    return grudge + (hurt ? BETRAYAL : 1) * (isCast(delverAt(state, seat)) ? 1 : OF_A_PLAYER);
  });
}

/** `urge` is the chance in a hundred that it is said, and the strongest gets the floor. */
function remarkOf(state: ExpeditionState, bot: Delver, chapter: Chapter) {
  const { seat, ghost } = bot;
  const { broken, fallen, health, gold, hero } = chapter;
  const remark = (occasion: Occasion, urge: number, about?: Seat) => ({
    bot,
    occasion,
    urge,
    about,
  });
  const liar = broken.find((lie) => lie.seat !== seat)?.seat;
  const friend = fallen.find((other) => other !== seat);
  const harm = health[seat] ?? 0;

  if (fallen.includes(seat)) return remark("dies", 100);
  if (liar !== undefined && sufferedBeside(chapter, seat, liar))
    return remark("betrayed", 95, liar);
  if (friend !== undefined) return remark("mourns", 90, friend);
  if (broken.some((lie) => lie.seat === seat)) return remark("caught", 80);
  if (ghost) return remark("haunts", CHATTY / 2);
  if (hero !== undefined && hero !== seat) return remark("admires", CHATTY + 10, hero);
  if (harm <= BADLY_HURT) return remark("hurt", CHATTY + 20);
  if ((gold[seat] ?? 0) >= WINDFALL) return remark("paid", CHATTY + 15);

  const giver = state.pledges.find(
    (one) => one.seat !== seat && one.seat !== liar && (health[one.seat] ?? 0) < harm,
  );
  if (state.outcomes.at(-1) !== "success") return undefined;
  return giver ? remark("thanks", CHATTY + 5, giver.seat) : remark("won", CHATTY);
}

/** A liar, then an old enemy, then whoever got off lightest. The kind one would sooner own up. */
function culpritFor(
  state: ExpeditionState,
  bot: Delver,
  { broken, health, picks }: Chapter,
  table: Table,
) {
  const liars = broken.filter(
    ({ seat }) => (health[seat] ?? 0) >= (health[bot.seat] ?? 0) && seat !== bot.seat,
  );
  if (liars.length > 0)
    return { target: pick(liars, table.dice).seat, occasion: "blamesLiar" as const };
  const enemy = grudgeOf(bot);
  if (enemy !== undefined) return { target: enemy, occasion: "blamesEnemy" as const };

  const others = shuffled(picks, table.dice).filter(({ seat }) => seat !== bot.seat);
  const [luckiest] = highest(others, ({ seat }) => health[seat] ?? 0);
  return bot.temper === "kind" || !luckiest
    ? { target: bot.seat, occasion: "ownsUp" as const }
    : { target: luckiest.seat, occasion: "blames" as const };
}
