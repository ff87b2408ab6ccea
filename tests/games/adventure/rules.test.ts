import { describe, expect, it } from "vitest";
import { catsIn, den, twoWay, zork } from "./worlds.ts";

describe("verbose", () => {
  it("describes a room in full on the first visit and on look, or always when on", () => {
    const cat = catsIn(den());
    expect(cat.type("e")).toContain("A bare yard.");
    expect(cat.type("w. e")).not.toMatch(/snug|bare/);
    expect(cat.type("look")).toContain("A bare yard.");
    expect(cat.type("verbose on. w")).toContain("A snug den.");
    expect(cat.type("verbose off. e")).not.toContain("bare");
  });
});

describe("light", () => {
  const cellar = (fuel = "") =>
    catsIn(
      zork({
        Items: [`lamp|1|${fuel}|turn on[Light(on)]:Click.|turn off[Light(off)]:Clack.`, "gem|1"],
        Rooms: ["Den|Contents: lamp|Snug.", "Cellar|isDark=true|Contents: gem|Damp."],
        Exits: twoWay("Den", "Cellar"),
      }),
    );

  it("shows nothing in a dark room, in the story, the view or the choices", () => {
    const cat = cellar();
    const told = cat.type("e. look. take gem");
    expect(told).toContain('too dark to find any "gem"');
    expect(JSON.stringify([cat.view, cat.offered()])).not.toMatch(/gem|Cellar|Damp/);
  });

  it("lets a cat find again what it has dropped in the dark, and nothing else", () => {
    const cat = cellar();
    cat.type("take lamp. e. drop lamp");
    expect(cat.view.things).toEqual([]);
    cat.type("take all");
    expect(cat.view.inventory).toEqual(["lamp"]);
  });

  it("warns a cat that lingers, and then bites at every command", () => {
    const cat = cellar();
    expect(cat.type("e. wait")).toContain("Find a light, or leave");
    expect(cat.view.damage).toBe(0);
    cat.type("wait. wait");
    expect(cat.view.damage).toBe(30);
  });

  it("lights the room with a light that is carried or lying there", () => {
    const cat = cellar();
    expect(cat.type("take lamp. e. turn on lamp")).toContain("Damp.");
    cat.type("drop lamp");
    expect(cat.view).toMatchObject({ room: "Cellar", things: ["gem", "lamp"] });
    cat.type("switch the lamp off");
    expect(cat.view).toMatchObject({ dark: true, damage: 0 });
  });

  it("burns only while on, attacks when it fails in the dark, and then will not turn on", () => {
    const cat = cellar("fuel=3");
    cat.type("take lamp. turn on lamp. turn off lamp. wait. wait. light lamp");
    expect(cat.type("e")).toMatch(/goes out for good[^]*The room goes dark/);
    expect(cat.view).toMatchObject({ dark: true, damage: 15 });
    expect(cat.type("turn on lamp")).toBe("The lamp has run down, and will not turn on.");
  });

  it("fails harmlessly in a lit room", () => {
    const cat = cellar("fuel=1");
    expect(cat.type("turn on lamp")).toContain("goes out for good");
    expect(cat.view.damage).toBe(0);
  });
});

describe("locked doors", () => {
  const lock = "isLocked=true|door:oak door|key:brass key";
  const locked = () =>
    catsIn(den(["brassKey|1", "sock|1"], { Exits: [`Den|e|Yard|${lock}`, `Yard|w|Den|${lock}`] }));

  it("says that it is locked, and that any other object will not open it", () => {
    const cat = locked();
    expect(cat.type("east")).toBe("The oak door is locked.");
    expect(cat.type("unlock door with key")).toBe("You aren't carrying the brass key.");
    expect(cat.type("take sock. unlock door with sock")).toContain("The sock will not open it.");
    expect(cat.view.exits).toEqual([{ direction: "east", to: null, locked: true }]);
  });

  it.each([
    "unlock door with key",
    "open door with key",
    "use key on door",
    "unlock door",
    "use key",
    "open it",
  ])("opens from both sides on %s", (command) => {
    const cat = locked();
    cat.type("take key. e");
    expect(cat.type(command)).toBe("You unlock the oak door with the brass key.");
    expect(cat.type("e. w")).toMatch(/^Yard[^]*Den/);
  });
});

