import type { Table } from "../../engine/table.ts";
import type { Move } from "../../protocol/story.ts";
import { answerBlame, answerPledge, botsPick, botsPledge } from "./bots/table-talk.ts";
import { blame } from "./rules/blame.ts";
import { HAUNT } from "./rules/ghosts.ts";
import { AFTER_YOU, BLAME, offersFor, PLEDGE } from "./rules/offers.ts";
import { pledge } from "./rules/pledges.ts";
import { takePick } from "./rules/rounds.ts";
import { delverAt, type ExpeditionState, type Library } from "./rules/state.ts";

/** Plays a pick, or one of the things that may come before it, and lets the bots answer. */
export function act(state: ExpeditionState, move: Move, library: Library, table: Table): void {
  const { seat, choice } = move;
  if (offersFor(state, seat, library).some(({ id }) => id === choice)) {
    takePick(state, move, library, table);
    if (state.phase === "delving" && state.picks.length === 0) botsPledge(state, library, table);
  } else if (choice === AFTER_YOU) {
    table.tell({ type: "choice", text: "You let the bots go first.", seat }, [seat]);
    botsPick(state, seat, library, table);
  } else if (choice.startsWith(BLAME)) {
    const target = Number(choice.slice(BLAME.length));
    blame(state, seat, target, table);
    answerBlame(state, seat, target, table);
  } else {
    const id = choice.slice(PLEDGE.length + (delverAt(state, seat).ghost ? HAUNT.length : 0));
    pledge(state, { seat, choice: id }, library, table);
    answerPledge(state, seat, library, table);
  }
}
