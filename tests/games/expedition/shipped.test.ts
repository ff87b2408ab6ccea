import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { validateXML } from "xmllint-wasm";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { ambitionRates, simulator } from "../../../shared/games/expedition/balance.ts";
import { liarsGains } from "../../../shared/games/expedition/liar-balance.ts";
import { bestShares } from "../../../shared/games/expedition/bots/dilemma.ts";
import { DUNGEONS, THEMES } from "../../../shared/games/expedition/content/dungeons.ts";
import { checkRoom, slugOf } from "../../../shared/games/expedition/language/checker.ts";
import { roomSchema } from "../../../shared/games/expedition/language/schema.ts";
import { TEMPERS } from "../../../shared/games/expedition/content/tempers.ts";
import { atRandom, rehearse, withTemper } from "../../../shared/games/expedition/bots/rehearsal.ts";

const files = shippedRooms();
const ids = files.map(({ id }) => id);

describe.each(files)("$id", ({ id, xml }) => {
  it("passes the checker, reaches every resolution, is a dilemma for any number alive, and rewards thought", () => {
    const { room, problems } = checkRoom(xml, ids);
    expect(problems).toEqual([]);
    expect(slugOf(room.title)).toBe(id);
    expect(THEMES.has(room.tags[0])).toBe(true);
    expect(room.choices.length).toBeGreaterThanOrEqual(4);
    expect(room.resolutions.filter(({ outcome }) => outcome).length).toBeGreaterThanOrEqual(3);

    const random = rehearse(room, atRandom, 1000);
    expect(Math.min(...random.shares.values())).toBeGreaterThan(0);
    for (const alive of [undefined, 2, 1])
      expect(Math.max(...bestShares(room, 100, alive).values())).toBeLessThan(0.9);

    const thoughtful = rehearse(room, withTemper(TEMPERS.thoughtful), 250);
    expect(thoughtful.successRate).toBeGreaterThan(random.successRate + 0.05);
    expect(thoughtful.harm).toBeLessThan(random.harm);
  });
});

it("ships at least 72 rooms, a finale for each theme, and four dungeons of ten of them", () => {
  expect(files.length).toBeGreaterThanOrEqual(72);
  const finales = files.filter(({ xml }) => checkRoom(xml).room.tags.includes("finale"));
  expect(new Set(finales.map(({ xml }) => checkRoom(xml).room.tags[0]))).toEqual(
    new Set(THEMES.keys()),
  );
  expect(finales.filter(({ xml }) => !/\{(room|most):/.test(xml))).toEqual([]);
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
  const { survival } = simulator(files);
  expect(Math.abs(survival("random", "thoughtful", 120) - 2 / 3)).toBeLessThan(0.1);
  expect(survival("random", "random", 120)).toBeLessThan(0.3);
});

it("lets a party that believes pledges do better than one that ignores them", () => {
  const { survival } = simulator(files);
  expect(survival("random", "trusting", 50)).toBeGreaterThan(survival("random", "deaf", 50) + 0.1);
});

it("lets a liar gain until they are known", () => {
  const { unknown, known } = liarsGains(files, 150);
  expect(unknown).toBeGreaterThan(0.3);
  expect(known).toBeLessThan(unknown / 2);
});

it("has twenty ambitions or more, each of which bots meet in 5 to 70% of expeditions", () => {
  const rates = ambitionRates(files, 150);
  expect(rates.size).toBeGreaterThanOrEqual(20);
  expect([...rates].filter(([, rate]) => rate < 0.05 || rate > 0.7)).toEqual([]);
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