describe("characters", () => {
  const wolf = (extra = "") =>
    `AutoKiller|wolf|Grey.|Current room: Yard|death message: Snap.|${extra}`;
  const passage = (extra) =>
    zork({
      Items: ["bone|1"],
      Rooms: ["Den|Contents: bone|Snug.", "Yard|Bare.", "Lane|Long."],
      Exits: [...twoWay("Den", "Yard"), ...twoWay("Yard", "Lane")],
      Characters: [wolf(extra)],
    });

  it("has a killer kill where there is no other way out, after a warning next door", () => {
    const cat = catsIn(den([], { Characters: [wolf()] }));
    expect(cat.text).toContain("Something deadly is to the east");
    expect(cat.type("e")).toMatch(/Snap\.\nYou have died/);
  });

  it("leaves what a killed cat carried where its friends can fetch it", () => {
    const cats = catsIn(den(["orb|1"], { Characters: [wolf()] }), ["Pip", "Mo"]);
    cats.typeAs(0, "take orb. e");
    expect(cats.heardBy(1)).toContain("Pip has died. Their things lie in Den.");
    expect(cats.viewFor(1).things).toEqual(["orb"]);
  });

  it("has it warn where there is, and lets the cat look and leave", () => {
    const cat = catsIn(passage());
    expect(cat.type("e")).toContain("Any provocation would be death");
    cat.type("x wolf. e");
    expect(cat.view).toMatchObject({ room: "Lane", cats: [{ dead: false }] });
  });

  it.each(["fight wolf", "hiss", "scratch wolf", "talk to wolf", "give bone to wolf", "pet wolf"])(
    "has it kill on %s",
    (command) => expect(catsIn(passage()).type(`take bone. e. ${command}`)).toContain("Snap."),
  );

  it("lets a killer be bought off with what it is looking for", () => {
    const cat = catsIn(passage("LookingFor: bone"));
    cat.type("take bone. e. give bone to wolf");
    expect(cat.view).toMatchObject({ characters: [], cats: [{ dead: false }] });
  });

  const robbed = (extra = "") => {
    const thief = `ItemStealer|crow|Black.|Current room: Yard|LookingFor: ring|Steal Message: Mine!|${extra}`;
    const cat = catsIn(den(["ring|1", "sock|1", "foil|1"], { Characters: [thief] }));
    expect(cat.type("take all. e")).toMatch(/Mine!\nThe crow has stolen the ring/);
    expect(cat.view.inventory).toEqual(["sock", "foil"]);
    return cat;
  };

  it("has a thief swap its loot for anything, and then steal no more", () => {
    const cat = robbed();
    cat.type("give sock to crow. w. e");
    expect(cat.view.inventory).toEqual(["foil", "ring"]);
  });

  it("has a thief with a Trade take only that", () => {
    const cat = robbed("Trade: foil");
    expect(cat.type("give sock to crow")).toBe("The crow does not want the sock.");
    cat.type("give foil to crow");
    expect(cat.view.inventory).toEqual(["sock", "ring"]);
  });

  it("has a beaten thief drop its loot", () => {
    const cat = robbed();
    cat.type("fight crow", 6, 6);
    expect(cat.view).toMatchObject({ characters: [], things: ["ring"] });
  });

  it("has a quest giver ask, refuse the wrong thing, and reward the right one once", () => {
    const giver =
      "QuestGiver|old dog|Sad.|Current room: Den|LookingFor: bone|Reward: medal|Reward Message: Here.";
    const cat = catsIn(
      den(["bone|1", "sock|1", "medal|1"], { Characters: [giver] }, ["bone", "bone", "sock"]),
    );
    expect(cat.type("talk to dog")).toBe("The old dog is looking for a bone.");
    expect(cat.type("take all. give sock to dog")).toContain("does not want the sock");
    expect(cat.type("give bone to dog")).toMatch(/Here\.\nYou now have a medal/);
    expect(cat.type("give bone to dog")).toContain("does not want");
    expect(cat.view.inventory).toEqual(["bone", "sock", "medal"]);
  });

  it("fights by the d20 rules: claws at +4 for a d6, then the foe against armour 12", () => {
    const rat =
      "Creature|rat|Fat.|Current room: Den|Health: 7|Armour: 13|Attack: 3|Damage: 9|Reward: rind|defeat[Score(4)]:Squeak.";
    const cat = catsIn(den(["rind|1"], { Characters: [rat] }, []));
    expect(cat.choice("fight rat").odds).toBe(0.6);
    expect(cat.type("defeat rat")).not.toContain("Squeak");

    cat.type("attack rat", 8, 9);
    cat.type("again", 9, 6, 8);
    expect(cat.view.damage).toBe(9);
    expect(cat.type("pounce on it", 9, 1)).toContain("Squeak.");
    expect(cat.view).toMatchObject({ characters: [], things: ["rind"], score: 4, damage: 9 });
  });
});

