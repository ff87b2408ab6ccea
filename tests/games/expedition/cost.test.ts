import { describe, expect, it } from "vitest";
import { expeditionOf } from "../../../bench/games/expedition/turns.ts";
import { COSTLY_ROOMS, WORST_ROOMS } from "../../../bench/games/expedition/worst.ts";
import { shippedRooms } from "../../../server/games/expedition/rooms/shipped.ts";
import { guessesFor } from "../../../shared/games/expedition/bots/appraisal.ts";
import { simulateRoom } from "../../../shared/games/expedition/bots/simulate-room.ts";
import { checkRoom, openRoom } from "../../../shared/games/expedition/language/checker.ts";
import { costOf } from "../../../shared/games/expedition/language/cost.ts";
import { roomWith } from "./rooms.ts";

const CHANGE = '<change who="party" stat="gold" by="1"/>';
const AWARD = '<award who="party" quirk="Odd"/>';
const lines = (count, body, outcome = "") =>
  Array(count).fill(`<resolution ${outcome}>${body}</resolution>`).join("\n");
const partyWith = (quirks) => Array(4).fill({ quirks: Array(quirks).fill("Odd") });

describe("a room's cost", () => {
  it("counts all that can be tried, but the effects of only one ending", () => {
    const endings = lines(2, `<if chose="a"/>${CHANGE.repeat(5)}`, 'outcome="success"');
    const aside = lines(1, `<roll who="a" trait="wisdom" dc="5"/><text>{a} go.</text>${AWARD}`);
    // The intro 1, the aside 1 + 3 + 2, two tries of 2, and one ending's 5.
    expect(costOf(openRoom(roomWith(`${aside}\n${endings}`)))).toMatchObject({
      steps: 16,
      awards: 1,
    });
  });

  it.each([
    ["could take 406 steps. The limit is 400", 30, CHANGE.repeat(12)],
    ["could tell 24,014 characters. The limit is 24,000", 15, `<text>${"x".repeat(1500)}</text>`],
    ["could give 20 quirks. The limit is 16", 4, AWARD.repeat(4)],
  ])("is refused when it %s, at the resolution that passes that", (cause, most, body) => {
    expect(checkRoom(roomWith(lines(most, body))).room).toBeDefined();

    const { room, playable, problems } = checkRoom(roomWith(lines(most + 1, body)));
    expect([room, playable?.title]).toEqual([undefined, "Test"]);
    expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([
      { line: 3 + most, message: expect.stringContaining(cause) },
    ]);
  });

  it("is within the limits for each of the benchmark's worst rooms, and past them for its costly ones", () => {
    const passes = (makers) => Object.values(makers).map((make) => Boolean(checkRoom(make()).room));
    expect(passes(WORST_ROOMS)).not.toContain(false);
    expect(passes(COSTLY_ROOMS)).not.toContain(true);
  });
});

describe("a bot", () => {
  it("imagines each choice of every shipped room eight times, however many quirks the party has", () => {
    const guesses = shippedRooms().map(({ xml }) => guessesFor(openRoom(xml), partyWith(80)));
    expect(new Set(guesses)).toEqual(new Set([8]));
  });

  it("imagines a costly room less often, and the costliest not at all", () => {
    const guesses = [WORST_ROOMS.imagined, WORST_ROOMS.changes, COSTLY_ROOMS.everything].map(
      (make) => guessesFor(openRoom(make()), partyWith(0)),
    );
    expect(guesses).toEqual([8, 1, 0]);
  });
});

describe("a costly room", () => {
  it("is told only in part, and still happens in full", () => {
    const { round, start } = expeditionOf(openRoom(COSTLY_ROOMS.names()), "seed");
    const { match, told } = round(round(start).match);
    expect(told.length).toBeLessThan(30);
    expect(told.map(({ event }) => event.text)).toContain(
      "A great deal more happens, too quickly for anyone to follow.",
    );
    expect(match.state.outcomes).toEqual(["success"]);
  });

  it("tells its hundreds of changes in a line for each player", () => {
    const { round, start } = expeditionOf(openRoom(COSTLY_ROOMS.everything()), "seed");
    const { match, told } = round(round(start).match);
    expect(told.filter(({ event }) => / gains \d+ gold/.test(event.text))).toHaveLength(4);
    // Each of 39 resolutions gives 6 gold.
    expect(match.state.party[0].gold).toBeGreaterThanOrEqual(39 * 6);
  });

  it("is simulated fewer times than were asked for", () => {
    const { runs } = simulateRoom(openRoom(WORST_ROOMS.quirks()), 10_000, "seed", {});
    expect(runs).toBeGreaterThan(100);
    expect(runs).toBeLessThan(1000);
  });
});
