import { describe, expect, it } from "vitest";
import { FAIR, partyAt, SNAG, withSnag } from "./table.ts";

const paying = (amount) => ({ act: "gold_offer", intent: "pay", amount });

function atToll() {
  const { party, snag } = withSnag();
  party.type("let us by", { act: "ask_pass" }, FAIR);
  expect(party.card().terms).toBe("7 gold for the way past");
  return { party, snag };
}

describe("gold in words", () => {
  it("is paid when it is plainly handed over", () => {
    const { party, snag } = withSnag();
    party.type("here, six gold", paying(6));
    expect([party.state.gold, snag.liking, party.card().owed]).toEqual([14, 4, undefined]);
  });

  it.each([
    ["is not certain", { ...paying(10), certainty: 0.6 }],
    ["is a question", { ...paying(10), question: "yes-no" }],
    ["is only an offer", { act: "gold_offer", amount: 10 }],
  ])("waits for a handshake when it %s", (_why, heard) => {
    const { party } = withSnag();
    party.type("ten gold", heard);
    expect([party.state.gold, party.card().owed]).toEqual([20, undefined]);
    expect(party.tap("Deal. Here is 10 gold.")).toContain("lets you pass");
    expect(party.state.gold).toBe(10);
  });

  it("buys what it is offered for, and is not taken as a gift", () => {
    const { party } = withSnag();
    party.type("have ten gold and let us by", paying(10));
    expect([party.state.gold, party.card().terms]).toEqual([20, "10 gold for the way past"]);
  });

  it("is never owed for a denial, which also takes back a promise", () => {
    const { party, snag } = withSnag();
    party.type("not a coin on us", { act: "gold_offer", intent: "deny" });
    expect(party.card().owed).toBeUndefined();
    party.say("gold_offer", FAIR);
    expect(party.card().owed).toBe("some gold");
    party.type("I said no such thing", { intent: "deny" });
    expect([party.card().owed, snag.liking]).toEqual([undefined, 0]);
  });

  it("is paid on joining, if it was promised to a recruit", () => {
    const { party } = withSnag({ liking: 3 });
    party.type(
      "ten gold if you come",
      { choice: "recruit", act: "gold_offer", amount: 10 },
      FAIR,
      20,
    );
    expect(party.play("yes")).toContain("You pay Snag the 10 gold that you promised.");
    expect(party.view()).toMatchObject({ gold: 10, party: { 3: { loyalty: "Content" } } });
  });

  it.each([
    [true, { gold: 14, debts: 0 }],
    [false, { gold: 20, debts: 1 }],
  ])("with no figure can be paid between floors (%s)", (pays, after) => {
    const { party } = withSnag();
    party.say("gold_offer", FAIR);
    party.play("recruit", 20);
    party.play("yes");
    party.descend();
    if (pays) party.tap("Here is 6 gold, as promised.");
    party.play("onward");
    expect({ gold: party.state.gold, debts: party.state.infamy.debts }).toEqual(after);
  });
});

