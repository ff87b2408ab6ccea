import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { partyAt } from "./table.ts";

describe("Fate's boon", () => {
  it("can be traded once for one of two others, until the party sets off", () => {
    const party = partyAt();
    party.descend();
    expect(party.view().boons).toEqual(["+1 damage"]);
    party.play("trade-1");
    expect(party.view().boons).toEqual([expect.stringContaining("Unwashed Blades")]);
    expect(party.objection("trade-2")).toContain("only once");

    const hasty = partyAt();
    hasty.descend();
    hasty.play("forward");
    expect(hasty.offered()).not.toContain("trade-1");
  });
});

describe("knacks", () => {
  function fightWith(knacks, ...healths) {
    const party = partyAt();
    party.state.boons.knacks = knacks;
    const foes = healths.map((hp) => party.monster("slime", { hp, maxHp: hp }));
    party.fight(...foes);
    return { party, foes };
  }

  it("work together: one poisons, and another hits the poisoned harder", () => {
    const secondBlow = (knacks) => {
      const { party, foes } = fightWith(knacks, 99);
      party.play("attack", 14);
      const before = foes[0].hp;
      party.play("attack", 13, { 6: [6] });
      return before - foes[0].hp;
    };
    expect(secondBlow(["vulture"])).toBe(secondBlow([]));
    expect(secondBlow(["venom", "vulture"])).toBe(Math.round(1.6 * secondBlow([])));
  });

  it("follow a kill with another attack", () => {
    const { party } = fightWith(["dominoes"], 1, 1);
    expect(party.play("attack", 15, 15)).toContain("The way is clear");
  });

  it("guard everyone with one Defend", () => {
    const { party } = fightWith(["shieldWall"], 9);
    party.play("defend");
    expect(party.heroes[2].conditions.guarding).toBe(true);
  });
});

describe("a companion", () => {
  it("makes its signature move once a fight", () => {
    const party = partyAt();
    party.befriend("goblin");
    party.meet("slime", { hp: 99, maxHp: 99 });
    expect(party.play("all")).toContain("Kneecap!");
    expect(party.play("all")).not.toContain("Kneecap!");
  });

  it("gives its place to a newcomer in a full party, and remembers it", () => {
    const party = partyAt();
    const [, second] = ["Blib", "Oozle", "Puddle"].map((name) => party.befriend("slime", { name }));
    party.meet("goblin", { name: "Snag", liking: 9 });
    expect(party.offered()).not.toContain("recruit");
    party.play("swap", 20);
    party.play(`replace-${second.id}`);
    expect(party.state.party.slice(3).map(({ name }) => name)).toEqual(["Blib", "Puddle", "Snag"]);
    expect(party.state.formerAllies).toMatchObject([
      { name: "Oozle", parting: { how: "dismissed" } },
    ]);
  });

  it("can be led by a player whose hero is dead, and by no other", () => {
    const party = partyAt(3);
    const { id } = party.befriend("goblin");
    Object.assign(party.heroes[2], { hp: 0, dead: true });
    expect(party.offered(0)).not.toContain(`lead-${id}`);
    party.play({ seat: 2, choice: `lead-${id}` });

    party.meet("slime", { hp: 99, maxHp: 99 });
    party.play({ seat: 0, choice: "defend" });
    party.play({ seat: 1, choice: "defend" });
    expect(party.play({ seat: 2, choice: "signature" })).toContain("Kneecap!");
  });
});

it("says which of several players made a choice that anyone could, unless it is a step", () => {
  expect(partyAt(2).play({ seat: 1, choice: "camp" })).toMatch(/^Pip chooses: Camp\./);
  expect(partyAt(2).play({ seat: 1, choice: "left" })).not.toContain("chooses");
  expect(partyAt(1).play("camp")).not.toContain("chooses");
});

describe("with friends, a purchase", () => {
  function proposed(players) {
    const party = partyAt(players);
    party.standAt("pedlar", { wares: ["tonic", "net"] });
    party.play("buy-tonic");
    return party;
  }

  it("waits for a majority, and the one who proposed it has no second vote", () => {
    const party = proposed(3);
    expect([party.view().motion, party.state.gold]).toEqual(["Red Tonic, 10 gold", 20]);
    expect(party.offered(0)).not.toContain("agree");
    expect(party.objection("buy-net")).toBe("The party is still deciding: Red Tonic, 10 gold.");
    party.play({ seat: 1, choice: "object" });
    party.play({ seat: 2, choice: "agree" });
    expect([party.view().motion, party.state.pack]).toEqual([null, { tonic: 1 }]);
  });

  it("is stopped by a tie, or by walking on", () => {
    for (const choice of ["object", "forward"]) {
      const party = proposed(2);
      party.play({ seat: 1, choice });
      expect([party.view().motion, party.state.gold]).toEqual([null, 20]);
    }
  });

  it("goes ahead if nobody speaks in time", () => {
    const { state } = proposed(2);
    expect(donjon.clock.countdown(state).seconds).toBe(20);
    donjon.clock.timeout(state, silentTable(seededDice("clock")));
    expect([state.motion, state.pack]).toEqual([undefined, { tonic: 1 }]);
  });
});
