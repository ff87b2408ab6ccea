import { describe, expect, it } from "vitest";
import { seededDice } from "../../../shared/engine/dice.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { readOath } from "../../../shared/games/donjon/model/vow-words.ts";
import { judgmentOf } from "../../../shared/games/donjon/speech/judgment.ts";
import { directorOf, freshState } from "./stage.ts";
import { FAIR, partyAt, STRONG, sure, WEAK } from "./table.ts";

/** Its temper multiplies liking by 1, and it is at level 1. */
const PLAIN = { temper: "timid" };

const REACHED_BY = {
  slime: ["kindness", "joke"],
  goblin: ["respect_strength", "gold_offer"],
  bandit: ["fair_cut"],
  snake: ["patience", "bargain"],
  rock: ["quiet_respect"],
  dragon: ["flattery", "courage"],
};

describe("talk", () => {
  it.each([
    [WEAK, 1.5],
    [FAIR, 3],
    [STRONG, 4.8],
  ])("by the best talker on a %i earns %f liking", (face, liking) => {
    const party = partyAt();
    const slime = party.meet("slime", PLAIN);
    expect(party.say("joke", face)).toContain("takes it as a joke");
    expect([party.rolls()[0].label, slime.liking]).toEqual(["Rolf: Charisma, for effect", liking]);
  });

  it("says how the mood moved, what would work after a miss, and when to ask to pass", () => {
    const party = partyAt();
    party.meet("slime", { ...PLAIN, anger: 3 });
    expect(party.say("courage", STRONG)).toMatch(
      /as courage, and is still angry[^]*wants to be liked/,
    );
    expect(party.say("flattery", FAIR)).not.toContain("wants to be liked");

    const second = partyAt();
    second.meet("slime", { ...PLAIN, anger: 3 });
    expect(second.say("joke", WEAK)).toContain("clumsily put, and is still angry, but warming.");
    expect(second.say("kindness", STRONG)).toMatch(/is now friendly[^]*might let you by now/);
  });

  it("is heard by everyone in the fight, companions too", () => {
    const party = partyAt();
    const friend = party.befriend("slime");
    const monsters = ["slime", "slime", "rock"].map((kind) => party.monster(kind, PLAIN));
    party.fight(...monsters);
    party.say("joke", FAIR);
    expect(monsters.map(({ liking, anger }) => [liking, anger])).toEqual([
      [3, 0],
      [1.8, 0],
      [0, 0.5],
    ]);
    expect(friend.loyalty).toBe(62);
  });

  it("can be partly a joke and partly an insult, and then counts for less and offends nobody", () => {
    const party = partyAt();
    const slime = party.meet("slime", PLAIN);
    const heard = judgmentOf((act) => ({ joke: 7, insult: 3 })[act] ?? 0, "built-in");
    expect(party.play({ choice: "talk", text: "x", heard }, FAIR)).toContain(
      "partly a joke and partly an insult",
    );
    expect([slime.liking, slime.anger]).toEqual([1.8, 0]);
  });

  it("wears thin with the same trick, and thinner with the same line", () => {
    const likingAfter = (second) => {
      const party = partyAt();
      const slime = party.meet("slime", PLAIN);
      party.play({ choice: "talk", text: "Knock knock.", heard: sure("joke") }, FAIR);
      party.play({ choice: "talk", ...second }, FAIR);
      return slime.liking;
    };
    expect(likingAfter({ text: "There, there.", heard: sure("kindness") })).toBe(6);
    expect(likingAfter({ text: "A pun.", heard: sure("joke") })).toBe(5.1);
    expect(likingAfter({ text: "KNOCK  knock!", heard: sure("joke") })).toBe(3.3);
  });

  it("gets an insulter hit, and a threat sends a beaten monster running", () => {
    const party = partyAt();
    party.meet("goblin");
    party.play("defend");
    party.say("insult", FAIR);
    expect(party.view().monsters[0].mood).toBe("angry");
    expect(party.play("defend")).toContain("Rolf, who insulted it");

    party.state.phase.fight.monsters[0].hp = 3;
    expect(party.say("threat", FAIR)).toContain("runs away");
  });

  it("gets the party let past by a monster that likes it, for full experience", () => {
    const party = partyAt();
    party.meet("slime", PLAIN);
    expect(party.say("ask_pass", FAIR)).not.toContain("lets you pass");
    party.say("joke", FAIR);
    expect(party.say("ask_pass", FAIR)).toMatch(
      /lets you pass\.\nThe way is clear\. You gain 8 experience\./,
    );
  });
});

