import { describe, expect, it } from "vitest";
import { SKILLS } from "../../../shared/games/donjon/fight/skills.ts";
import { partyAt } from "./table.ts";

const STURDY = { hp: 200, maxHp: 200 };

/** The three heroes pass, and the monster has its turn. */
function monstersTurn(party, ...faces) {
  party.say("courage");
  party.say("courage");
  return party.say("courage", 1, ...faces);
}

describe("a fight", () => {
  it("goes in order of initiative", () => {
    const party = partyAt();
    party.layOut("#@.#");
    party.state.floor.stepsSinceFight = 9;
    const told = party.play("forward", 2, 10, 4, 19, { 100: [1] });
    expect(told).toMatch(/goes for/);
    expect([party.state.phase.fight.order, party.view().acting]).toEqual([[3, 1, 2, 0], 1]);
  });

  it("has an attack miss, hit, or on a 20 roll its dice twice", () => {
    const hpAfter = (...faces) => {
      const party = partyAt();
      const goblin = party.meet("goblin", STURDY);
      expect(party.choice("attack").odds).toBe(0.7);
      party.play("attack", ...faces);
      return 200 - goblin.hp;
    };
    expect([hpAfter(6), hpAfter(7, { 8: [5] }), hpAfter(20, { 8: [5, 3] })]).toEqual([0, 7, 10]);
  });

  it("lets one key make the whole party attack for a round", () => {
    const party = partyAt();
    const goblin = party.meet("goblin", STURDY);
    party.play("all", 15, 15, 15, 1);
    expect([goblin.hp, party.view().acting]).toEqual([200 - 3 - 2 - 1, 0]);
  });

  it("changes the monster addressed for free", () => {
    const party = partyAt();
    const [first, second] = [party.monster("slime"), party.monster("goblin")];
    party.fight(first, second);
    party.play("target-2");
    party.play("attack", 15);
    expect([first.hp, second.hp, party.view().acting]).toEqual([8, 5, 1]);
  });

  it("gives a defender +4 armour until the next turn", () => {
    const party = partyAt();
    party.meet("goblin");
    for (let hero = 0; hero < 3; hero++) party.play("defend");
    expect(party.rolls()).toMatchObject([{ target: 19, hostile: true }]);
    expect(party.view().party[0].conditions).toEqual([]);
  });

  it("is fled from, back to the last tile, on a good enough roll", () => {
    const party = partyAt();
    party.layOut("#@..#");
    party.play("forward");
    party.meet("goblin");
    party.play("flee", 6);
    expect(party.view().phase).toBe("fight");
    party.play("flee", 7);
    expect(party.view()).toMatchObject({ phase: "explore", position: { x: 1 } });
  });

  it("gives gold and experience, and levels that teach", () => {
    const party = partyAt();
    party.heroes[0].experience = 11;
    party.meet("goblin", { hp: 1 });
    const told = party.play("attack", 15, { 6: [4] });
    expect(told).toContain(
      "You gain 10 experience and 5 gold.\nHortense reaches level 2, and learns Shield Bash.",
    );
    expect(party.view().party.map(({ level, maxHp }) => [level, maxHp])).toEqual([
      [2, 30],
      [1, 20],
      [1, 16],
    ]);
  });

  it("makes veterans tougher", () => {
    const { monster } = partyAt();
    expect(["common", "veteran"].map((rank) => monster("bandit", { level: 4, rank }).hp)).toEqual([
      27, 41,
    ]);
  });

  it("gives an extra attack, more damage and earlier criticals by Fate's boons", () => {
    const party = partyAt();
    Object.assign(party.state.boons, { flurry: 10, damage: 2, criticals: 1 });
    const goblin = party.meet("goblin", STURDY);
    party.play("attack", 19, 15, { 100: [10] });
    expect(200 - goblin.hp).toBe(2 + 4 + 2 + (1 + 4));
  });
});

describe("conditions", () => {
  function struckBy(kind) {
    const party = partyAt();
    party.goTo(3);
    party.meet(kind, { level: 3 });
    return [party, (...faces) => monstersTurn(party, 19, ...faces, { 100: [25] })];
  }

  it("has poison cost health at each turn, until it is cured", () => {
    const [party, strike] = struckBy("snake");
    expect(strike()).toMatch(/Hortense is poisoned\.\nPoison costs Hortense 2\./);
    party.play("defend");
    party.play("cure-wounds", 10);
    expect(party.view().party[0].conditions).toEqual(["guarding"]);
  });

  it.each([
    [11, 1],
    [12, 0],
  ])("has a bound hero who rolls %i leave the turn to hero %i", (face, acting) => {
    const [party, strike] = struckBy("slime");
    strike(face);
    expect(party.view().acting).toBe(acting);
  });

  it("has a knockdown cost a turn", () => {
    const [party, strike] = struckBy("goblin");
    expect(strike()).toContain("Hortense spends the turn getting up.");
    expect(party.view().acting).toBe(1);
  });
});

