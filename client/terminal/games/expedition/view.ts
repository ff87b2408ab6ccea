import type {
  ExpeditionResult,
  ExpeditionView,
  MemberView,
  RoomView,
} from "../../../../shared/games/expedition/protocol/session.ts";
import type { SnapshotOf } from "../../../../shared/protocol/session.ts";
import { percent } from "../../../common/words.ts";
import { growthInWords } from "../../../games/expedition/growth.ts";
import type { Line } from "../../io/screen.ts";
import { meter, traitsInBrief } from "../../io/figures.ts";
import type { TerminalGame, TextView } from "../../plugin/terminal-game.ts";
import { rateCommand } from "./rate.ts";

export const view: TerminalGame<ExpeditionView, ExpeditionResult> = {
  draw,
  commands: [rateCommand],
  usesTraits: true,
};

function draw({
  view,
  result,
  seat,
  seeded,
  daily,
  options,
  seats,
}: SnapshotOf<ExpeditionView, ExpeditionResult>): TextView {
  const width = Math.max(...view.party.map(({ name }) => name.length)) + 2;
  const memberLine = (member: MemberView): Line => [
    [member.name.padEnd(width), member.seat === seat ? "bold" : "reset"],
    member.ghost ? ["a ghost", "dim"] : meter(member.health, view.maxHealth),
    `  gold ${member.gold}  cowardice ${member.cowardice}`,
    [view.picked.includes(member.seat) ? "  picked" : "", "green"],
  ];
  const sheet = view.party.flatMap((member): Line[] => [
    memberLine(member),
    [[`  ${[traitsInBrief(member.traits), ...member.quirks].join("  ·  ")}`, "dim"]],
  ]);
  const rooms: Line[] = [
    ...view.rooms.map(roomLine),
    [["  Shares of parties that win each room. * is simulated.", "dim"]],
    [],
  ];

  const growth = result?.awards[seat ?? -1]?.growth;
  const lasting =
    growth && !seeded && !daily && !options.trial && !seats[seat ?? -1]?.left
      ? growthInWords(growth)
      : "";
  return {
    status: view.phase === "preparing" ? [...rooms, ...sheet] : view.party.map(memberLine),
    sheet: [...rooms, ...sheet],

    ending: lasting ? [[], [["You come home with: ", "bold"], lasting]] : [],
  };
}

function roomLine({ title, successRate, simulated, outcome }: RoomView, index: number): Line {
  const rate = `${percent(successRate)}${simulated ? "*" : " "}`;
  const ending = { success: "  won", failure: "  lost" };
  return [
    `  Room ${String(index + 1).padEnd(2)} ${rate.padStart(5)} ${title}`,
    outcome ? ending[outcome] : "",
  ];
}
