import { describe, expect, it } from "vitest";
import { builtInSource } from "../../../server/games/adventure/worlds/built-in.ts";
import { pick, seededDice } from "../../../shared/engine/dice.ts";
import { playMove, startMatch } from "../../../shared/engine/match.ts";
import { adventureIn } from "../../../shared/games/adventure/game.ts";
import { understand } from "../../../shared/games/adventure/parser/understand.ts";
import { wordsOf } from "../../../shared/games/adventure/language/tokens.ts";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { loadWorld } from "../../../shared/games/adventure/world/load.ts";
import { catsIn, listener, WINNING_ROUTE } from "./worlds.ts";

const { world, warnings } = loadWorld(builtInSource("cat"));
const game = adventureIn(world);

function sitDown(seed = "cat") {
  let { match } = startMatch(game, seed, { seats: [{ name: "Pip" }], options: {} });
  return {
    get state() {
      return match.state;
    },
    view: () => game.view(match.state, 0),
    offered: () => game.choices(match.state, 0).map(({ id }) => id),
    type(text) {
      const step = playMove(game, match, { seat: 0, choice: "command", text });
      match = step.match;
      return step.told.map(({ event }) => event.text).join("\n");
    },
  };
}

describe("the cat's world", () => {
  it("has 36 rooms, every kind of character, and loads without a warning", () => {
    expect([world.rooms.length, warnings]).toEqual([36, []]);
    expect(new Set(world.characters.map(({ kind }) => kind)).size).toBe(4);
  });

  /** Plays the winning route as far as the first command that matches. */
  function before(command) {
    const cat = sitDown();
    const at = WINNING_ROUTE.findIndex((text) => command.test(text));
    expect(at).toBeGreaterThan(0);
    for (const text of WINNING_ROUTE.slice(0, at)) cat.type(text);
    return cat;
  }

  it("leaves the first room by its name", () => {
    const cat = sitDown();
    cat.type("leave the cupboard");
    expect(cat.view().room).toBe("Landing");
  });

  it("lets a cat read what its friend is told in the same room, and says whose story it is", () => {
    const cats = catsIn(builtInSource("cat"), ["Pip", "Mo"]);
    for (const seat of [0, 1]) cats.typeAs(seat, "s. s");
    cats.typeAs(0, "ask hamster about the grape");
    expect(cats.heardBy(1)).toContain("Bottom of the fruit bowl");
    cats.typeAs(0, "ask hamster about the collar");
    expect(cats.heardBy(1)).toMatch(/As Pip sees it:\s"You went downstairs/);
  });

  it("picks up the collar when told to put it on", () => {
    const cat = before(/^take collar/);
    expect(cat.type("put on the collar")).toContain("You will carry it.");
    expect(cat.view().inventory).toContain("collar");
  });

  it("hints at the shed and not at the magpie, once the key is back", () => {
    expect(before(/^unlock.*shed/).type("hint")).toContain("key is for the shed");
  });

  it("does not take the shed key for the shed, once that is open", () => {
    const cat = before(/^unlock.*shed/);
    cat.type("unlock the shed");
    expect(cat.type("unlock the shed")).toContain("The shed door is open already.");
  });

  it.each(["put him on her face", "give him to her"])("is won by %s", (command) => {
    expect(before(/^give.*(person|captain)/i).type(command)).toContain("You have won.");
  });

  it("gives everyone six topics or more, shrugs and idle business", () => {
    const dull = world.characters.filter(({ actions, shrugs, idle }) => {
      const topics = new Set(actions.flatMap(({ topic }) => topic?.name ?? []));
      return topics.size < 6 || !shrugs || !idle;
    });
    expect([dull, world.characters.length]).toEqual([[], 10]);
  });

  it("knows that the basket has moved, and shows the caged dog from his own yard", () => {
    const cat = sitDown();
    const playTo = (from, to) =>
      WINNING_ROUTE.slice(WINNING_ROUTE.indexOf(from), WINNING_ROUTE.indexOf(to) + 1).forEach(
        cat.type,
      );
    playTo("south", "push basket");
    expect(cat.type("look")).not.toContain("across the room");
    playTo("turn on lamp", "drop sausage");
    cat.type("east");
    expect(cat.view()).toMatchObject({
      room: "Scrapyard",
      characters: ["caged brutus"].map((name) => expect.stringMatching(new RegExp(name, "i"))),
    });
  });

  it("starves a cat that does not eat on the way, and fells one that does not sleep", () => {
    const without = (word) => {
      const cat = sitDown();
      return WINNING_ROUTE.filter((command) => command !== word)
        .map(cat.type)
        .join("\n");
    };
    expect(without("eat")).toContain("You would starve in your sleep");
    expect(without("eat")).not.toContain("You have won");
    expect(without("sleep")).toContain("Your legs fold");
  });

  it("is won by doing what the introduction says, and a long walk stops before a collapse", () => {
    const cat = sitDown();
    WINNING_ROUTE.slice(0, WINNING_ROUTE.indexOf("take captain") + 1).forEach(cat.type);
    expect(cat.type("go to landing")).toMatch(/very tired[^\n]*$/);
    cat.type("undo");
    WINNING_ROUTE.slice(WINNING_ROUTE.indexOf("take captain") + 1, -1).forEach(cat.type);
    expect(cat.type("wake her up")).toContain("will not wake");
    expect(cat.type("put the captain on her face")).toContain("You have won");
  });

  it("lists its deeds in whole sentences", () => {
    const cat = sitDown();
    WINNING_ROUTE.forEach(cat.type);
    expect(game.result(cat.state).scoreLines.map(({ label }) => label)).toEqual(
      expect.arrayContaining([
        "Knock over the mug",
        "Give the grape to the hamster",
        "Take Captain Flannel",
        "Give Captain Flannel to your Person",
      ]),
    );
  });

  it.each([
    ["s. w. sit on her face", "You stand on her for a while."],
    ["s. w. lick her mouth", "You lick her mouth."],
    ["s. w. jump on bed", "on the bed"],
    ["s. w. go to bedroom", "You are there already."],
    ["s. s. eat hamster", "the hamster is company, not supper."],
  ])("answers %j sensibly", (line, answer) => {
    expect(sitDown().type(line)).toContain(answer);
  });

  it("can be won by a cat that explores, and takes over three times as many commands", () => {
    const cat = sitDown();
    for (const command of WINNING_ROUTE) {
      if (command === "eat" && cat.view().room === "Kitchen") {
        for (let lap = 0; lap < 14; lap++)
          cat.type("s. u. e. w. w. sleep. e. d. e. w. n. w. e. eat");
      }
      cat.type(command);
    }
    expect(game.result(cat.state).won).toBe(true);
    expect(cat.state.scene.moves).toBeGreaterThan(3 * 80);
  });

  it.each([0, 15, 30, 45, 60])(
    "is still winnable after %i good commands and 40 at random",
    (good) => {
      const cat = sitDown(`stray ${good}`);
      const dice = seededDice(`stray ${good}`);
      WINNING_ROUTE.slice(0, good).forEach(cat.type);
      for (let count = 0; count < 40; count++) {
        cat.type(pick(cat.offered().slice(1, -2), dice));
        if (cat.state.scene.cats[0].dead) cat.type("undo");
      }
      // What matters here is where things have got to, and not how tired the cat is.
      Object.assign(cat.state.scene.cats[0], { hunger: 0, fatigue: 0, damage: 0 });
      expect(solve(world, cat.state).status).toBe("winnable");
    },
  );

  it("offers each step of a win as a choice, at most one look away", () => {
    const cat = sitDown();
    const unoffered = solve(world).commands.filter((command) => {
      const id = command.replace(/^go /, "").toLowerCase();
      const { things, inventory } = cat.view();
      const thing = [...things, ...inventory].find((name) => command.endsWith(name));
      if (thing && !cat.offered().includes(id)) cat.type(`examine ${thing}`);
      const missing = !cat.offered().includes(id);
      cat.type(command);
      return missing;
    });
    expect(unoffered).toEqual([]);
    expect(game.result(cat.state).won).toBe(true);
  });

  it("lets whatever follows an article in a description be examined", () => {
    const { scene, minds } = catsIn(builtInSource("cat")).state;
    scene.lit = [0];
    const unknown = world.rooms.flatMap(({ id, name, description }) => {
      const at = {
        world,
        scene,
        cat: { ...scene.cats[0], room: id, carrying: [0] },
        mind: minds[0],
      };
      const nouns = [...description.matchAll(/\b(?:a|an|the) (\w{4,})/gi)].map(([, word]) => word);
      return nouns
        .filter((noun) => understand(listener(at), ["x", ...wordsOf(noun)]).trouble)
        .map((noun) => `${name}: ${noun}`);
    });
    expect(unknown).toEqual([]);
  });
});
