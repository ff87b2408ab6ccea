import { MOST_BYTES } from "../../../../shared/games/expedition/language/vocabulary.ts";
import type { RoomProblem } from "../../../../shared/games/expedition/language/room.ts";
import type {
  RoomProblemCode,
  Simulation,
  SimulationRequest,
} from "../../../../shared/games/expedition/protocol/rooms.ts";
import { Problem } from "../../../platform/problem.ts";
import { newSecret } from "../../../platform/random.ts";
import type { Store } from "../../../platform/store/store.ts";
import type { Workers } from "../../../platform/workers/pool.ts";
import type * as Jobs from "./worker.ts";

export interface Checker {
  store: Store;
  workers: Workers<typeof Jobs>;
}

export const TOO_BIG = `The room is over the limit of ${MOST_BYTES / 1024} KiB.`;

/** With `measure`, a room that passes also gets its `revision`. */
export async function check({ store, workers }: Checker, xml: string, measure = false) {
  if (Buffer.byteLength(xml) > MOST_BYTES) {
    throw new Problem(413, "too_big", TOO_BIG);
  }
  // The checker needs to know only whether these exist. The shipped ones are for its suggestions.
  const named = Array.from(xml.matchAll(/\snext\s*=\s*["']([^"']{1,80})["']/g), ([, id = ""]) =>
    id.trim().toLowerCase(),
  );
  const known = await store.read((db) =>
    db
      .selectFrom("rooms")
      .select("id")
      .where("shipped", "=", 1)
      .union(
        db
          .selectFrom("rooms")
          .select("id")
          .where("id", "in", ["", ...named.slice(0, 20)])
          .where("deleted", "=", 0),
      )
      .execute(),
  );
  return workers.run("check", { xml, roomIds: known.map(({ id }) => id), measure });
}

export async function simulate(checker: Checker, request: SimulationRequest): Promise<Simulation> {
  const { room, problems } = await check(checker, request.xml);
  if (!room) throw badRoom(problems);

  const ids = room.choices.map(({ id }) => id);
  const unknown = request.picks?.find(
    (pick) => pick !== null && !ids.includes(pick.trim().toLowerCase()),
  );
  if (unknown !== undefined) {
    throw new Problem(
      422,
      "unknown_choice",
      `"picks" names "${unknown}". The room's choices are: ${ids.join(", ")}.`,
    );
  }
  return checker.workers.run("simulate", { ...request, seed: request.seed ?? newSecret() });
}

export function badRoom(problems: RoomProblem[]): Problem {
  const first = problems.find(({ severity }) => severity === "error");
  return new Problem<RoomProblemCode>(
    422,
    "bad_room",
    `The room has errors. The first is on line ${first?.line}: ${first?.message}`,
    { problems },
  );
}
