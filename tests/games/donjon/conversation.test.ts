import { describe, expect, it } from "vitest";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { judgmentOf } from "../../../shared/games/donjon/speech/judgment.ts";
import { FAIR, partyAt, SNAG, withSnag } from "./table.ts";

const mixed = (weights) => judgmentOf((act) => weights[act] ?? 0, "built-in");
const asking = (snag, id) => (snag.talk.open = { kind: "question", id });

describe("a monster that is asked", () => {
  it.each([
    ["hi, what are you called", "ask_name", "Snag: “Snag."],
    ["what is your line of work here", "ask_self", "I'm toll collector, second class."],
    ["who gives the orders", "ask_boss", "Big Marge."],
    ["what have we done to you", "ask_wants", "I ain't been paid."],
    ["and why are you attacking me", "ask_wants", "I ain't been paid."],
    ["so what is it you want", "ask_wants", "a soup stall"],
    ["how old might you be", "ask_self", "I'm nine."],
    ["do you mean to eat us", "ask_danger", "I only want your stuff."],
    ["where is your hoard", "ask_treasure", "Me life savings"],
    ["what else lives here", "ask_danger", "slimes"],
    ["do you like opera", "ask_self", "If I can eat it or nick it"],
    ["have you seen my brother", "none", "Not come past me."],
  ])("%j answers it, and costs no turn", (text, intent, answer) => {
    const { party, snag } = withSnag();
    expect(party.ask(text, intent)).toContain(answer);
    expect([party.view().acting, snag.anger, party.rolls()]).toEqual([0, 0, []]);
  });

  it("goes on with what it was saying, never contradicts itself, and has it put on its card", () => {
    const { party } = withSnag();
    party.ask("who is in charge", "ask_boss");
    expect(party.ask("and who is she")).toContain("size of a wardrobe");
    party.ask("how old are you", "ask_self");
    expect(party.ask("who was it again", "ask_boss")).toMatch(/I told you\. Big Marge\./);
    expect(party.card().known).toEqual([{ topic: "boss", note: "Big Marge, who throws things" }]);
  });

  it("does not pounce on one word of a line that is about something else", () => {
    const { party } = withSnag();
    expect(party.type("we left the cheese in a shed by the river")).not.toContain("Rat, mostly.");
    expect(party.ask("why are you purple", "ask_wants")).not.toContain("I ain't been paid");
    expect(party.ask("do you get any lunch")).toContain("Rat, mostly.");
  });

  it("follows up a thing that its own line mentioned", () => {
    const { party, snag } = withSnag();
    snag.talk.last = "Dis is my corridor. I licked it.";
    expect(party.ask("why?", "ask_more")).toContain("You lick it, it's yours.");
  });

  it("tells only its grievance when it is furious", () => {
    const { party } = withSnag({ anger: 5 });
    party.ask("who is your boss", "ask_boss");
    party.ask("why so cross", "ask_wants");
    expect(party.card().known.map(({ topic }) => topic)).toEqual(["grievance"]);
  });

  it("is the one that the line calls, and not one that it speaks of", () => {
    const party = partyAt();
    party.fight(party.monster("goblin", SNAG), party.monster("slime", { name: "Glop" }));
    expect(party.ask("what do you make of Glop", "none")).toMatch(/^Snag: /m);
    expect(party.type("glop, you shine", { act: "kindness" }, FAIR)).toMatch(/^Glop: /m);
    expect(party.view().addressed).toBe(party.view().monsters[1].id);
    expect(party.ask("hey goblin, what about you")).toMatch(/^Snag: /m);
  });
});

