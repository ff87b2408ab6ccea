import { expedition, expeditionIn } from "../../../shared/games/expedition/game.ts";
import { ROOM_PROBLEMS } from "../../../shared/games/expedition/protocol/rooms.ts";
import type { ExpeditionState } from "../../../shared/games/expedition/rules/state.ts";
import type { GamePlugin } from "../../plugins/plugin.ts";
import { drawDungeon } from "./draw-dungeon.ts";
import { libraryOf, loadRooms } from "./open-rooms.ts";
import { recordOutcomes } from "./record-outcomes.ts";
import { ROOM_COMMANDS } from "./rooms/commands.ts";
import { roomWorkers } from "./rooms/check-room.ts";
import { ROOM_FILES } from "./rooms/files.ts";
import { noteEarlierFlags } from "./rooms/flagged-texts.ts";
import { readRoom } from "./rooms/library.ts";
import { refreshRoomsOf } from "./rooms/moderation.ts";
import { deletePlayer, deleteSomeOf, exportPlayer } from "./rooms/player-data.ts";
import { refuseSharedTrial, roomsNeedReview } from "./rooms/review.ts";
import { seedRooms } from "./rooms/seed-rooms.ts";
import { revisionOfShipped, shippedRooms } from "./rooms/shipped.ts";
import { expeditionRoutes } from "./routes.ts";

export const plugin: GamePlugin<ExpeditionState> = {
  ...expedition,
  withDocuments: (documents) => expeditionIn(libraryOf(documents)),
  problems: ROOM_PROBLEMS,
  files: ROOM_FILES,
  precompute: () => shippedRooms().forEach(({ xml }) => revisionOfShipped(xml)),

  adminCommands: ROOM_COMMANDS,

  async backend({ store, config }) {
    const review = roomsNeedReview(config);
    await seedRooms(store);
    const workers = roomWorkers();
    await noteEarlierFlags(store);
    return {
      async prepare(session, why) {
        if (review) refuseSharedTrial(session);
        return drawDungeon({ store, workers }, session, why.onlyToCheck);
      },
      loadDocuments: (hashes) => loadRooms(store, hashes),
      close: () => workers.close(),
      afterMoves: recordOutcomes,
      routes: expeditionRoutes,
      exportPlayer,
      deleteSomeOf,
      deletePlayer,
      afterBan: refreshRoomsOf,
      pages: {
        "/workshop/edit": null,
        "/workshop/edit/:id": null,
        "/workshop/queue": null,
        async "/workshop/rooms/:id"(id) {
          const { title, intro } = await store.read((db) => readRoom(db, id, undefined));
          return { title, description: intro.slice(0, 200) };
        },
      },
    };
  },
};