describe("terms", () => {
  it.each([
    ["a typed yes", (party) => party.type("ok fine")],
    [
      "a yes with the price in it",
      (party) => party.type("fine, 7, but I resent it", { amount: 7 }),
    ],
    ["a handshake", (party) => party.type("*spits and shakes* you have a deal")],
    ["the sum agreed", (party) => party.type("very well, i'll pay the seven", { amount: 7 })],
    ["the sum in words", (party) => party.type("there you are, seven", paying(7))],
    ["the choice `gold`", (party) => party.play({ choice: "gold", amount: 7 })],
  ])("are met by %s, and the monster keeps its side", (_how, accept) => {
    const { party } = atToll();
    expect(accept(party)).toContain("Snag lets you pass.");
    expect(party.state.gold).toBe(13);
  });

  it.each(["yes, but not yet", "yes if you go first", "no", "ok?"])("are not met by %j", (text) => {
    const { party } = atToll();
    party.type(text, text.endsWith("?") ? { question: "yes-no" } : {});
    expect(party.state.gold).toBe(20);
  });

  it("are named again before a yes is taken, if the talk has moved on", () => {
    const { party } = atToll();
    party.ask("how old are you", "ask_self");
    expect(party.type("ok")).toContain("Snag's terms: 7 gold");
    expect(party.state.gold).toBe(20);
  });

  it("are named to one who asks the price, and a number in other talk is no offer", () => {
    const { party } = withSnag();
    party.ask("what would it cost us");
    party.type("there were ninety of them in the last cave", { amount: 90 });
    expect(party.card().terms).toBe("7 gold for the way past");
  });

  it("for the way past bind its kin, and cost more for them", () => {
    const party = partyAt();
    party.fight(party.monster("goblin", SNAG), party.monster("goblin"), party.monster("slime"));
    party.say("ask_pass", FAIR);
    party.tap("Deal. Here is 12 gold.");
    expect(party.view().monsters).toMatchObject([{ kind: "slime" }]);
  });

  it("still stand after a question about them", () => {
    const { party } = atToll();
    expect(party.ask("does that include the others")).toContain("I speak for goblins");
    expect(party.type("ok")).toContain("Snag lets you pass.");
  });

  it("come down to meet an offer, and end after three that are too low", () => {
    const { party } = atToll();
    party.type("two", { amount: 2 });
    expect(party.card().terms).toBe("6 gold for the way past");
    party.type("five then", { amount: 5 });
    expect(party.card().terms).toBe("5 gold for the way past");

    const grumbling = atToll().party;
    grumbling.type("no, that's too much");
    expect(grumbling.card().terms).toBe("6 gold for the way past");

    const mean = atToll().party;
    for (const amount of [1, 2, 3]) mean.type(`${amount}`, { amount });
    expect(mean.card().terms).toBeUndefined();
  });

  it("for a share take a larger one as better, and it is taken from the loot", () => {
    const party = partyAt();
    const bandit = party.meet("bandit", { temper: "timid" });
    party.type("twenty percent", { act: "fair_cut", share: 20 }, FAIR);
    expect([bandit.liking, bandit.cut]).toEqual([2.6, undefined]);
    party.type("make it thirty", { amount: 30 }, FAIR);
    expect([bandit.liking, party.card().terms]).toEqual([3.9, "30% of the loot for its company"]);

    expect(party.type("deal")).toContain("joins the party");
    party.meet("slime", { hp: 1, level: 4 });
    expect(party.play("attack", 19, { 6: [6] })).toContain("and 7 gold.");
  });

  it("in a vow bind for the whole floor, and word of it reaches the kin", () => {
    const party = partyAt();
    party.meet("slime", { liking: 2 });
    party.say("ask_pass", FAIR);
    expect(party.card().terms).toBe("the vow “I won't kill slimes” for the way past");
    party.tap("Deal. I swear it.");
    expect(party.view()).toMatchObject({ phase: "explore", vows: ["I won't kill slimes"] });
    party.descend();
    expect([party.view().vows, party.monster("slime").liking]).toEqual([[], 0.3]);
  });

  it("that exist are named for a promise of something that does not", () => {
    const { party } = withSnag();
    party.type("I will see to your toll", { intent: "vow" });
    expect(party.card().terms).toBe("7 gold for the way past");
  });
});

describe("a typed promise", () => {
  it.each([
    ["I swear it.", ["I won't kill goblins"]],
    ["I would rather not.", []],
  ])("offers the vow, and %j leaves %j", (answer, vows) => {
    const { party } = withSnag();
    party.type("never a goblin", {
      intent: "vow",
      oath: { will: false, deed: "kill", whom: "goblin" },
    });
    expect(party.view().vows).toEqual([]);
    party.tap(answer);
    expect(party.view().vows).toEqual(vows);
  });
});