describe("events", () => {
  const poke = (events, first = "take orb", ...faces) => {
    const cat = catsIn(den([`orb|1|poke[${events}]:Zap.`, "ash|1", "pin|1"], {}, ["orb", "pin"]));
    expect(cat.type(`${first}. poke orb`, ...faces)).toContain("Zap.");
    return cat;
  };

  it.each([
    ["Score(5)", { score: 5 }],
    ["Score(-3)", { score: -3 }],
    ["Wound(4)", { damage: 4 }],
    ["Hunger(7)", { hunger: 9 }],
    ["Drop", { inventory: [], things: ["pin", "orb"] }],
    ["Disappear", { inventory: [], things: ["pin"] }],
    ["Drop,Disappear", { inventory: [], things: ["pin"] }],
    ["Transform(ash)", { inventory: ["ash"], things: ["pin"] }],
    ["Transform(ash),Transform(ash),Disappear", { inventory: ["ash", "ash"] }],
    ["Reveal(ash)", { inventory: ["orb"], things: ["pin", "ash"] }],
    ["Receive(ash)", { inventory: ["orb", "ash"] }],
    ["Uses(pin)", { things: [] }],
    ["Teleport(Yard)", { room: "Yard" }],
    ["Die", { cats: [{ dead: true }], things: ["pin", "orb"] }],
  ])("does %s", (events, view) => expect(poke(events).view).toMatchObject(view));

  it("transforms what lies on the floor where it lies", () => {
    expect(poke("Transform(ash)", "look").view).toMatchObject({
      inventory: [],
      things: ["pin", "ash"],
    });
  });

  it("teleports at random to another room", () => {
    expect(poke("Teleport", "look", 1).view.room).toBe("Yard");
  });

  it("scores each line once, and itemises a win", () => {
    const cat = catsIn(den(["orb|1|poke[Score(5)]:Zap.|take[Win,Score(50)]:Yours."]));
    cat.type("poke orb. poke orb. take orb");
    expect(cat.result).toMatchObject({ won: true, score: 55, rank: "Prowler", unranked: false });
    expect(cat.result.scoreLines).toEqual([
      { label: "Poke the orb", points: 5 },
      { label: "Take the orb", points: 50 },
    ]);
  });

  it("uses a line whose Needs are met, by its verb or by putting the two together", () => {
    const items = ["well|9|take:No.|fill[Needs(coin),Score(3)]:Plop.|fill:With what?", "coin|1"];
    const source = den(items, { Rooms: ["Den|Contents: well|Snug.", "Yard|Contents: coin|Bare."] });
    expect(catsIn(source).type("fill well")).toBe("With what?");
    expect(catsIn(source).type("e. take coin. w. put coin in well")).toContain("Plop.");
  });

  it("takes a take: line as a refusal under Group Bork v2.0, and as a remark under Zork++", () => {
    const taking = (version) => {
      const cat = catsIn(den(["orb|1|take:Hm."], { version }));
      return [cat.type("take orb"), cat.view.inventory];
    };
    expect(taking("Group Bork v2.0")).toEqual(["Hm.", []]);
    expect(taking("Zork++")).toEqual(["Hm.", ["orb"]]);
  });
});

