import { expect, it } from "vitest";
import { styleOf } from "../../client/common/events.ts";

it.each(["eclipse", "constructor"])("tells the unknown event type %j as plain prose", (type) => {
  expect(styleOf({ type })).toEqual({ form: "prose" });
});
