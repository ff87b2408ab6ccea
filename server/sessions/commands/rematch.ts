import type { Welcome } from "../../../shared/protocol/session.ts";
import { Problem } from "../../platform/problem.ts";
import type { Player } from "../../players/repository.ts";
import { Draft } from "../model/draft.ts";
import { findChapter, type Prepared } from "../model/games.ts";
import { isOver, screensOf } from "../model/session.ts";
import { changeSession } from "../runtime/change.ts";
import type { GameSession } from "../runtime/live-session.ts";
import type { Services } from "../runtime/services.ts";
import { SlowResult } from "../runtime/slow-result.ts";
import { isUnderWay, presentPlayers } from "../storage/repository.ts";
import { blankSession, seatHost } from "./create.ts";
import { joinSession } from "./join.ts";

/** The first of a party to ask opens its next session, and the rest join that one as they ask. */
export async function rematch(
  services: Services,
  id: string,
  player: Player,
  { screens: withScreens = false, chapter }: { screens?: boolean; chapter?: string } = {},
): Promise<Welcome> {
  const prepared = new SlowResult<Prepared>();
  let blank: GameSession | undefined;
  let next = { id: "", name: "" };

  await changeSession(services, {
    id,
    player,
    needsSeat: true,
    async edit(draft, seat) {
      const { session } = draft;
      const { options } = chapter === undefined ? session : findChapter(draft.game, chapter);
      const { game, size, visibility, barred, removed, muted, sequel } = session;
      const { name } = draft.occupant(seat);
      if (!isOver(session)) throw new Problem(409, "session_not_over", "Finish this game first.");

      if (sequel && (await services.store.read((db) => isUnderWay(db, sequel)))) {
        next = { id: sequel, name };
        return;
      }
      const request = { game, seats: size, visibility, options, daily: false };
      blank ??= await blankSession(services, player, request);
      const party = await services.store.read((db) => presentPlayers(db, session));
      const screens = (withScreens ? screensOf(session) : []).map(({ hashes }) => ({
        playerId: player.id,
        hashes,
      }));
      draft.sequel = new Draft(blank.game, {
        ...blank.session,
        ...(screens.length > 0 && { screens }),
        barred,
        removed: removed?.map((one) => ({ ...one, seat: undefined })),
        muted: muted.filter((one) => one !== player.id),
        expected: party.map(({ playerId }) => playerId),
        expectedNames: Object.fromEntries(
          party.map((one) => [one.playerId, draft.occupant(one.seat).name]),
        ),
      });
      await seatHost(services, draft.sequel, { player, name }, prepared);

      session.sequel = blank.session.id;
      session.screensFollow = screens.length > 0 || undefined;
      next = { id: session.sequel, name };
      if (size > 1) draft.announce(`${name} wants another go. Play again to join them.`, seat);
    },
  });
  return joinSession(services, next.id, player, next.name);
}
