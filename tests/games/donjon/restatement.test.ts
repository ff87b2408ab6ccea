import { describe, expect, it } from "vitest";
import { restatementOf } from "../../../shared/games/donjon/context/restatement.ts";
import { wordingOf } from "../../../shared/games/donjon/context/wording.ts";
import { partyAt, SNAG, withSnag } from "./table.ts";

const restated = (text) => restatementOf(wordingOf(text, text.includes("?")), "Snag");

describe("a line said back", () => {
  it.each([
    ["snag do you ever wish you had legs?", "do I ever wish I had legs"],
    ["what were you in for?", "what was I in for"],
    ["thanks! whats cooking in the pot?", "what's cooking in the pot"],
    ["i was going to give you my hat", "you were going to give me your hat"],
    ["ok, rolf could carry both of you", "Rolf could carry both of us"],
  ])("turns %j into %j", (text, back) => expect(restated(text)).toBe(back));

  it.each(["do you like <b>zorblax</b>?", "why?", `do you ${"very ".repeat(20)}much care?`])(
    "is none for %j",
    (text) => expect(restated(text)).toBeUndefined(),
  );

  it("opens a dodge, in the monster's accent, and only that line", () => {
    const { party } = withSnag();
    expect(party.ask("what did you do with the ladder?")).toContain(
      "Snag: “Wot did I do wiv da ladder? ",
    );
    expect(party.ask("who is your boss", "ask_boss")).not.toContain("ladder");
  });

  it("leads up to a line that is only near the question", () => {
    expect(withSnag().party.ask("which cask would you drink from?")).toMatch(
      /“Which cask would I drink from\? Put it dis way\. We brew/,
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
