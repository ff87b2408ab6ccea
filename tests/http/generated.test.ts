import { it } from "vitest";
import { expectEveryRouteToHold } from "../support/generated.ts";

it("answers every route's generated requests without a 500, and keeps one player's things from another", () =>
  expectEveryRouteToHold("picnic"));
