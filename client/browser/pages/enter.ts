import type { GameCard, NewSessionInput } from "../../api/index.ts";
import { loadView } from "../games/registry.ts";
import { ask } from "../shell/ask.ts";
import { redrawable } from "../shell/redrawable.ts";
import { startGame } from "../shell/server.ts";
import { playDaily } from "./daily.ts";

/** Goes through a door of the hall. Someone who skips the lobby to go with bots still gets its options. */
export async function enter(game: GameCard, request: NewSessionInput): Promise<void> {
  if (request.daily) return playDaily({ ...request, game: game.id });

  const view = game.bots && request.seats === 1 && !request.options ? await loadView(game.id) : {};
  if (!view.options) return startGame({ ...request, game: game.id });

  let options: Record<string, unknown> = {};
  await ask({
    title: game.title,
    text: "Bots take the other seats.",
    fields: redrawable((redraw) =>
      view.options?.(options, (next) => {
        options = next;
        redraw();
      }),
    ),
    harmless: true,
    no: "Not now",
    yes: "Set out",
    work: () => startGame({ ...request, game: game.id, options }),
  });
}
