import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";

it("has the conversation that the README quotes", async () => {
  const readme = readFileSync(new URL("../../../../README.md", import.meta.url), "utf8");
  const quoted = readme.match(/(?<=^> \*\*.*:\*\* )[^\\\n]+/gm);
  expect(quoted).toHaveLength(4);

  const pip = await (await openHall()).open({ game: "donjon", seed: "rope" });
  await pip.act("camp").expect(200);
  for (const at of [0, 2]) {
    const { body } = await pip.act({ choice: "talk", text: quoted[at] }).expect(200);
    expect(texts(body.events, "speech")).toEqual([`Blib: “${quoted[at + 1]}”`]);
  }
});
