import { describe, expect, it } from "vitest";
import { loadEncoder } from "../../../server/games/donjon/speech/encoder.ts";
import { createJudge, readModel } from "../../../server/games/donjon/speech/judge.ts";
import { EXAMPLES, readSayings } from "../../../server/games/donjon/speech/sayings.ts";
import { partyAt, SNAG, withSnag } from "./table.ts";

const like = (id, likeness) => ({ sayings: [{ id, likeness }], question: "open" });

describe("a common saying", () => {
  it("has its examples encoded, or else needs `npm run train:sayings`", () =>
    expect(Object.keys(readSayings())).toEqual([...new Set(EXAMPLES.map(({ text }) => text))]));

  it("is known in other words, and a line about something else is none", async () => {
    const judge = createJudge(readModel(), await loadEncoder());
    const likest = async (text) => (await judge(text)).sayings?.[0].id;
    expect(await likest("so who was it that locked you in there")).toBe("jailed");
    expect(await likest("really good work in that fight")).toBe("praisesFight");
    expect(await likest("the train to Leeds leaves at nine")).toBeUndefined();
  }, 60_000);

  it("takes the place of a dodge when it is faint, and of a subject's line only when it is close", () => {
    const reply = (text, likeness) => withSnag().party.type(text, like("pot", likeness));
    expect(reply("what is bubbling", 0.58)).toContain("Stew.");
    expect(reply("what is bubbling", 0.5)).not.toContain("Stew.");
    expect(reply("what lunch is bubbling", 0.58)).toContain("Put it dis way. Rat, mostly.");
    expect(reply("what lunch is bubbling", 0.7)).toContain("Stew.");
  });

  it("is answered only where it could be said", () => {
    const party = partyAt();
    party.befriend("goblin", structuredClone(SNAG));
    expect(party.type("which one", like("casks", 0.9))).not.toContain("ticking");
    party.standAt("casks");
    expect(party.type("which one", like("casks", 0.9))).toContain("leave da one dat's ticking");
  });

  it("may be another way to ask for passage", () => {
    const { party, snag } = withSnag({ liking: 6 });
    expect(party.type("call it a draw", like("truce", 0.9), 10)).toContain(
      `${snag.name} lets you pass`,
    );
  });
});

describe("a companion that is asked", () => {
  const withFriend = (more) => {
    const party = partyAt();
    party.befriend("goblin", { ...structuredClone(SNAG), ...more });
    return party;
  };

  it("says whether it bears a grudge, by its loyalty", () => {
    expect(withFriend({ loyalty: 90 }).ask("are you mad at me?")).toContain("we're all right");
    expect(withFriend({ loyalty: 20 }).ask("are you mad at me?")).toContain("I'm sore at you");
  });

  it("says so when it is hurt", () => {
    expect(withFriend({ hp: 1 }).ask("are you ok?")).toContain("leaking in two places");
    expect(withFriend().ask("are you ok?")).not.toContain("leaking");
  });
});

describe("a line that ends in what matters", () => {
  it("is answered on its last question, though that has no mark", () =>
    expect(withSnag().party.ask("oh yeah? whats your trouble")).toContain("Snag's grievance"));

  it("asks for passage after other words", () => {
    const { party } = withSnag({ liking: 6 });
    expect(
      party.type("we'll be good. will you let us pass?", { question: "yes-no" }, 10),
    ).toContain("lets you pass");
  });

  it("offers no gold by repeating the monster's own number", () => {
    const { party, snag } = withSnag();
    snag.talk.last = "I got ninety cousins to avoid.";
    const reply = party.type("ninety cousins?? why", {
      amount: 90,
      question: "open",
      act: "gold_offer",
    });
    expect(reply).not.toContain("The party has only");
  });
});
