import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { groupOf } from "../../../games/donjon/groups.ts";

type Order = [words: string, choices: string[]];

/** Orders as people type them. Any other words are said to whoever is listening, which can cost the turn. */
export function ordersIn(view: DonjonView, choices: Choice[]): Map<string, string[]> {
  const isAsked = choices.some(({ id, key }) => id === "yes" || key === "y");
  const orders = choices.flatMap((choice): Order[] => {
    const { id, label } = choice;
    const name = label.split(",")[0]?.toLowerCase();
    const as = (...phrases: string[]) => phrases.map((words): Order => [words, [id]]);

    if (id === "all") return as("everyone attack", "everybody attack", "all attack", "attack all");
    if (id === "attack") return aimed(view, id, ["attack", "hit", "fight", "kill", "f"]);
    if (groupOf(choice, view) === "skills") {
      const verbs = [`${name}`, `cast ${name}`, `use ${name}`];
      const withAim = verbs.flatMap((verb) => [`${verb} on`, `${verb} at`, verb]);
      return [...as(...verbs), ...aimed(view, id, withAim)];
    }
    if (id.startsWith("buy-")) return as(`buy ${name}`, `buy the ${name}`, `buy a ${name}`);
    if (id === "agree" && !isAsked) return as("y", "yes", "yes please", "ok", "agreed");
    return id === "object" && !isAsked ? as("n", "no", "no way", "no thanks") : [];
  });
  return new Map(orders);
}

/** Naming another monster turns to it first. */
function aimed({ monsters, addressed }: DonjonView, choice: string, verbs: string[]): Order[] {
  return monsters.flatMap(({ id, name, kind }, index) => {
    const choices = id === addressed ? [choice] : [`target-${index + 1}`, choice];
    const isOnly = monsters.every((other) => other.id === id || other.kind !== kind);
    const names = [name.toLowerCase(), `${index + 1}`, ...(isOnly ? [kind, `the ${kind}`] : [])];
    return verbs.flatMap((verb) => names.map((whom): Order => [`${verb} ${whom}`, choices]));
  });
}