describe("gold", () => {
  it.each([
    ["slime", 1, { liking: 4, anger: 0, gold: 99 }],
    ["goblin", 6, { liking: 4, anger: 0, gold: 94 }],
    ["goblin", 1, { liking: 0, anger: 1, gold: 99 }],
    ["bandit", 3, { liking: 2, anger: 0, gold: 97 }],
    ["dragon", 6, { liking: 0, anger: 1, gold: 94 }],
    ["dragon", 100, { liking: 7, anger: 0, gold: 0 }],
    ["rock", 100, { liking: 0, anger: 0, gold: 100 }],
  ])("offered to a %s, %i of it, leaves %j", (kind, amount, outcome) => {
    const party = partyAt();
    party.state.gold = 100;
    const monster = party.meet(kind, PLAIN);
    party.play({ choice: "gold", amount });
    expect({ ...monster, gold: party.state.gold }).toMatchObject(outcome);
  });

  it.each([
    [true, 0],
    [false, 1],
  ])("that is promised, and paid: %s, leaves %i debts", (paid, debts) => {
    const party = partyAt();
    party.meet("goblin", { ...PLAIN, anger: 3 });
    party.say("gold_offer", FAIR);
    party.play(paid ? { choice: "gold", amount: 6 } : "defend");
    for (let turn = 0; turn < 7; turn++) party.play("defend");
    expect(party.state.infamy.debts).toBe(debts);

    const next = party.meet("goblin", PLAIN);
    party.say("gold_offer", FAIR);
    expect(next.liking).toBe(paid ? 3 : 1.4);
  });
});

describe("recruiting", () => {
  it.each([
    [{}, 22],
    [{ liking: 5 }, 14],
    [{ anger: 3 }, 25],
    [{ hp: 4 }, 18],
    [{ rank: "champion" }, 27],
    [{ former: true }, 26],
    [{ leaning: { join: 1 } }, 20],
    [{ temper: "surly" }, 23],
  ])("a slime with %j needs %i", (change, target) => {
    const party = partyAt();
    party.meet("slime", { ...PLAIN, ...change });
    party.play("recruit", 1);
    expect(party.rolls()[0]).toMatchObject({ label: "Rolf: Persuasion", target });
  });

  it("asks the player, and the recruit joins at its health, fights, and earns experience", () => {
    const party = partyAt();
    const [slime, goblin] = [party.monster("slime", { hp: 3 }), party.monster("goblin", { hp: 1 })];
    party.fight(slime, goblin);
    party.play("recruit", 20);
    expect([party.view().phase, party.offered()]).toEqual(["offer", ["yes", "no"]]);
    party.play("yes");
    expect(party.view().party[3]).toMatchObject({ name: slime.name, hp: 3, loyalty: "Uneasy" });

    expect(party.play("all", 1, 1, 15)).toContain(`${goblin.name} `);
    expect([goblin.hp, slime.experience]).toEqual([0, 14]);
  });

  it("has one that is turned down part as a friend, and one well treated offer unasked", () => {
    const party = partyAt();
    party.meet("slime", PLAIN);
    party.say("joke", STRONG);
    party.say("kindness", STRONG);
    expect(party.play("defend")).toContain("offers to join you, unasked");
    expect(party.play("no")).toContain("lets you pass");
    expect(party.view().party).toHaveLength(3);
  });

  it("earns a Roll of Fate for a shiny one", () => {
    const party = partyAt();
    party.meet("slime", { shiny: true });
    party.say("ask_join", 20);
    expect(party.play("yes")).toContain("A Roll of Fate: +1 damage.");
  });

  /** How often three lines and two askings win a monster over, in 300 seeded fights on the fifth floor. */
  function recruitRate(kind, acts, textOf = (count) => `line ${count}`) {
    const wins = Array.from({ length: 300 }, (_fight, seed) => {
      const state = freshState();
      const director = directorOf(state, `${kind} ${seed}`);
      const table = silentTable(seededDice(`${kind} ${seed}`));
      director.goTo(1, 5);
      director.fight(
        director.monster(kind, { level: 3, temper: ["timid", "proud", "cheerful"][seed % 3] }),
      );

      const talk = [0, 1, 2].map((count) => ({
        choice: "talk",
        text: textOf(count),
        heard: sure(acts[count % acts.length]),
      }));
      return [...talk, { choice: "recruit" }, { choice: "recruit" }].some((move) => {
        donjon.act(state, { seat: 0, ...move }, table);
        return state.phase.fight.offer !== undefined;
      });
    });
    return wins.filter(Boolean).length / wins.length;
  }

  it.each(Object.entries(REACHED_BY))(
    "wins a %s three times as often by %j, and less by one line repeated",
    (kind, acts) => {
      const right = recruitRate(kind, acts);
      const wrong = Object.entries(REACHED_BY)
        .filter(([other]) => other !== kind)
        .map(([, others]) => recruitRate(kind, others));
      expect(right).toBeGreaterThan(0.4);
      expect(right).toBeGreaterThan((3 * wrong.reduce((sum, rate) => sum + rate)) / wrong.length);
      expect(recruitRate(kind, acts.slice(0, 1), () => "the same")).toBeLessThan(right * 0.75);
    },
  );
});

