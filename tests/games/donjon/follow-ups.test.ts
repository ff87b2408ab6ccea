import { describe, expect, it } from "vitest";
import { partyAt, SNAG, withSnag } from "./table.ts";

function toldOfMarge() {
  const { party } = withSnag();
  party.ask("who is in charge", "ask_boss");
  return party;
}

describe("a line that takes up what a monster has said", () => {
  it.each([
    ["what things does she throw?", "Pots, boots, furniture"],
    ["why?", "how she gives feedback"],
    ["what's she like?", "size of a wardrobe"],
  ])("gets the reply that fits: %s", (text, reply) => {
    expect(toldOfMarge().ask(text)).toContain(reply);
  });

  it("gets a reply to a remark", () => {
    expect(toldOfMarge().type("she must have a good arm")).toContain("You get used to it");
  });

  it("is still answered after another subject, if it names the thing", () => {
    const party = toldOfMarge();
    party.ask("how old are you", "ask_self");
    expect(party.ask("has Marge ever thrown you?")).toContain("You learn to go limp");
  });

  it("never gets the same reply twice", () => {
    const party = toldOfMarge();
    party.ask("why?");
    expect(party.ask("but why?")).not.toContain("how she gives feedback");
  });

  it("does not take in a question about something else", () => {
    expect(toldOfMarge().ask("why are you attacking us", "ask_wants")).toContain("ain't been paid");
  });
});

describe("a chat with a companion in the halls", () => {
  function walkingWithSnag() {
    const party = partyAt();
    party.befriend("slime", { name: "Blib" });
    return { party, snag: party.befriend("goblin", structuredClone(SNAG)) };
  }

  it("is offered after the released choices, and only if there is a companion", () => {
    expect(partyAt().offered()).not.toContain("chat");
    expect(walkingWithSnag().party.offered().slice(4, 6)).toEqual(["camp", "chat"]);
  });

  it("is answered by whoever is named, who then has the party's ear", () => {
    const { party } = walkingWithSnag();
    expect(party.ask("Snag, how old are you?", "ask_self")).toContain("Snag: “I'm nine.");
    expect(party.choice("chat").label).toBe("Chat with Snag");
  });

  it("earns nothing by compliments, makes no roll, and still hurts when it is rude", () => {
    const { party, snag } = walkingWithSnag();
    party.type("Snag, you are so strong", { act: "respect_strength" });
    expect([snag.loyalty, party.rolls()]).toEqual([60, []]);
    party.type("you are worthless", { act: "insult" });
    expect(snag.loyalty).toBeLessThan(60);
  });
});

describe("a yes-or-no question that no line was written for", () => {
  const asked = (text) => withSnag().party.type(text, { question: "yes-no" });

  it.each([
    ["do you often juggle?", /\bI do\b/],
    ["are they allowed in the orchestra?", /\bdey ain't\b/i],
  ])("gets a short answer in the monster's own accent: %s", (text, answer) => {
    expect(asked(text)).toMatch(answer);
  });

  it("is never answered by a guess when it is about the maze", () => {
    expect(asked("do you often see a trap?")).not.toMatch(/\bI do\b/);
  });
});
