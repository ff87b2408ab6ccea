import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { validateXML } from "xmllint-wasm";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { survivalAmong } from "../../../shared/games/expedition/balance.ts";
import { bestShares } from "../../../shared/games/expedition/bots/dilemma.ts";
import { DUNGEONS, THEMES } from "../../../shared/games/expedition/content/dungeons.ts";
import { checkRoom, slugOf } from "../../../shared/games/expedition/language/checker.ts";
import { roomSchema } from "../../../shared/games/expedition/language/schema.ts";
import { atRandom, rehearse } from "../../../shared/games/expedition/bots/rehearsal.ts";

const files = shippedRooms();
const ids = files.map(({ id }) => id);

describe.each(files)("$id", ({ id, xml }) => {
  it("passes the checker, reaches every resolution, and has no choice that is always best", () => {
    const { room, problems } = checkRoom(xml, ids);
    expect(problems).toEqual([]);
    expect(slugOf(room.title)).toBe(id);
    expect(THEMES.has(room.tags[0])).toBe(true);
    expect(room.choices.length).toBeGreaterThanOrEqual(4);
    expect(room.resolutions.filter(({ outcome }) => outcome).length).toBeGreaterThanOrEqual(3);

    expect(Math.min(...rehearse(room, atRandom, 1000).shares.values())).toBeGreaterThan(0);
    expect(Math.max(...bestShares(room, 100).values())).toBeLessThan(0.9);
  });
});

it("ships at least 40 rooms, and four dungeons of ten of them", () => {
  expect(files.length).toBeGreaterThanOrEqual(40);
  expect(DUNGEONS.map(({ rooms }) => new Set(rooms.filter((id) => ids.includes(id))).size)).toEqual(
    [10, 10, 10, 10],
  );
});

it("asks about no quirk that no room awards", () => {
  const quirksIn = (element) =>
    files.flatMap(({ xml }) =>
      Array.from(
        xml.matchAll(new RegExp(`<${element} [^>]*quirk="([^"]+)"`, "g")),
        ([, quirk]) => quirk,
      ),
    );
  expect(quirksIn("if").length).toBeGreaterThan(5);
  expect(quirksIn("award")).toEqual(expect.arrayContaining(quirksIn("if")));
});

it("lets a thoughtful party survive about two dungeons in three, and a random one far fewer", () => {
  const survival = survivalAmong(files);
  expect(Math.abs(survival("random", "thoughtful", 120) - 2 / 3)).toBeLessThan(0.1);
  expect(survival("random", "random", 120)).toBeLessThan(0.3);
});

describe("the XSD", () => {
  const isValid = async (...texts) =>
    (
      await validateXML({
        schema: roomSchema(),
        xml: texts.map((contents, index) => ({ fileName: `${index}.xml`, contents })),
      })
    ).valid;

  it("is the one in the docs", () =>
    expect(roomSchema()).toMatchFileSnapshot("../../../docs/room.xsd"));

  it("accepts every shipped room and the manual's, and not a misspelt one", async () => {
    const [, manual] = readFileSync(
      new URL("../../../docs/rooms.md", import.meta.url),
      "utf8",
    ).match(/```xml\n([^]*?)```/);
    expect(checkRoom(manual).problems).toEqual([]);
    expect(await isValid(manual, ...files.map(({ xml }) => xml))).toBe(true);
    expect(await isValid(manual.replace('stat="health"', 'stat="helth"'))).toBe(false);
  });
});
