import { it } from "vitest";
import { expectEveryRouteToHold, SECRET } from "../../../support/generated.ts";
import { den } from "../worlds.ts";

it("answers generated requests without a 500, and keeps a world's source from a stranger", () =>
  expectEveryRouteToHold("adventure", async (hall, owner) => {
    const source = den([`orb|1|lick[Win]:${SECRET}`]);
    const { body } = await hall.post("/worlds", { source }, owner.token).expect(201);
    return { ids: [body.id], words: [den()] };
  }));
