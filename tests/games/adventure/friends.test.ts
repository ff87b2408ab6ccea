import { expect, it } from "vitest";
import { catsIn, den } from "./worlds.ts";

const pair = () =>
  catsIn(
    den(["orb|2|poke[Die]:Zap.|lick[Win]:Mm.|push[Score(5)]:It rolls."], { Limits: ["hunger=50"] }),
    ["Pip", "Mo"],
  );

it("gives each its own meters and inventory, and lets them see each other and hand things over", () => {
  const cats = pair();
  cats.typeAs(0, "take orb");
  expect(cats.heardBy(1)).toBe("Pip takes the orb.");
  expect(cats.typeAs(1, "take orb")).toBe("Too slow. Pip has just taken the orb.");
  cats.typeAs(0, "give orb to mo");
  expect(cats.viewFor(1).inventory).toEqual(["orb"]);
  expect([cats.meters(0), cats.meters(1)]).toEqual([
    [2, 3, 0],
    [0, 0, 0],
  ]);
  expect(cats.typeAs(0, "look")).toContain("Mo is here.");
});

it("lets one cat find, follow and go to another", () => {
  const cats = pair();
  expect(cats.typeAs(0, "where is mo")).toBe("Mo is right here.");
  cats.typeAs(1, "e");
  expect(cats.typeAs(0, "where is Mo?")).toBe(
    "Mo is somewhere that you have not been. The scent leads east, and you could follow Mo.",
  );
  expect(cats.typeAs(0, "follow mo")).toContain("Mo is here.");
  cats.typeAs(1, "w");
  expect(cats.typeAs(0, "where is mo")).toContain(`Mo is in ${cats.viewFor(1).room}.`);
  expect(cats.typeAs(0, "go to mo")).toContain("Mo is here.");
});

it.each([
  ["lick mo", "Pip washes Mo's ears."],
  ["groom mo", "Pip washes Mo's ears."],
  ["pounce on mo", "Pip pounces on Mo."],
  ["climb on Mo's back", "Pip tries standing on Mo."],
  ["follow mo", "Pip sticks close to Mo."],
  ["thank mo", "Pip decides to thank Mo."],
  ["say what a night", "Pip meows at Mo, and means something by it."],
  ["hiss at mo", "Pip hisses at Mo."],
])("shows the other cat what comes of %s", (command, seen) => {
  const cats = pair();
  cats.typeAs(0, command);
  expect(cats.heardBy(1)).toBe(seen);
});

it("tells the winning line to a cat in another room", () => {
  const cats = pair();
  cats.typeAs(1, "e");
  cats.typeAs(0, "lick orb");
  expect(cats.heardBy(1)).toMatch(/Mm\.\s+Pip has won it for all of you/);
});

it("tells nothing of another room", () => {
  const cats = pair();
  cats.typeAs(1, "e");
  cats.typeAs(0, "take orb");
  expect(cats.heardBy(1)).toBe("");
});

it("has no undo, save or restore", () => {
  for (const command of ["undo", "save", "restore"])
    expect(pair().type(command)).toContain("plays alone");
});

it("drops what a dead cat carried, lets another win for all, and is lost when none is left", () => {
  const [won, lost] = [pair(), pair()];
  for (const cats of [won, lost]) cats.typeAs(0, "take orb. poke orb");
  expect([won.offered(0), won.result, won.viewFor(1).things]).toEqual([[], null, ["orb"]]);
  won.typeAs(1, "lick orb");
  lost.typeAs(1, "poke orb");
  expect([won.result.won, lost.result.won]).toEqual([true, false]);
});

function apart() {
  const cats = pair();
  cats.typeAs(1, "e");
  return cats;
}

it.each(["follow her", "go to Mo"])("takes a cat to its friend by %s", (command) => {
  const cats = apart();
  cats.typeAs(0, command);
  expect(cats.viewFor(0).room).toBe("Yard");
});

it.each(["call Mo", "Mo!", "meow for mo", "shout for help", "please call everyone"])(
  "lets a cat in another room hear %s",
  (command) => {
    const cats = apart();
    cats.typeAs(0, command);
    expect(cats.heardBy(1)).toBe("Pip is calling for Mo from Den. You could follow Pip.");
  },
);

it.each(["tell Mo to take the orb, and poke it", "Mo, poke orb", "say poke orb to Mo"])(
  "takes %s for a call, passes on no words, and does none of it",
  (command) => {
    const cats = apart();
    expect(cats.typeAs(0, command)).toMatch(/^You meow for Mo[^]*use the party's chat\.$/);
    expect(cats.heardBy(1)).toBe("Pip is calling for Mo from Den. You could follow Pip.");
  },
);

it.each(["talk to Mo", "give Mo a hug", "curl up with Mo"])(
  "answers %s by saying that the friend is elsewhere",
  (command) =>
    expect(apart().typeAs(0, command)).toBe("Mo is not here. You could call Mo, or follow Mo."),
);

it("finds everyone, and naps beside a friend", () => {
  const cats = pair();
  expect(cats.typeAs(0, "where is everyone?")).toBe("Mo is right here.");
  cats.typeAs(0, "curl up with Mo");
  expect(cats.heardBy(1)).toBe("Pip curls up against Mo.\nPip has a nap.");
});

it("does what a cat would help with, and tells of its points in other rooms once", () => {
  const cats = apart();
  expect(cats.typeAs(0, "help Mo push the orb")).toContain("It rolls.");
  expect(cats.heardBy(1)).toBe("Pip has earned 5 points for you all: push the orb.");
  cats.typeAs(0, "push orb");
  expect(cats.heardBy(1)).toBe("");
});

it("keeps the meaning of a word that is also a player's name", () => {
  const cats = catsIn(den(["orb|1"]), ["Pip", "East", "Orb"]);
  for (const seat of [1, 2]) cats.typeAs(seat, "e");
  cats.typeAs(0, "take orb");
  cats.typeAs(0, "east and drop orb");
  expect(cats.viewFor(2).things).toEqual(["orb"]);
});

it("says who has a thing, and does not take a friend for it", () => {
  const cats = pair();
  cats.typeAs(0, "take orb. e");
  cats.typeAs(1, "e");
  expect(cats.typeAs(1, "take the orb from Pip")).toBe(
    "Pip has the orb, and could give it to you.",
  );
  cats.typeAs(0, "lick Mo. give it to Mo");
  expect(cats.viewFor(1).inventory).toEqual(["orb"]);
});

it("asks who is meant by her, with a friend and somebody else in the room", () => {
  const Characters = ["QuestGiver|mouse|Small.|Current room: Den|LookingFor: orb"];
  const cats = catsIn(den(["orb|1"], { Characters }), ["Pip", "Mo"]);
  cats.typeAs(0, "take orb. x mouse");
  expect(cats.typeAs(0, "give her the orb")).toBe("Which do you mean, the mouse or Mo?");
  cats.typeAs(0, "mo");
  expect(cats.viewFor(1).inventory).toEqual(["orb"]);
});
