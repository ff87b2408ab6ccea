import { describe, expect, it } from "vitest";
import { CHAMPIONS } from "../../../shared/games/donjon/content/champions/index.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { partyAt } from "./table.ts";

function facing(who, depth = 5) {
  const party = partyAt();
  party.goTo(depth, 20);
  party.state.champions = [who];
  return { party, champion: party.face(who) };
}

function talkRound(party, { challenge, grievance, want }) {
  party.tap(challenge.answers.find(({ pleases }) => pleases).say);
  party.tap("What is the trouble?");
  party.tap(grievance.say, 20);
  party.tap("What do you want?");
  party.tap(want.say, 20);
}

describe.each(Object.entries(CHAMPIONS))("the champion %s", (who, character) => {
  const { name, moves, weakness, challenge } = character;

  it("is talked past in three stages, and then the party may climb home", () => {
    const { party } = facing(who);
    expect(party.card()).toMatchObject({ name, goodwill: 0, asks: { text: challenge.text } });
    talkRound(party, character);
    expect(party.card().goodwill).toBe(1);
    expect(party.tap("May we pass?")).toContain("A Great Roll of Fate waits at the stairs.");

    party.play("climb");
    expect(party.result()).toMatchObject({ won: true, depth: 5, champions: 1 });
    expect(party.result().tale[1]).toContain(`You talked your way past ${name}`);
  });

  it("shows each move a round ahead, and makes it", () => {
    const { party } = facing(who);
    for (const move of moves) {
      expect(party.card().next).toBe(move.name);
      const round = [0, 1, 2].map(() => party.play("defend")).join();
      expect(round).toContain(`${name} ${move.tells}.`);
    }
  });

  it("loses its moves when it is shown its weakness", () => {
    const { party } = facing(who);
    party.state.pack = { [weakness.thing]: 1 };
    expect(party.play(`give-${weakness.thing}`)).toContain(weakness.shown);
    expect(party.card()).toMatchObject({ exposed: true, next: "Lashes out" });
  });
});

describe("a champion", () => {
  it("hears no more after three wrong answers", () => {
    const { party } = facing("marge");
    party.tap("Your kind heart.");
    party.tap("Your kind heart.");
    expect(party.tap("Your kind heart.")).toContain("It will hear no more.");
  });

  it("that is the third guards an ending, which goes by how the party behaved", () => {
    const endingOf = (tally, infamy) => {
      const { party } = facing("aurelia", 15);
      Object.assign(party.state.tally, tally);
      Object.assign(party.state.infamy, infamy);
      talkRound(party, CHAMPIONS.aurelia);
      party.tap("May we pass?");
      expect(party.offered()).toEqual(expect.arrayContaining(["forward", "climb"]));
      party.play("climb");
      return party.result().ending;
    };
    expect(endingOf({ spared: 9 })).toBe("The Keys");
    expect(endingOf({ spared: 4, slain: 9 })).toBe("The Visitors");
    expect(endingOf({ slain: 9 })).toBe("The Vacancy");
    expect(endingOf({ spared: 9 }, { vows: 3 })).toBe("The Account");
  });

  it("must be passed before the party can climb home", () => {
    expect(partyAt().objection("climb")).toContain("only from a floor whose champion");
  });
});

describe("the legacy", () => {
  function cameHome() {
    const { party } = facing("marge");
    talkRound(party, CHAMPIONS.marge);
    party.tap("May we pass?");
    party.befriend("slime", { name: "Blib", loyalty: 90 });
    party.play("climb");
    return JSON.parse(JSON.stringify(donjon.memory.next(party.state, 0, undefined)));
  }

  it("is a bestiary, and a Devoted companion who may start the next run", () => {
    const party = partyAt(1, cameHome());
    expect(party.view().bestiary.at(-1)).toMatchObject({ id: "marge", notes: ["Talked past"] });
    party.play("bring-1");
    expect(party.view().party[3]).toMatchObject({ name: "Blib", level: 1, loyalty: "Devoted" });
    expect(party.offered()).not.toContain("bring-1");
  });

  it("keeps a companion who stayed at home, and loses one who fell", () => {
    const legacy = cameHome();
    const after = (...moves) => {
      const party = partyAt(1, legacy);
      for (const move of moves) party.play(move);
      party.state.phase = { kind: "over", cause: "poison" };
      return donjon.memory.next(party.state, 0, legacy).veteran?.name;
    };
    expect([after(), after("bring-1")]).toEqual(["Blib", undefined]);
  });
});

it("deals the champions that a player has not met before those that they have", () => {
  const lore = {
    met: ["marge", "aspic", "keystone"],
    facts: [],
    weaknesses: [],
    ways: [],
    endings: [],
  };
  const { champions } = partyAt(1, { lore }).state;
  expect([champions.slice(0, 2).sort(), champions[2]]).toEqual([
    ["merriweather", "vesper"],
    "aurelia",
  ]);
});
