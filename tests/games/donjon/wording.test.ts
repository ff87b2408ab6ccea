import { describe, expect, it } from "vitest";
import { detailsOf } from "../../../server/games/donjon/speech/details.ts";
import { withoutMonsterNames } from "../../../server/games/donjon/speech/names.ts";

describe("what the listener reads from a line's wording", () => {
  it("finds a sum in digits or words, and prefers the one that is money", () => {
    for (const [text, amount] of Object.entries({
      "Here's ten gold": 10,
      "two hundred and five": 205,
      "twenty-five coins": 25,
      "a thousand and one": 1001,
      "a dozen": 12,
      "half a dozen coins": 6,
      "10g": 10,
      "1,000": 1000,
      "2k gold": 2000,
      "have a coin": 1,
      "one gold": 1,
      "One.": 1,
      "15 gold for 2 answers": 15,
      "eight, not twenty": 8,
      "10, 20 or 30": 30,
      [`${"9".repeat(400)} gold`]: Number.MAX_SAFE_INTEGER,
      "Greetings, ancient one": undefined,
      "no one is often gr8 on the 2nd floor": undefined,
      "-5 gold": undefined,
      "thirty percent": undefined,
    })) {
      expect(detailsOf(text).amount, text).toBe(amount);
    }
  });

  it("finds a share, and takes the last of two", () => {
    for (const [text, share] of Object.entries({
      "30%": 30,
      "thirty per cent": 30,
      "You get half.": 50,
      "a third of the loot": 33,
      "three quarters": 75,
      "1/4": 25,
      "fifty-fifty": 50,
      "60/40": 40,
      "60/40 in your favour": 60,
      "not half, but 20%": 20,
      "900%": 100,
      "for a third time, wait half an hour": undefined,
      "I'll cut you in half": undefined,
      "10-20 gold": undefined,
    })) {
      expect(detailsOf(text).share, text).toBe(share);
    }
  });

  it("tells open questions from yes-or-no ones, with or without the mark", () => {
    for (const [text, question] of Object.entries({
      "dont you ever get cold": "yes-no",
      "you look glum whats wrong": "open",
      "hi whats your name": "open",
      "Whose?": "open",
      "ok, and why is that": "open",
      "do you know where the stairs are": "yes-no",
      "Forgive us. May we pass": "yes-no",
      "you live here?": "yes-no",
      "What a fine hat": undefined,
      "do your worst": undefined,
      "have some gold": undefined,
      "I know what you did": undefined,
    })) {
      expect(detailsOf(text).question, text).toBe(question);
    }
  });

  it("turns a promise into one of the game's vows, where 'you' is the hearer's kind", () => {
    const vow = (will, deed, whom) => ({ will, deed, whom });
    for (const [text, oath] of Object.entries({
      "I swear I'll never harm another slime": vow(false, "kill", "slime"),
      "we won't hurt your kind": vow(false, "kill", "goblin"),
      "I promise not to attack you": vow(false, "kill", "goblin"),
      "I vow to spare every bandit": vow(false, "kill", "bandit"),
      "I will harm no one": vow(false, "kill", "anyone"),
      "I will kill dragons": vow(true, "kill", "dragon"),
      "I promise to speak with snake people": vow(true, "talk to", "snake"),
      "I swear I'll give you 10 gold": vow(true, "give gold to", "goblin"),
      "I shall never run away from anybody": vow(false, "run from", "anyone"),
      "We'll make friends with the rocks": vow(true, "befriend", "rock"),
      "I'll kill you": undefined,
      "I'll talk to you later": undefined,
      "I can't promise I won't kill slimes": undefined,
    })) {
      expect(detailsOf(text, "goblin").oath, text).toEqual(oath);
    }
    expect(detailsOf("I won't hurt you").oath).toBeUndefined();
  });

  it("drops a monster's name, but not the same word as a noun", () => {
    const lines = ["Two-Purse, have 5 gold", "thank you grub", "you silly little puddle"];
    expect(lines.map((text) => withoutMonsterNames(text).trim())).toEqual([
      "have 5 gold",
      "thank you",
      "you silly little puddle",
    ]);
  });
});