describe("skills and spells", () => {
  function casting(id, ...faces) {
    const party = partyAt();
    party.goTo(1, 6);
    const monsters = [party.monster("goblin", STURDY), party.monster("goblin", STURDY)];
    for (const hero of party.heroes) hero.hp = 10;
    if (id === "revivify") Object.assign(party.heroes[2], { hp: 0, dead: true });
    party.fight(...monsters);
    while (!party.offered().includes(id)) party.play("defend");

    const caster = party.view().acting;
    party.play(id, ...faces);
    expect(party.view().party[caster].uses).toBe(3);
    return { ...party.view(), dealt: monsters.map(({ hp }) => 200 - hp) };
  }
  const hps = (...values) => ({ party: values.map((hp) => ({ hp })) });

  it.each([
    ["power-strike", [15], { dealt: [8, 0] }],
    ["shield-bash", [15], { dealt: [6, 0], monsters: [{ conditions: ["prone"] }, {}] }],
    ["second-wind", [3], hps(25, 10, 10)],
    ["cleave", [15, 15], { dealt: [7, 7] }],
    ["challenge", [3], { party: [{ conditions: ["challenging"] }, {}, {}] }],
    ["cure-wounds", [4], hps(25, 10, 10)],
    ["cure-wounds", [3], hps(18, 10, 10)],
    ["bless", [4], { party: [{}, {}, { conditions: ["blessed"] }] }],
    ["searing-light", [15], { dealt: [8, 0] }],
    ["prayer", [4], hps(23, 23, 23)],
    ["revivify", [4], hps(10, 10, 18)],
    ["magic-missile", [15], { dealt: [6, 0] }],
    ["magic-missile", [1], { dealt: [3, 0] }],
    ["web", [15], { dealt: [0, 0], monsters: [{ conditions: ["bound"] }, {}] }],
    ["burning-hands", [15, 1], { dealt: [5, 2] }],
    ["charm", [4], { monsters: [{ mood: "friendly" }, { mood: "wary" }] }],
    ["fireball", [15, 15], { dealt: [7, 7] }],
  ])("has %s on %j do its work", (id, faces, outcome) => {
    expect(casting(id, ...faces)).toMatchObject(outcome);
  });

  it("gives each hero five, one at first, and none once the pool is spent", () => {
    for (const calling of ["fighter", "cleric", "wizard"]) {
      const levels = SKILLS.filter((skill) => skill.calling === calling).map(({ level }) => level);
      expect([levels.length, levels.filter((level) => level === 1).length]).toEqual([5, 1]);
    }
    const party = partyAt();
    party.heroes[0].spent = 2;
    party.meet("goblin");
    expect(party.offered()).not.toContain("power-strike");
  });
});

describe("a monster's target", () => {
  it.each([
    [{ insultedBy: 1, hurtBy: 2 }, [], "Rolf, who insulted it"],
    [{ hurtBy: 2 }, [60], "Eugene, who attacked it"],
    [{ temper: "sly" }, [60], "Eugene, who looks weak"],
    [{ temper: "proud" }, [60], "Hortense, who looks strongest"],
    [{ leaning: { target: "Rolf", join: 0.5 }, hurtBy: 2 }, [], "Rolf, after what was said"],
  ])("with %j and the dice %j is %s", (feelings, faces, target) => {
    const party = partyAt();
    party.meet("goblin", feelings);
    party.play("defend");
    party.play("defend");
    expect(party.play("defend", { 100: faces })).toContain(`goes for ${target}.`);
  });

  it("is otherwise picked by chance, and no reason is given", () => {
    const party = partyAt();
    party.meet("goblin");
    party.play("defend");
    party.play("defend");
    const told = party.play("defend");
    expect(told).toContain("misses. Hortense");
    expect(told).not.toContain("goes for");
  });

  it("is nobody, if it has lost its nerve", () => {
    const party = partyAt();
    party.meet("goblin", { temper: "timid", hp: 3 });
    expect(monstersTurn(party, { 100: [50] })).toContain("runs away");
  });
});

describe("falling", () => {
  it.each([
    [6, []],
    [5, ["dead"]],
  ])("has a hero who is down and saves on %i left %j", (face, conditions) => {
    const party = partyAt();
    party.meet("goblin", { hp: 1 });
    party.heroes[2].hp = 0;
    party.play("attack", 15, face);
    expect(party.view().party[2].conditions).toEqual(conditions);
  });

  it("ends the run, with a summary, when nobody is left standing", () => {
    const party = partyAt();
    party.heroes.forEach((hero, index) => (hero.hp = index === 0 ? 1 : 0));
    party.meet("goblin");
    expect(party.play("attack", 1, 19)).toContain("Nobody is left standing. The run ends on B1F.");
    expect(party.result()).toMatchObject({ won: false, score: 102, depth: 1, cause: "a goblin" });
  });

  it("ends it when all three adventurers are dead, though a companion stands", () => {
    const party = partyAt();
    party.heroes.forEach((hero, index) =>
      Object.assign(hero, index === 0 ? { hp: 1 } : { hp: 0, dead: true }),
    );
    party.befriend("rock");
    party.meet("goblin", { hp: 1 });
    expect(party.play("defend", 19, 19, 1)).toContain("All three adventurers have fallen.");
  });
});

describe("three players", () => {
  it("share out the heroes, and may all steer", () => {
    const party = partyAt(3);
    expect([0, 1, 2].map((seat) => party.offered(seat)[0])).toEqual([
      "forward",
      "forward",
      "forward",
    ]);
    party.meet("goblin", STURDY);
    party.play("all", 1);
    expect([0, 1, 2].map((seat) => party.offered(seat).length > 0)).toEqual([false, true, false]);
  });
});

it("says so when the timer has moved for a player", () => {
  expect(partyAt(2).play({ choice: "left", by: "timer" })).toContain("Time ran out");
});
