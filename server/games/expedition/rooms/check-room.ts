import { stepsOfRun } from "../../../../shared/games/expedition/bots/simulate-room.ts";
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
import { createWorkers, type Workers } from "../../../platform/workers/pool.ts";
import { threadModule } from "../../../platform/workers/thread-module.ts";
import type { Revision } from "./revision.ts";
import type * as Jobs from "./worker.ts";

export interface Checker {
  store: Store;
  workers: Workers<typeof Jobs>;
  /** Whose turn at the workers is used. */
  caller: string;
}

/** A job is costly past these: twice the longest shipped room, and more than its default simulation. */
const CHEAP = { length: 10_000, steps: 150_000 };

export const roomWorkers = (): Workers<typeof Jobs> =>
  createWorkers(threadModule(import.meta.url, "worker"));

export const TOO_BIG = `The room is over the limit of ${MOST_BYTES / 1024} KiB.`;

/** With `measure`, a room that passes also gets its `revision`. */
export async function check({ store, workers, caller }: Checker, xml: string, measure = false) {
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
  const job = { xml, roomIds: known.map(({ id }) => id), measure };
  return workers.run("check", job, { caller, costly: xml.length > CHEAP.length });
}

/** How a text goes in rehearsal, if it is a room that can be played. */
export async function measureRoom(
  { workers, caller }: Checker,
  xml: string,
): Promise<Revision | undefined> {
  if (xml.length > MOST_BYTES) return undefined;
  return workers.run("measure", xml, { caller, costly: xml.length > CHEAP.length });
}

export async function simulate(checker: Checker, request: SimulationRequest): Promise<Simulation> {
  const { playable: room, problems } = await check(checker, request.xml);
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
  const { workers, caller } = checker;
  const costly = request.runs * stepsOfRun(room, request) > CHEAP.steps;
  return workers.run(
    "simulate",
    { ...request, seed: request.seed ?? newSecret() },
    { caller, costly },
  );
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
