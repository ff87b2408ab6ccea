import { it } from "vitest";
import { expectEveryRouteToHold, SECRET } from "../../../support/generated.ts";
import { publish } from "../workshop.ts";

it("answers generated requests without a 500, and keeps a draft room from a stranger", () =>
  expectEveryRouteToHold("expedition", async (hall, owner) => {
    const xml = `<room title="Mine"><intro>${SECRET}</intro></room>`;
    return { ids: [(await publish(hall, owner, xml, true)).id] };
  }));
