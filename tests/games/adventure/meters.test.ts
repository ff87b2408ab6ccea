import { describe, expect, it } from "vitest";
import { catsIn, den, NEEDS, zork } from "./worlds.ts";

const waits = (count) => Array(count).fill("z").join(".");
const roomy = (hunger, fatigue) => ({ Limits: [`hunger=${hunger}|fatigue=${fatigue}`] });

describe("valid commands", () => {
  it.each(["east", "take sock", "wait", "sniff sock"])("charges for %s", (command) => {
    const cat = catsIn(den(["sock|0|sniff:Phew."], NEEDS));
    cat.type(command);
    expect(cat.meters()).toEqual([1, 1, 0]);
  });

  it.each([
    ...["look", "i", "health", "score", "help", "verbose on", "hint", "x sock", "meow", "map"],
    ...["xyzzy", "north", "take moon", "drop sock", "take anvil", "unlock sock"],
  ])("lets %s go free", (command) => {
    const cat = catsIn(den(["sock|1|examine:Woolly.", "anvil|9|take:No."], NEEDS));
    expect(cat.type(command)).not.toBe("");
    expect(cat.meters()).toEqual([0, 0, 0]);
  });

  it("has no hunger or fatigue in a world that neither uses Hunger nor declares limits", () => {
    const cat = catsIn(den(["sock|5"]));
    cat.type("take sock. e. w");
    expect([cat.meters(), cat.view.needs]).toEqual([[0, 0, 0], false]);
  });

  it("has maxima of 100, 150 and 100 in a world that only uses Hunger", () => {
    const { view } = catsIn(den(["fly|1|eat[Hunger(-1)]:Crunch."]));
    expect(view).toMatchObject({ needs: true, limits: { hunger: 100, fatigue: 150, damage: 100 } });
  });
});

describe("hunger", () => {
  it.each([
    ["a snack by its weight", "bun|3|eat[Disappear]:Mm.", 5],
    ["a snack by its Hunger(-n)", "bun|3|eat[Hunger(-2),Disappear]:Mm.", 6],
    ["a snack never below 0", "bun|3|eat[Hunger(-50)]:Mm.", 0],
    ["a meal to 0", "bun|3|eat[Meal]:Mm.", 0],
  ])("is lowered by %s, and eating adds none", (_rule, food, hunger) => {
    const cat = catsIn(den([food], roomy(100, 100)));
    cat.type(`${waits(8)}. eat bun`);
    expect(cat.meters()).toEqual([hunger, 9, 0]);
  });

  it("warns on passing each third, and kills at the maximum", () => {
    const cat = catsIn(den([], roomy(9, 100)));
    const answers = Array.from({ length: 9 }, () => cat.type("wait"));
    const signs = answers.map((text) => /getting hungry|very hungry|starved/.exec(text)?.[0] ?? "");
    expect(signs).toEqual(["", "", "getting hungry", "", "", "very hungry", "", "", "starved"]);
  });
});

describe("fatigue and sleep", () => {
  it("adds the weight carried at each valid command", () => {
    const cat = catsIn(den(["boot|3", "sock|2"], roomy(100, 100)));
    cat.type("take boot. take sock. e");
    expect(cat.meters()).toEqual([3, 3 + 5 + 5, 0]);
    cat.type("drop all");
    expect(cat.meters()).toEqual([4, 14, 0]);
  });

  it("turns fatigue into hunger, and mends all damage", () => {
    const cat = catsIn(den(["pin|2|touch[Wound(7)]:Ow."], NEEDS));
    cat.type("take pin. touch pin");
    expect(cat.meters()).toEqual([2, 4, 7]);
    cat.type("sleep");
    expect(cat.meters()).toEqual([6, 0, 0]);
  });

  it("warns at each third, and drops the cat on the spot at the maximum", () => {
    const cat = catsIn(den(["boot|4"], NEEDS));
    expect(cat.type("take boot")).toContain("getting tired");
    expect(cat.type("wait")).toContain("very tired");
    expect(cat.type("wait")).toContain("Your legs fold");
    expect(cat.meters()).toEqual([3 + 12, 0, 0]);
  });

  it("risks a bite outside a safe place", () => {
    const cat = catsIn(den([], NEEDS));
    cat.type("e. sleep", 11);
    expect(cat.meters()).toEqual([2, 0, 0]);
    cat.type("sleep", 10);
    expect(cat.meters()).toEqual([2, 0, 15]);
  });

  it("counts only the declared places as safe, once any is declared", () => {
    const cat = catsIn(
      zork({ Rooms: ["Road|Cars.", "Bed|isSafe=true|Soft."], Exits: ["Road|e|Bed"] }),
    );
    expect(cat.type("sleep", 20)).toContain("no safe place");
    expect(cat.type("e. sleep")).toContain("You wake up rested");
  });

  it("warns before a nap that would starve, and obeys a second asking", () => {
    const cat = catsIn(den([], roomy(10, 100)));
    cat.type(waits(5));
    expect(cat.type("sleep")).toContain("You would starve in your sleep");
    expect(cat.meters()).toEqual([5, 5, 0]);
    expect(cat.type("sleep")).toContain("You have starved");
  });

  it("refuses a load that would drop the cat at once", () => {
    expect(catsIn(den(["piano|12"], NEEDS)).type("take piano")).toContain("far too heavy");
  });
});

describe("damage", () => {
  it("adds up, warns at each third, is healed by a negative wound, and kills at the maximum", () => {
    const cat = catsIn(
      den(["pin|1|touch[Wound(11)]:Ow.|lick[Wound(-2)]:Ah."], { Limits: ["damage=30"] }),
    );
    expect(cat.type("touch pin")).toContain("You are hurt");
    expect(cat.type("touch pin")).toContain("badly hurt");
    cat.type("lick pin");
    expect(cat.view.damage).toBe(20);
    expect(cat.type("touch pin")).toContain("You have died");
    expect(cat.view.damage).toBe(30);
  });
});
