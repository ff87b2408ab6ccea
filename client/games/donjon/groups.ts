import type { DonjonView } from "../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../shared/protocol/story.ts";
import { placeHere } from "./places.ts";

export type GroupId =
  "main" | "vote" | "here" | "trade" | "skills" | "deal" | "pack" | "company" | "home";

/** By the first word of a choice's id. In a fight any other is a skill, and out of one it is a place's. */
const GROUPS: [GroupId, string][] = [
  ["main", "forward back left right camp stairs chat yes no replace onward converse target"],
  ["main", "all attack talk interject flee bring"],
  ["vote", "agree object"],
  ["trade", "trade"],
  ["deal", "gold vow recruit swap"],
  ["pack", "use give"],
  ["company", "dismiss lead"],
  ["home", "climb"],
];
const BY_VERB = new Map(
  GROUPS.flatMap(([group, verbs]) => verbs.split(" ").map((verb) => [verb, group] as const)),
);

export function groupOf({ id }: Choice, { phase }: DonjonView): GroupId {
  return BY_VERB.get(id.split("-")[0] ?? "") ?? (phase === "fight" ? "skills" : "here");
}

export function titleOf(group: GroupId, view: DonjonView): string {
  const titles: Record<GroupId, string> = {
    main: "",
    vote: `Proposed: ${view.motion}`,
    here: placeHere(view)?.name ?? "",
    trade: "Trade with Fate",
    skills: "Skills",
    deal: "Gold, vow, recruit",
    pack: "Pack",
    company: "Company",
    home: "Go home",
  };
  return titles[group];
}
