import { listed } from "../../../../shared/text/english.ts";
import {
  rollsInBrief,
  sortChoices,
  targetOf,
  type PickRow,
} from "../../../games/expedition/choices.ts";
import type { ExpeditionSnapshot } from "../../../games/expedition/index.ts";
import { unbroken, type Line } from "../../io/screen.ts";

export const WIDTH = 79;

/** In few enough rows that a room's text stays in sight at 80×24. */
export function choiceLines({ choices, view, seat }: ExpeditionSnapshot): Line[] {
  const { rows, blames, wait } = sortChoices(choices, view, seat);
  const pledges = rows.flatMap(({ pledge }) => pledge?.key ?? []);
  const blaming = blames.map((choice) => {
    const target = targetOf(choice);
    return unbroken(`${choice.key} ${target === seat ? "yourself" : view.party[target]?.name}`);
  });
  const asides = [
    pledges.length > 0 &&
      unbroken(`${pledges[0]}${pledges.length > 1 ? `-${pledges.at(-1)}` : ""} pledge one first`),
    wait && unbroken(`${wait.key} let the bots pick first`),
    blames.length > 0 && `blame: ${blaming.join(", ")}`,
  ].filter(Boolean);

  const last: Line[] = asides.length > 0 ? [[[`  ${asides.join("  ·  ")}`, "dim"]]] : [];
  return [...rows.flatMap(pickLines), ...last];
}

function pickLines({ pick: { key, label, detail, rolls = [] }, pledgers }: PickRow): Line[] {
  const odds = rolls.length > 0 ? ` (${rollsInBrief(rolls).join("; ")})` : "";
  const pledged = pledgers.length > 0 ? ` ← ${listed(pledgers.map(({ name }) => name))}` : "";
  const line: Line = [
    [`  ${key}`, ["bold", "yellow"]],
    `  ${label}`,
    [odds, "green"],
    [pledged, "cyan"],
  ];
  if (!detail) return [line];

  const fits = `  ${key}  ${label}${odds}${pledged}  ${detail}`.length <= WIDTH;
  return fits ? [[...line, [`  ${detail}`, "dim"]]] : [line, [[`       ${detail}`, "dim"]]];
}
