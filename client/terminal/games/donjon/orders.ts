import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { groupOf } from "../../../games/donjon/groups.ts";

type Order = [words: string, choice: string];

/** Orders as people type them. Any other words are said to whoever is listening, which can cost the turn. */
export function ordersIn(view: DonjonView, choices: Choice[]): Order[] {
  return choices.flatMap((choice): Order[] => {
    const { id, label } = choice;
    const name = label.split(",")[0]?.toLowerCase();
    const as = (...phrases: string[]) => phrases.map((words): Order => [words, id]);

    if (id === "attack") return attacks(view);
    if (groupOf(choice, view) === "skills") return as(`cast ${name}`, `use ${name}`);
    if (id.startsWith("buy-")) return as(`buy ${name}`, `buy the ${name}`, `buy a ${name}`);
    if (choices.some((other) => other.id === "yes")) return [];
    if (id === "agree") return as("yes", "ok", "agreed");
    return id === "object" ? as("no") : [];
  });
}

/** Naming another monster turns to it, which costs nothing. */
function attacks({ monsters, addressed }: DonjonView): Order[] {
  return monsters.flatMap(({ id, name, kind }, index) => {
    const choice = id === addressed ? "attack" : `target-${index + 1}`;
    const isOnly = monsters.every((other) => other.id === id || other.kind !== kind);
    const names = [name.toLowerCase(), `${index + 1}`, ...(isOnly ? [kind, `the ${kind}`] : [])];
    return ["attack", "hit", "fight", "f"].flatMap((verb) =>
      names.map((whom): Order => [`${verb} ${whom}`, choice]),
    );
  });
}