describe("score, hints and turning back", () => {
  it("gives the score with the world's own rank", () => {
    const cat = catsIn(den(["orb|1|poke[Score(5)]:Zap."], { Ranks: ["0: Nobody|5: Somebody"] }));
    expect(cat.type("poke orb. score")).toContain("Score 5, after 1 move. Your rank is Somebody.");
  });

  it("nudges before it tells, and moves on when the thing is done", () => {
    const cat = catsIn(
      den(["orb|1"], { Hints: ["Until: orb|Look about.|Take the orb.", "Rest."] }),
    );
    expect(cat.type("hint")).toContain("Look about.");
    expect(cat.type("hint. hint")).toBe("Take the orb.\nTake the orb.");
    expect(cat.type("take orb. hint")).toContain("Rest.");
  });

  it("points at an untried way in a world with no hints", () => {
    expect(catsIn(den()).type("hint")).toBe("You have not been east from Den.");
  });

  it("undoes one command at a time, skipping the free ones", () => {
    const cat = catsIn(den(["orb|2"], { Limits: ["hunger=50"] }));
    cat.type("take orb. e. look. undo");
    expect([cat.view.room, cat.meters()]).toEqual(["Den", [1, 2, 0]]);
    expect(cat.type("undo. undo")).toContain("nothing more to undo");
    expect(cat.view.things).toEqual(["orb"]);
  });

  it("restores by name, and keeps five saves", () => {
    const cat = catsIn(den(["orb|1"]));
    cat.type("save start. take orb. e. save yard. restore start");
    expect(cat.view).toMatchObject({ room: "Den", inventory: [] });
    cat.type("restore yard");
    expect(cat.view).toMatchObject({ room: "Yard", inventory: ["orb"] });
    expect(cat.type("restore moon")).toContain('You have "start" and "yard"');
    expect(cat.type("save b. save c. save d. save e")).toContain("You can keep 5 saves");
  });

  it("offers undo and restore after a death, and unranks a run that uses them", () => {
    const cat = catsIn(den(["orb|1|poke[Die]:Zap.|take[Win]:Yours."]));
    cat.type("save here. poke orb");
    expect([cat.result, cat.offered()]).toEqual([
      null,
      ["command", "undo", "restore here", "give up"],
    ]);
    expect(cat.type("east")).toContain("You are dead");
    cat.play("undo");
    cat.type("take orb");
    expect(cat.result).toMatchObject({ won: true, unranked: true });
  });

  it("is lost when a dead cat gives up, and asks a living one first", () => {
    const cat = catsIn(den(["orb|1|poke[Die]:Zap."]));
    expect(cat.type("give up")).toContain("for good?");
    cat.type("poke orb");
    cat.play("give up");
    expect(cat.result).toMatchObject({ won: false });
  });
});

describe("wording", () => {
  it("chooses an article by its sound", () => {
    const cat = catsIn(den(["hourglass|1", "uniform|1", "urn|1", "unicorn|1", "onion|1"]));
    expect(cat.text).toContain("an hourglass, a uniform, an urn, a unicorn and an onion");
  });

  it("tells empty paws from an empty room", () => {
    const cat = catsIn(den());
    expect(cat.type("drop all")).toBe("You have nothing to drop.");
    expect(cat.type("take all")).toBe("There is nothing here to take.");
  });

  it('keeps a save called "a" apart from the nameless one', () => {
    const cat = catsIn(den());
    cat.type("save a. e. save. restore a");
    expect(cat.view.room).toBe("Den");
  });
});
