import type { DonjonView } from "../../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../../shared/protocol/story.ts";
import { percent } from "../../../common/words.ts";
import { groupOf, titleOf, type GroupId } from "../../../games/donjon/groups.ts";
import { unbroken, type Line, type Span } from "../../io/screen.ts";

/** The choices of every turn share a line, or in a fight one for blows and one for words. A decision has a line for each choice, with what it does. */
export function choiceLines(view: DonjonView, choices: Choice[]): Line[] {
  const among = (...groups: GroupId[]) =>
    choices.filter((choice) => groups.includes(groupOf(choice, view)));
  const explained = (group: GroupId, title: string, more: Line[] = []): Line[] => {
    const lines = among(group).map((choice): Line => [
      "  ",
      ...spansOf(choice),
      [choice.detail ?? "", "dim"],
    ]);
    return lines.length + more.length > 0 ? [[[title, "bold"]], ...lines, ...more] : [];
  };
  const barred = view.barred.map(({ label, why }): Line => [[`    ${label}. ${why}`, "dim"]]);
  const pack = among("pack");
  const usual = among("main", "skills", "deal", "home");
  const isPeaceful = (choice: Choice) =>
    view.phase === "fight" &&
    (groupOf(choice, view) === "deal" || /^(talk|target)/.test(choice.id));

  return [
    ...explained("here", titleOf("here", view), barred),
    ...explained("trade", `Fate gave you ${view.trade}. Keep that, or:`),
    ...explained("vote", titleOf("vote", view)),
    usual.filter((choice) => !isPeaceful(choice)).flatMap(spansOf),
    usual.filter(isPeaceful).flatMap(spansOf),
    ...(pack.length > 0 ? [pack.flatMap(spansOf)] : []),
    // Dismissing is seldom wanted, so in the halls it is only on the sheet.
    among("company")
      .filter(({ id }) => view.phase === "rest" || id.startsWith("lead"))
      .flatMap(spansOf),
  ].filter((line) => line.length > 0);
}

export function spansOf({ key, label, odds }: Choice): Span[] {
  const chance = odds === undefined ? "" : ` ${percent(odds)}`;
  return [[key, ["bold", "yellow"]], unbroken(` ${label}${chance}`), "   "];
}
