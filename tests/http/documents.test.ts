import { expect, it } from "vitest";
import {
  hashOfDocument,
  releaseDocument,
  saveDocument,
} from "../../server/platform/store/documents.ts";
import { openHall } from "../support/server.ts";
import { FIXTURE_GAMES } from "../support/games.ts";

const HOLDER = { name: "page" };
const [RULES] = FIXTURE_GAMES;

/** A game that plays one document, which its author replaces at the moment named. */
async function replacedAt(moment) {
  let current = "first";
  let replacing;
  const seen = [];
  const hall = await openHall({}, [
    {
      ...RULES,
      withDocuments(documents) {
        seen.push(...Object.values(documents));
        if (moment === "read") void replacing();
        return RULES;
      },
      async backend({ store }) {
        await store.write((db) => saveDocument(db, "kept for good"));
        await store.write((db) => saveDocument(db, current, HOLDER));
        replacing = () =>
          store.write(async (db) => {
            await saveDocument(db, (current = "second"), HOLDER);
            await releaseDocument(db, hashOfDocument("first"), HOLDER);
          });
        return {
          async prepare() {
            const documents = [hashOfDocument(current)];
            if (moment === "chosen") await replacing();
            return { documents };
          },
        };
      },
    },
  ]);
  const texts = async () =>
    (
      await hall.sql(
        "select text from documents where text in ('first', 'second', 'kept for good')",
      )
    )
      .map(({ text }) => text)
      .sort();
  return { hall, seen, texts, player: await hall.open({ game: RULES.id }) };
}

it("chooses again when a document is deleted just after it was chosen", async () => {
  const { seen, texts } = await replacedAt("chosen");
  expect(seen).toEqual(["second"]);
  expect(await texts()).toEqual(["kept for good", "second"]);
});

it("puts back a document that is deleted just after it was read, until its session goes", async () => {
  const { hall, seen, texts, player } = await replacedAt("read");
  expect(seen).toEqual(["first"]);
  expect(await texts()).toEqual(["first", "kept for good", "second"]);

  await hall.call("delete", "/me", player.token).expect(204);
  expect(await texts()).toEqual(["kept for good", "second"]);
});