describe("the turn", () => {
  it("passes after a greeting and two questions, and at once if the monster is angry", () => {
    const { party } = withSnag();
    party.type("hello", { intent: "greeting" });
    party.ask("your name?", "ask_name");
    party.ask("who is your boss", "ask_boss");
    expect(party.view().acting).toBe(0);
    party.ask("how old are you", "ask_self");
    expect(party.view().acting).toBe(1);

    const angry = withSnag({ anger: 2 }).party;
    angry.ask("your name?", "ask_name");
    expect(angry.view().acting).toBe(1);
  });

  it.each([
    ["senseless", "qwrtp zzx", { senseless: true }],
    ["rambling", "and another thing ".repeat(25), { act: "gold_offer", intent: "pay", amount: 5 }],
    ["beyond the purse", "here is 900 gold", { act: "gold_offer", intent: "pay", amount: 900 }],
    ["doubtful", "you are something else", mixed({ insult: 5, flattery: 5 })],
  ])("is kept after a line that is %s, but not after two", (_sort, text, heard) => {
    const { party, snag } = withSnag();
    expect(party.type(text, heard)).toMatch(/^Snag: “/m);
    expect(party.view()).toMatchObject({ acting: 0, gold: 20 });
    party.type(text, heard);
    expect(party.view()).toMatchObject({ acting: 1, gold: 20 });
    expect([snag.anger, party.card().owed]).toEqual([0, undefined]);
  });

  it.each([
    ["greeting", { intent: "greeting" }, 2],
    ["remark", { intent: "thanks" }, 4],
    ["request for its price", { question: "open" }, 5],
  ])("passes in the end, however often a %s is repeated", (_sort, heard, lines) => {
    const { party } = withSnag();
    const text = heard.question ? "what is your price" : "ahem";
    let count = 0;
    for (; party.view().acting === 0 && count < 20; count++) party.type(text, heard);
    expect(count).toBe(lines);
  });

  it("is not taken by an empty line, which is refused in the monster's voice", () => {
    const { party } = withSnag();
    expect(donjon.objection(party.state, { choice: "talk", text: "" })).toMatch(
      /^Snag: “.+” Say something/,
    );
  });
});

describe("hostility", () => {
  it.each([
    ["yes", 2.1],
    ["no, of course not", 0],
  ])("that is only suspected is asked about, and %j leaves anger at %f", (answer, anger) => {
    const { party, snag } = withSnag();
    party.type("you are something else", mixed({ insult: 6, flattery: 4 }));
    expect(party.card().asks.answers).toEqual(["Yes, I meant it.", "No, not at all."]);
    party.type(answer);
    expect(snag.anger).toBe(anger);
  });

  it.each(["ask_wants", "none"])("is never found in a question whose intent is %s", (intent) => {
    const { party, snag } = withSnag();
    party.type("must you be like this", { act: "insult", intent, question: "yes-no" });
    expect(snag.anger).toBe(0);
  });

  it("is forgiven after an apology, and less after a second", () => {
    const { party, snag } = withSnag({ anger: 6 });
    party.type("sorry", { intent: "apology" });
    expect(snag.anger).toBe(3.5);
    party.type("so sorry", { intent: "apology" });
    expect(snag.anger).toBe(2.3);
  });
});

describe("a want or a grievance", () => {
  it("is met for more than a compliment, once it is known, and holds the next blow", () => {
    const { party, snag } = withSnag();
    party.type("I believe in you");
    expect(snag.met).toEqual([]);

    party.tap("What do you want?");
    expect(party.type("I believe in you", {}, FAIR)).toContain("First bowl's free.");
    expect([snag.liking, party.card().known]).toEqual([
      4,
      [{ topic: "want", note: "Wants to open a soup stall", met: true }],
    ]);
    party.play("defend");
    expect(party.play("defend")).not.toContain("Rusty knife");
  });

  it("is met by sympathy straight after it is told, and not by a question about it", () => {
    const { party, snag } = withSnag();
    party.tap("What is the trouble?");
    expect(party.ask("whose wages", "ask_more")).toContain("which Fursday");
    expect(snag.met).toEqual([]);
    party.type("oh you poor dear", { act: "kindness" }, FAIR);
    expect(snag.met).toEqual(["grievance"]);
  });

  it("is met by taking up the words in which it was told", () => {
    const { party, snag } = withSnag();
    party.tap("What do you want?");
    party.type("hardly stupid, you could open tomorrow", {}, FAIR);
    expect(snag.met).toEqual(["want"]);
  });

  it("is met by words that sounded rude, once they are explained", () => {
    const { party, snag } = withSnag();
    party.tap("What do you want?");
    party.type("your soup could never be stupid", { act: "insult" });
    party.type("no!", {}, FAIR);
    expect([snag.met, snag.anger]).toEqual([["want"], 0]);
  });
});