describe("the way", () => {
  function inMaze(more) {
    const party = partyAt();
    party.goTo(4, 1);
    party.meet("goblin", { ...SNAG, ...more });
    return party;
  }

  /** Walks the trail by the view alone, and gives what its last step told. */
  function follow(party, ...faces) {
    party.state.phase = { kind: "explore" };
    let told;
    for (const { x, y } of party.view().trail.slice(1)) {
      const { position } = party.view();
      party.state.floor.facing =
        x === position.x ? (y < position.y ? 0 : 2) : x > position.x ? 1 : 3;
      told = party.play("forward", ...faces);
    }
    return told;
  }

  it("is told by a friend, and leads to the stairs", () => {
    const party = inMaze({ liking: 3 });
    expect(party.ask("where now", "ask_way")).toMatch(/(north|south|east|west) \d/);
    expect(follow(party)).toContain("STAIRS DOWN");
  });

  it("to gold is taken from the maze", () => {
    const party = inMaze({ liking: 3 });
    party.ask("any loot about", "ask_treasure");
    expect(follow(party)).toMatch(/is a cache of \d+ gold/);
  });

  it("has a price with a wary one, and is refused by an angry one", () => {
    const wary = inMaze();
    wary.ask("where now", "ask_way");
    expect([wary.card().terms, wary.view().trail]).toEqual([
      "3 gold for the way to the stairs",
      [],
    ]);
    wary.type("yes");
    expect([wary.state.gold, wary.view().trail.at(-1)]).toEqual([17, wary.view().stairs]);

    const angry = inMaze({ anger: 2 });
    angry.ask("where now", "ask_way");
    expect([angry.card().terms, angry.view().trail]).toEqual([undefined, []]);
  });

  it("may be a sly one's lie, to which it keeps, unless a hero notices", () => {
    const fooled = inMaze({ temper: "sly" });
    fooled.ask("where now", "ask_way", 2, { 100: [1] });
    expect(fooled.rolls()).toEqual([]);
    const { trail } = fooled.view();
    fooled.ask("are you sure", "ask_way");
    expect(fooled.view().trail).toEqual(trail);
    expect(follow(fooled)).toContain("A dead end. Snag was lying.");

    const wise = inMaze({ temper: "sly" });
    expect(wise.ask("where now", "ask_way", 19, { 100: [1] })).toContain("to know a lie");
    expect(wise.view().trail.at(-1)).toEqual(wise.view().stairs);
  });

  it("is a friend's secret, on which nothing is met", () => {
    const wary = inMaze();
    wary.ask("got any secrets");
    expect(wary.view().trail).toEqual([]);

    const party = inMaze({ liking: 3 });
    party.tap("Tell me a secret.");
    party.state.floor.stepsSinceFight = 50;
    party.state.tally.fights = 0;
    expect(follow(party)).toContain("STAIRS DOWN");
  });
});

describe("grumbling over terms", () => {
  function withTerms() {
    const { party } = withSnag();
    party.state.gold = 40;
    party.type("let us by", { act: "ask_pass" }, FAIR);
    return party;
  }

  it("takes a grudging yes as a yes, though it is rude", () => {
    expect(withTerms().type("ugh fine, you little crook", { act: "insult" })).toContain(
      "You pay Snag",
    );
  });

  it("takes a sum with a question mark as a bid", () => {
    const party = withTerms();
    party.type("that is a lot for us. 6?", { amount: 6, question: "yes-no" });
    expect(party.card().terms).toBe("6 gold for the way past");
  });

  it("does not raise its price for being asked again", () => {
    const party = withTerms();
    party.type("six", { amount: 6 });
    party.type("we would so like to get by you", { act: "ask_pass" }, FAIR);
    expect(party.card().terms).toBe("6 gold for the way past");
  });

  it("never turns a wage into a toll", () => {
    const party = withTerms();
    const story = party.type("15 gold and you be our scout", { act: "gold_offer", amount: 15 });
    expect([story, party.state.gold]).toEqual([
      expect.stringContaining("cannot be bought yet"),
      40,
    ]);
  });

  it("does not take a sum that was paid before as a bid", () => {
    const party = withTerms();
    const { terms } = party.card();
    party.type("but I just gave you four", { act: "gold_offer", intent: "pay", amount: 4 });
    expect([party.card().terms, party.state.gold]).toEqual([terms, 40]);
  });
});

it.each(["i only just paid you 9 gold", "being nice pays, 9 gold!"])(
  "gives a companion nothing for a line that only mentions a sum: %s",
  (text) => {
    const party = partyAt();
    party.befriend("goblin");
    party.type(text, { act: "gold_offer", intent: "pay", amount: 9 });
    expect(party.state.gold).toBe(20);
  },
);
