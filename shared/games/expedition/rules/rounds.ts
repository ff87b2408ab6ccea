import type { Table } from "../../../engine/table.ts";
import type { Move } from "../../../protocol/story.ts";
import { DEEPER_AT } from "../content/numbers.ts";
import { living, type Pick } from "../interpreter/scene.ts";
import { tellIntro } from "../interpreter/tell-room.ts";
import { playRoom, sceneOf } from "./play-room.ts";
import { preparationsFor } from "./preparations.ts";
import { react } from "./reactions.ts";
import { tellRecap } from "./recap.ts";
import { offerOf, reveal } from "./reveal.ts";
import { delverAt, roomAt, type ExpeditionState, type Library } from "./state.ts";

/** Takes one secret pick. The last of a round reveals them all, and the room says what came of them. */
export function takePick(state: ExpeditionState, move: Move, library: Library, table: Table): void {
  const { seat, choice } = move;
  const { label } = offerOf(state, move, library);
  const delver = delverAt(state, seat);
  state.picks.push({ seat, choice });

  if (move.by === "timer") {
    delver.deeds.absent += 1;
    table.tell({
      type: "party",
      text: `${delver.name} ran out of time, so a bot has picked.`,
      seat,
    });
  }
  table.tell(
    { type: "choice", text: `Your pick${move.by ? ", made by a bot" : ""}: ${label}`, seat },
    [seat],
  );
  if (state.picks.length < state.party.length) return;

  const broken = reveal(state, library, table);
  const picks = state.picks.splice(0);
  const chapter = state.phase === "delving" && playRoom(state, { picks, broken }, library, table);
  if (!chapter) prepare(state, picks, library, table);

  const goesOn =
    living(state.party).length > 0 && state.outcomes.length < state.dungeon.rooms.length;
  if (chapter) react(state, chapter, goesOn, table);
  state.pledges = [];
  delete state.resolving;
  delete state.revealed;
  if (goesOn) return enterRoom(state, library, table);
  state.phase = "over";
  tellRecap(state, library, table);
}

function prepare(state: ExpeditionState, picks: Pick[], library: Library, table: Table): void {
  const preparations = preparationsFor(state, library);
  for (const { seat, choice } of picks) {
    const delver = delverAt(state, seat);
    delver.preparation = choice;
    preparations.find(({ id }) => id === choice)?.apply(delver);
  }
  const text = table.vary([
    "The Guild Master waves you off, and puts your rooms up for rent.",
    "The Guild Master counts you out, and writes the number down with a question mark.",
  ]);
  table.tell(text);
}

function enterRoom(state: ExpeditionState, library: Library, table: Table): void {
  const at = state.outcomes.length;
  const room = roomAt(state, library);
  state.phase = "delving";
  table.cite(undefined);
  table.tell({ type: "scene", text: `Room ${at + 1}: ${room.title}`, pause: true });
  if (DEEPER_AT.includes(at + 1)) goDeeper(state, table);
  tellIntro(room, sceneOf(state, library), table);
}

function goDeeper({ party }: ExpeditionState, table: Table): void {
  const peril = (party[0]?.peril ?? 0) + 1;
  for (const delver of party) delver.peril = peril;

  const omen = table.vary([
    "The stairs go down a long way, and the handrail gives up.",
    "The safety notices stop. The last one just says GOOD LUCK.",
    "You pass the point where the Guild's insurance ends. It is marked with a line.",
  ]);
  table.tell({ type: "hint", text: `${omen} From here, every wound is ${peril} worse.` });
}
