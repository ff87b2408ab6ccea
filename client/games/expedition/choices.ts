import type { ChoiceRoll } from "../../../shared/protocol/story.ts";
import type { Choice } from "../../api/index.ts";
import { capitalised, counted } from "../../../shared/text/english.ts";
import type { ExpeditionView, MemberView } from "./index.ts";

/** A pick, with the choice that pledges it and those who have. */
export interface PickRow {
  pick: Choice;
  pledge?: Choice;
  pledgers: MemberView[];
}

/** Sorts a seat's choices by what they are for. A pick's key is a number, whatever id a room's author gave it. */
export function sortChoices(choices: Choice[], view: ExpeditionView, seat: number | null) {
  const ghost = view.party[seat ?? -1]?.ghost ?? false;
  const keyed = (pattern: RegExp) => choices.filter(({ key }) => pattern.test(key));

  const rows = keyed(/^\d+$/).map((pick): PickRow => {
    const id = !ghost ? pick.id : pick.optional && pick.id.replace(/^haunt-/, "");
    const pledge = choices.find(({ key }) => key === `p${pick.key}`);
    return { pick, pledge, pledgers: id ? pledgersOf(view, id) : [] };
  });
  return { rows, blames: keyed(/^b\d$/), wait: keyed(/^w$/)[0] };
}

export const pledgersOf = ({ pledges, party }: ExpeditionView, id: string): MemberView[] =>
  pledges.flatMap(({ seat, choice }) => (choice === id && party[seat]) || []);

export const targetOf = ({ id }: Choice): number => Number(id.replace("blame-", ""));

/** One for each trait, such as "Wis 13: 45%", or "Con 8–16: 35–75%" where the others' picks decide how hard it is. */
export function rollsInBrief(rolls: ChoiceRoll[]): string[] {
  const span = (values: number[]) =>
    [...new Set([Math.min(...values), Math.max(...values)])].join("–");
  return [...new Set(rolls.map(({ trait }) => trait))].map((trait) => {
    const some = rolls.filter((roll) => roll.trait === trait);
    const odds = some.flatMap((roll) => (roll.byOther ? [] : [Math.round(100 * roll.odds)]));
    const name = `${capitalised(trait.slice(0, 3))} ${span(some.map(({ dc }) => dc))}`;
    return odds.length > 0 ? `${name}: ${span(odds)}%` : `${name}, by someone else`;
  });
}

/** Such as "1 lie, 3 kept". A story stored by release 0.1 has neither figure. */
export function wordOf({ kept = 0, broken = 0 }: Partial<MemberView>): string {
  const lies = counted(broken, "lie");
  return [broken > 0 && lies, kept > 0 && `${kept} kept`].filter(Boolean).join(", ");
}
