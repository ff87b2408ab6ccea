import type { NewScreen } from "../../../shared/protocol/party.ts";
import { Problem } from "../../platform/problem.ts";
import { newCode, newSecret } from "../../platform/random.ts";
import type { Player } from "../../players/repository.ts";
import { screenToken } from "../../players/screen-tokens.ts";
import { hashOfToken } from "../../players/tokens.ts";
import { refuseIfLeft } from "../model/access.ts";
import { fromNow } from "../model/deadline.ts";
import { screensOf, type Screen } from "../model/session.ts";
import { changeSession } from "../runtime/change.ts";
import type { Services } from "../runtime/services.ts";
import { sessionWithCode } from "../storage/repository.ts";

const MOST_SCREENS = 20;
/** A screen's code is the join code and these signs. They keep out someone who has only the join code. */
const OWN_SIGNS = 4;
const CODE_SECONDS = 600;

export async function addScreen(
  services: Services,
  id: string,
  player: Player,
): Promise<Omit<NewScreen, "url">> {
  const secret = newSecret();
  const code = { signs: newCode(OWN_SIGNS), expiresAt: fromNow(CODE_SECONDS) };
  let joinCode = "";

  await changeSession(services, {
    id,
    player,
    needsSeat: true,
    edit(draft, seat) {
      const { session } = draft;
      refuseIfLeft(session, seat);
      const screens = screensOf(session);
      if (screens.length >= MOST_SCREENS) {
        const detail = `A game can have ${MOST_SCREENS} screens. Turn them all off, and start again.`;
        throw new Problem(409, "too_many_screens", detail);
      }
      session.screens = [...screens, { playerId: player.id, hashes: [hashOfToken(secret)], code }];
      joinCode = session.code;
      if (screens.length === 0)
        draft.announce(`${draft.occupant(seat).name} has let in a big screen.`, seat);
    },
  });
  return {
    token: screenToken(id, secret),
    code: `${joinCode}-${code.signs}`,
    expiresAt: code.expiresAt,
  };
}

export function endScreens(services: Services, id: string, player: Player): Promise<unknown> {
  return changeSession(services, {
    id,
    player,
    needsSeat: true,
    evenIfFull: true,
    edit({ session }, seat) {
      refuseIfLeft(session, seat);
      if (session.screens?.length) session.screens = [];
    },
  });
}

/** Changes a screen's code for a token of its own. */
export async function redeemScreenCode(services: Services, code: string): Promise<string> {
  const unknown = new Problem(
    404,
    "unknown_code",
    "No screen has that code. It works once, for ten minutes.",
  );
  const id = await services.store.read((db) => sessionWithCode(db, code.slice(0, -OWN_SIGNS)));
  if (!id) throw unknown;

  const secret = newSecret();
  const fits = (screen: Screen) =>
    screen.code?.signs === code.slice(-OWN_SIGNS) && screen.code.expiresAt > fromNow(0);
  await changeSession(services, {
    id,
    needsSeat: false,
    edit({ session }) {
      const screens = screensOf(session);
      if (!screens.some(fits)) throw unknown;
      session.screens = screens.map((screen) =>
        fits(screen)
          ? { playerId: screen.playerId, hashes: [...screen.hashes, hashOfToken(secret)] }
          : screen,
      );
    },
  });
  return screenToken(id, secret);
}
