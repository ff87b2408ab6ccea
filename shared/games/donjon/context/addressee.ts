import { kindOf } from "../content/kinds.ts";
import { addressedOf, fightOf, hearersOf } from "../model/queries.ts";
import type { DonjonState, Monster } from "../model/state.ts";

const HAIL = "(?:(?:hey|hi|hello|oi|yo|oh|o|ok|okay|so|and|well|you|mr|dear|mighty|listen)\\W+)*";

/** Whom a line calls: the first who is named and not merely spoken of, or else one of a kind that it hails. */
export function namedIn(state: DonjonState, text: string): Monster | undefined {
  const hearers = hearersOf(state);
  const foes = fightOf(state)?.monsters;
  const calls = hearers.map((monster) => {
    // The names are the game's own, and hold only letters, digits, spaces and hyphens.
    const name = monster.name.replace(/^(Old|Sly) /, "($1 )?").replace("-", "[- ]?");
    // In a fight, a companion is more often spoken of than spoken to.
    const bystander = foes && !foes.includes(monster);
    return { monster, at: text.search(bystander ? hailing(name) : naming(name)) };
  });
  const [first] = calls.filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at);

  const isHailed = (monster: Monster | undefined) =>
    monster && hailing(`(?:${monster.kind}|${kindOf(monster).name})`).test(text);
  return (
    first?.monster ?? (isHailed(addressedOf(state)) ? undefined : (foes ?? hearers).find(isHailed))
  );
}

const naming = (name: string): RegExp =>
  new RegExp(
    `(?<!\\b(of|about|than|with|like|a|the|some|is|leave|where's|wheres|miss|know|off|call|tell|for|to|at|on|from|met|hit|kill|killing|killed|hurt|you and) )\\b${name}\\b(?!['’]s| (?:was|is|said|says|told|thinks|has)\\b(?! (?:you|your|it|that|this|there|the|any)))`,
    "i",
  );

const hailing = (name: string): RegExp =>
  new RegExp(
    `^\\W*${HAIL}${name}\\b(?!['’]s| (?:is|was|has|can|will|and|here|says)\\b(?! you))|, ${name}(?:\\W*$|[.!?,])`,
    "i",
  );
