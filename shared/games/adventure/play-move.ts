import type { Move } from "../../protocol/story.ts";
import { MOST_COMMANDS } from "./content/numbers.ts";
import { wordsOf } from "./language/tokens.ts";
import { wayTo } from "./model/routes.ts";
import { hasSeen, roomOf } from "./model/sight.ts";
import { COMMAND, doing, offersFor, type Offer } from "./offers.ts";
import { knownRoutes } from "./parser/places.ts";
import { TAPS } from "./protocol/taps.ts";
import type { RoomId } from "./world/model.ts";
import { playLine, playTap } from "./rules/play-line.ts";
import type { Turn } from "./rules/turn.ts";

/** Only what was typed is parsed. A tap names its thing, so no other of a like name can be taken for it. */
export function playMove(turn: Turn, move: Move): void {
  const { words, command, trouble } = meaningOf(turn, move);
  turn.table.tell({ type: "choice", text: words || "…", seat: turn.seat });

  const tapped = trouble === undefined ? command : { trouble };
  if (tapped) playTap(turn, { words: wordsOf(words), command: tapped });
  else playLine(turn, words);
}

type Meaning = Offer & { trouble?: string };

function meaningOf(turn: Turn, { choice, text = "", amount = -1 }: Move): Meaning {
  if (choice === COMMAND) return { words: text };
  if (choice === TAPS.room) return walkTo(turn, amount);
  if (choice === TAPS.thing) {
    const thing = turn.scope.reach.find(({ name }) => name === text);
    return thing
      ? doing("examine", "examine", thing)
      : { words: `examine ${text}`, trouble: "That is not here now." };
  }
  const offered = offersFor(turn.world, turn.state, turn.seat).find(
    (one) => one.choice.id === choice,
  );
  return { ...offered?.offer, words: choice };
}

function walkTo(turn: Turn, room: RoomId): Meaning {
  if (room === turn.cat.room) return doing("look", "look");
  const place = hasSeen(turn, room) ? turn.world.rooms[room] : undefined;
  if (!place) return { words: "go somewhere new", trouble: "You have not been there." };

  const words = `go to ${place.name}`;
  const known = wayTo(knownRoutes(turn), room).slice(0, MOST_COMMANDS);
  const way =
    known.length > 0
      ? known
      : roomOf(turn)
          .exits.filter(({ to }) => to === room)
          .slice(0, 1);
  if (way.length === 0) return { words, trouble: `You know no way to ${place.name} from here.` };
  return { words, command: { intent: "go", verb: ["go"], things: [], words: [], way } };
}