describe("vows", () => {
  const vow = (text) => ({ choice: "vow", text });

  it.each([
    ["I won't kill slimes", { will: false, deed: "kill", whom: "slime" }],
    ["i WILL give gold to a goblin.", { will: true, deed: "give gold to", whom: "goblin" }],
    ["I won’t run from anyone", { will: false, deed: "run from", whom: "anyone" }],
    ["I will not talk to snake people", { will: false, deed: "talk to", whom: "snake" }],
    ["I will befriend rock entities", { will: true, deed: "befriend", whom: "rock" }],
    ["I will dance", undefined],
  ])("reads %j", (text, oath) => expect(readOath(text)).toEqual(oath));

  it("please those they spare, are one a fight, and anger the witnesses when broken", () => {
    const party = partyAt();
    const [first, second] = [
      party.monster("slime", { ...PLAIN, hp: 1 }),
      party.monster("slime", PLAIN),
    ];
    party.fight(first, second);
    party.play(vow("I won't kill slimes"));
    expect([second.liking, party.view().vows, party.offered().includes("vow")]).toEqual([
      3,
      ["I won't kill slimes"],
      false,
    ]);
    expect(party.play("attack", 15)).toMatch(/You have broken your vow.*\n.* heard you swear it/);
    expect([second.anger, party.view().vows]).toEqual([3.5, []]);
  });

  it.each([
    ["kill", (party) => party.play("attack", 15)],
    ["talk to", (party) => party.say("nonsense")],
    ["give gold to", (party) => party.play({ choice: "gold", amount: 6 })],
    ["run from", (party) => party.play("flee", 20)],
    ["befriend", (party) => [party.play("recruit", 20), party.play("yes")].join()],
  ])("to %s are kept by doing it, and against it broken", (deed, act) => {
    for (const [promise, outcome] of [
      ["will", "kept"],
      ["won't", "broken"],
    ]) {
      const party = partyAt();
      party.meet("goblin", { hp: 1, liking: 3 });
      party.play(vow(`I ${promise} ${deed} goblins`));
      expect(act(party)).toContain(`You have ${outcome} your vow`);
    }
  });

  it.each([
    [12, "forgives you", { members: 4, gold: 20, phase: "rest" }],
    [8, "leaves the party.", { members: 3, gold: 20, phase: "explore" }],
    [4, "with 7 of your gold", { members: 3, gold: 13, phase: "explore" }],
    [3, "turns on the party", { members: 3, gold: 20, phase: "fight" }],
  ])("left undone at the stairs, on a %i, find that a companion %s", (face, reaction, after) => {
    const party = partyAt();
    party.befriend("slime", { loyalty: 68 });
    party.meet("goblin");
    party.play(vow("I will befriend dragons"));
    party.play("flee", 20);
    expect(party.descend(face)).toContain(reaction);
    const { party: members, gold, phase } = party.view();
    expect({ members: members.length, gold, phase }).toEqual(after);
  });
});
