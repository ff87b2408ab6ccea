import { describe, expect, it } from "vitest";
import { partyAt, sure } from "./table.ts";

function afterKilling(victim, kind, more = {}) {
  const party = partyAt();
  const companion = party.befriend(kind, more);
  party.meet(victim, { hp: 1 });
  return { party, companion, told: party.play("attack", 19) };
}

describe("a companion", () => {
  it.each([
    ["slime", "goblin", 55, "did not like the killing"],
    ["slime", "slime", 47, "saw you kill its kin"],
    ["goblin", "slime", 62, "likes the takings"],
    ["rock", "rock", 39, "saw you kill its kin"],
  ])("who is a %s, seeing a %s slain, goes from 60 to %i and %s", (kind, victim, loyalty, why) => {
    const { companion, told } = afterKilling(victim, kind);
    expect(companion.loyalty).toBe(loyalty);
    expect(told).toContain(`${companion.name} ${why}.`);
  });

  it("values mercy and a vow held to", () => {
    const party = partyAt();
    const rock = party.befriend("rock");
    party.meet("goblin", { liking: 2 });
    party.play({ choice: "vow", text: "I won't kill anyone" });
    party.say("ask_pass", 10);
    expect([rock.loyalty, party.view().vows]).toEqual([
      60 + 2 + 1 + 3 - 2,
      ["I won't kill anyone"],
    ]);
  });

  it("holds back while the heroes talk, and speaks up to its own kind", () => {
    const party = partyAt();
    party.befriend("goblin");
    party.meet("goblin");
    party.play("defend");
    party.play("defend");
    expect(party.play("defend")).toContain("puts in a word for you");
  });

  it("shows its loyalty in five words", () => {
    const party = partyAt();
    for (const loyalty of [80, 55, 35, 18, 17]) party.befriend("slime", { loyalty });
    const shown = party.view().party.map(({ loyalty }) => loyalty);
    expect(shown.slice(3)).toEqual(["Devoted", "Content", "Uneasy", "Resents", "Leaving?"]);
  });

  it("leaves after one more bad fight, and may be met again as a former ally", () => {
    expect(afterKilling("goblin", "slime", { loyalty: 20 }).party.view().party[3].loyalty).toBe(
      "Leaving?",
    );
    const { party, companion } = afterKilling("goblin", "slime", { loyalty: 15 });
    expect(party.view().party).toHaveLength(3);
    expect(party.play("camp", { 100: [1] })).toContain(
      `${companion.name} (your former ally) blocks the way`,
    );
  });

  it("attacks when pushed too far", () => {
    const { party, companion, told } = afterKilling("slime", "slime", { loyalty: 10 });
    expect(told).toContain("turns on the party");
    expect(party.view().monsters).toMatchObject([{ name: companion.name, mood: "furious" }]);
  });
});

describe("the talk between floors", () => {
  const converse = (act) => ({ choice: "converse", text: act, heard: sure(act) });

  it.each([
    [30, "joke", 14, { loyalty: "Content", level: 1, conditions: [] }],
    [60, "joke", 8, { level: 1, conditions: ["inspired"] }],
    [60, "joke", 14, { level: 2, conditions: [] }],
    [60, "bargain", 20, { loyalty: "Content", level: 1, conditions: [] }],
    [60, "insult", 8, { loyalty: "Uneasy" }],
  ])("at loyalty %i, with a %s on a %i, leaves %j", (loyalty, act, face, outcome) => {
    const party = partyAt();
    party.befriend("slime", { loyalty });
    party.descend();
    party.play(converse(act), face);
    expect(party.view().party[3]).toMatchObject(outcome);
  });

  it("is one with each, in any order, and its buff lasts for one fight", () => {
    const party = partyAt();
    const [slime, goblin] = [party.befriend("slime"), party.befriend("goblin")];
    party.descend();
    party.play("target-2");
    party.play(converse("respect_strength"), 8);
    expect([party.view().addressed, goblin.conditions.inspired]).toEqual([slime.id, true]);
    party.play(converse("bargain"), 8);
    expect(party.offered()).not.toContain("converse");

    party.play("onward");
    party.meet("rock", { hp: 1 });
    party.play("attack", 19);
    expect(goblin.conditions).toEqual({});
  });
});
