import type { DonjonState } from "../../../shared/games/donjon/model/state.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import type { DonjonMove } from "../../../shared/games/donjon/protocol/session.ts";
import { inContext } from "../../../shared/games/donjon/context/in-context.ts";
import type { GamePlugin } from "../../plugins/plugin.ts";
import { createListener } from "./speech/listener.ts";
import { listenerRoutes } from "./speech/routes.ts";
import { sceneOf } from "./speech/scene.ts";
import { readListenerSettings } from "./speech/settings.ts";

const SPEAKING = ["talk", "interject", "recruit", "converse", "chat"];

export const plugin: GamePlugin<DonjonState> = {
  ...donjon,

  backend({ config, log }) {
    const listener = createListener(readListenerSettings(config.environment), log);
    return {
      /** The judgment is stored with the move, so a replay needs no listener. */
      prepareMove({ id, match: { state } }, move) {
        if (state.phase.kind !== "explore") listener.wake();
        const { text, choice } = move;
        if (!text || !SPEAKING.includes(choice)) return move;

        const hearing = listener.hear(text, id, { scene: sceneOf(state, move), byJev: true });
        return hearing.then((heard): DonjonMove => ({
          ...move,
          heard: inContext(state, text, heard),
        }));
      },
      routes: (app) => listenerRoutes(app, { listener }),
      close: () => listener.close(),
    };
  },
};
