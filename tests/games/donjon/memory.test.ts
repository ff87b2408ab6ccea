import { describe, expect, it } from "vitest";
import { FAIR, partyAt, SNAG, withSnag } from "./table.ts";

const vow = (text) => ({ choice: "vow", text });
const ambush = (party) => party.play("camp", { 100: [1] });

describe("a monster met again", () => {
  it.each([
    ["who let you pass", "I told everyone I beat you", () => undefined],
    ["whom you paid", "Me best customers!", (party) => party.play({ choice: "gold", amount: 2 })],
    ["whom you never paid", "You said dere'd be gold.", (party) => party.say("gold_offer", 2)],
  ])("is one %s, and says so", (who, words, deed) => {
    const { party } = withSnag({ liking: 3 });
    party.ask("who is your boss", "ask_boss");
    deed(party);
    party.say("ask_pass", FAIR);
    const told = ambush(party);
    expect(told).toContain(`Snag (${who})`);
    expect(told).toContain(words);
    expect(party.card().known).toMatchObject([{ topic: "boss" }]);
  });

  it("names the vow over which it left", () => {
    const party = partyAt();
    party.befriend("goblin", { ...SNAG, loyalty: 68 });
    party.meet("slime");
    party.play(vow("I will befriend dragons"));
    party.play("flee", 20);
    party.descend(8);
    expect(ambush(party)).toMatch(/Snag \(your former ally\).*\nSnag: .*I will befriend dragons/);
  });
});

describe("a vow not to kill", () => {
  function sworn(monsters) {
    const party = partyAt();
    const friend = party.befriend("slime", { name: "Glop", loyalty: 60 });
    party.fight(...monsters.map(([kind, hp]) => party.monster(kind, { hp })));
    party.play(vow("I won't kill slimes"));
    return { party, friend };
  }

  it("is kept by a companion who heard it", () => {
    const { party } = sworn([["slime", 1]]);
    party.play("attack", 1);
    expect(party.play("defend")).toContain("Glop heard your vow, and will not strike.");
  });

  it("is not broken by the kill of one who did not", () => {
    const { party, friend } = sworn([
      ["slime", 1],
      ["goblin", 8],
    ]);
    party.state.vows[0].swornTo = party.state.vows[0].swornTo.filter((id) => id !== friend.id);
    party.play("attack", 1);
    party.play("defend", 19);
    expect(party.view()).toMatchObject({
      vows: ["I won't kill slimes"],
      monsters: [{ kind: "goblin" }],
    });
  });

  it("when broken brings a traitor into this very fight, and its kin hear of it", () => {
    const { party } = sworn([
      ["slime", 1],
      ["goblin", 8],
    ]);
    expect(party.play("attack", 19, 1)).toContain("Glop takes its place against you.");
    expect(party.view().monsters.map(({ kind }) => kind)).toEqual(["goblin", "slime"]);
    expect([party.state.tally.fights, party.monster("slime").anger]).toEqual([1, 0.7]);
  });
});

describe("the rank of a run", () => {
  it.each([
    [6, 0, "Stair Creeper"],
    [5, 1, "Champion's Bane"],
    [8, 1, "Deep Delver"],
  ])("that ends on floor %i past %i champions is %s", (depth, champions, rank) => {
    const party = partyAt();
    party.goTo(depth);
    party.state.tally.champions = champions;
    party.state.phase = { kind: "over", cause: "a slime" };
    expect(party.result().rank).toBe(rank);
  });
});