describe("a monster's own question", () => {
  it.each([
    ["bear", "oh, definitely", {}, "Da bear wouldn't come out."],
    ["bear", "nah mate", {}, "I'll cancel it."],
    ["bear", "i don't know", {}, "Dat's da one I had in mind."],
    ["fingers", "seven", { amount: 7 }, "Nobody ever counts da half."],
    ["password", "swordfish?", { question: "yes-no" }, "I wasn't told eiver."],
  ])("%s is answered by %j, at no cost", (id, text, heard, reply) => {
    const { party, snag } = withSnag();
    asking(snag, id);
    expect(party.type(text, heard)).toContain(reply);
    expect([party.view().acting, party.card().asks]).toEqual([0, undefined]);
  });

  it.each([
    ["dreamy", { liking: 1.3, anger: 0 }],
    ["sly", { liking: 0, anger: 0.6 }],
  ])("has answers to tap, which a %s one judges as %j", (temper, feelings) => {
    const { party, snag } = withSnag({ temper });
    asking(snag, "bear");
    expect(party.card().asks).toEqual({
      text: "Be honest. Could I take a bear?",
      answers: party.suggestions().slice(0, 3),
    });
    party.tap("Easily.");
    expect(snag).toMatchObject(feelings);
  });

  it("follows a greeting, waits through a question in return, and has a reply to anything else", () => {
    const { party } = withSnag();
    party.type("hello", { intent: "greeting" });
    expect(party.card().asks.text).toBe("Wot's da password?");
    party.ask("what do they call you", "ask_name");
    expect(party.card().asks.text).toBe("Wot's da password?");

    const other = withSnag().party;
    other.type("hello", { intent: "greeting" });
    expect(other.type("rhubarb")).toContain("Nobody told me da real one.");
  });
});

describe("a line that says two things", () => {
  it("is heard as both", () => {
    const party = partyAt();
    party.meet("rock", { temper: "timid" });
    const parts = [mixed({ quiet_respect: 1 }), mixed({ ask_pass: 1 })];
    expect(
      party.type("Forgive our noise. Might we go by?", { act: "ask_pass", parts }, FAIR),
    ).toMatch(/quiet respect[^]*lets you pass/);
  });
});

describe("pressure", () => {
  it.each([
    [7, "sees through the bluff"],
    [8, "will lose its next turn"],
    [13, "You slip past Snag."],
  ])("by a bluff on a %i: %s", (face, outcome) => {
    expect(withSnag().party.type("behind you!", { intent: "bluff" }, face)).toContain(outcome);
  });

  it.each([
    [8, "is not beaten enough"],
    [3, "lets you pass"],
  ])("by a demand at %i health: it %s", (hp, outcome) => {
    expect(withSnag({ hp }).party.type("give up", { intent: "demand" }, FAIR)).toContain(outcome);
  });
});

describe("a companion between floors", () => {
  it("answers five questions, and then has had its talk", () => {
    const party = partyAt();
    party.befriend("goblin", SNAG);
    expect(party.descend()).toContain("the Mossy Stair");
    expect(party.ask("who did you work for", "ask_boss")).toContain("Big Marge.");
    party.ask("which way now", "ask_way");
    expect(party.view().trail.at(-1)).toEqual(party.view().stairs);
    for (const count of [3, 4, 5]) party.ask(`and question ${count}`, "ask_more");
    expect(party.offered()).toContain("converse");
    party.ask("one more", "ask_more");
    expect(party.offered()).not.toContain("converse");
  });

  it("remarks on another at a camp", () => {
    const party = partyAt();
    party.befriend("goblin", SNAG);
    party.befriend("slime", { name: "Glop" });
    expect(party.play("camp")).toContain("Snag: “Glop hugged me.");
  });
});
