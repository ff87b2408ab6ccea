import { within } from "../../../engine/numbers.ts";
import { championOf } from "../content/champions/index.ts";
import { kindOf, type KindId } from "../content/kinds.ts";
import type { Occasion } from "../content/occasions.ts";
import { monsterHealth } from "../model/figures.ts";
import type { Run } from "../model/run.ts";
import type { DonjonState, Monster } from "../model/state.ts";
import { newTalk, type Parting } from "../model/talk.ts";
import { ask, speak, speakOrAsk } from "./speak.ts";

/** For each way of parting: how it feels on meeting again, what it says, and how the story introduces it. */
const REUNIONS: Record<Parting["how"], { regard: number; says: Occasion; who: string }> = {
  friend: { regard: 2.5, says: "againFriend", who: "who let you pass" },
  paid: { regard: 1.5, says: "againPaid", who: "whom you paid" },
  hurt: { regard: -2, says: "againHurt", who: "who ran from you" },
  cheated: { regard: -4, says: "againCheated", who: "whom you never paid" },
  vow: { regard: -2, says: "leftOverVow", who: "your former ally" },
  kin: { regard: -2, says: "leftOverKin", who: "your former ally" },
  dismissed: { regard: -1, says: "leftOverDismissal", who: "your former ally" },
  neglect: { regard: -2, says: "leftOverNeglect", who: "your former ally" },
};
const ACQUAINTANCES_KEPT = 3;
const MOST_REPUTE = 3;
/** The regard that a stranger starts with, for each point of its kin's good or bad word. */
const HEARSAY = { good: 0.3, bad: 0.7 };

/** Keeps a monster that has stood aside or run, to be met again. A champion stays in its own hall. */
export function remember(
  state: DonjonState,
  monster: Monster,
  how: "friend" | "paid" | "hurt",
): void {
  if (monster.rank === "champion" || monster.former) return;
  const owed = monster.promisedIn !== undefined || monster.parting?.how === "cheated";
  const kept = metAgain({ ...monster, parting: { how: owed && how !== "paid" ? "cheated" : how } });
  state.acquaintances = [...state.acquaintances, kept].slice(-ACQUAINTANCES_KEPT);
}

/** A monster as it is when next met in the halls. It is the same person, and feels as it did on parting. */
export function metAgain(monster: Monster, level = monster.level): Monster {
  const { id, name, kind, temper, rank, shiny, former, who, persona, known, met, parting } =
    monster;
  const { regard } = REUNIONS[parting?.how ?? "neglect"];
  const maxHp = monsterHealth({ kind, level, rank });
  return {
    ...{ id, name, kind, temper, rank, shiny, former, who, persona, known, met, parting },
    ...{ level, experience: 0, hp: maxHp, maxHp, conditions: {} },
    ...{ liking: Math.max(0, regard), anger: Math.max(0, -regard), loyalty: 0 },
    tricks: {},
    talk: newTalk(),
  };
}

export const reunionOf = ({ parting }: Monster): string | undefined =>
  parting && REUNIONS[parting.how].who;

/** Word of a kept promise (1) or a broken one (-1) reaches a kind. */
export function spreadWord({ repute }: DonjonState, kind: KindId, word: 1 | -1): void {
  repute[kind] = within({ min: -MOST_REPUTE, max: MOST_REPUTE }, (repute[kind] ?? 0) + word);
}

export function hearsayOf({ repute }: DonjonState, kind: KindId) {
  const word = repute[kind] ?? 0;
  return { liking: Math.max(0, word * HEARSAY.good), anger: Math.max(0, -word * HEARSAY.bad) };
}

/** Its first words: what the party did to it, or to its kin, or else a greeting. */
export function greet(run: Run, monster: Monster): void {
  const { parting, kind } = monster;
  const word = run.state.repute[kind] ?? 0;
  const champion = championOf(monster);
  if (champion) {
    speak(run, monster, "greets");
    ask(run, monster, champion.challenge);
  } else if (parting) {
    speak(
      run,
      monster,
      REUNIONS[parting.how].says,
      parting.how === "vow" ? { vow: parting.vow } : {},
    );
  } else if (word < 0) {
    speak(run, monster, "kinDistrusts");
    run.tell(`Word of a broken promise has gone round the ${kindOf(monster).plural}.`, "hint");
  } else if (word > 0 && run.chance(25)) {
    speak(run, monster, "kinTrusts");
  } else {
    speakOrAsk(run, monster, "greets");
  }
}
