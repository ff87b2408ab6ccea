import { describe, expect, it } from "vitest";
import { solve } from "../../../shared/games/adventure/solver/solve.ts";
import { OTHER_FORMS } from "./other-forms.ts";
import { catsIn, den, warningsOf, worldOf, zork } from "./worlds.ts";

const catIn = (form) => catsIn(OTHER_FORMS[form].source);
const withPeople = (entries, heading = "Monsters") =>
  den(["bone|1", "cup|1"], { [heading]: entries }, []);

describe("other teams' forms", () => {
  it.each(Object.entries(OTHER_FORMS))(
    "wins a world with %s, with nothing refused and no tag shown",
    (_form, { source, win }) => {
      const cat = catsIn(source);
      expect(cat.type(`look. ${win}`)).toMatch(/^[^[\]]*You have won\.$/);
      expect(
        cat.told.filter(
          ({ event }) => event.type === "refusal" || /true|false|light/i.test(event.text),
        ),
      ).toEqual([]);
      expect(solve(worldOf(source)).status).toBe("winnable");
    },
  );

  it("keeps each door shut until it is opened", () => {
    for (const form of [
      "a lock on a destination",
      "a key on the fourth line",
      "events that unlock",
    ])
      expect(catIn(form).type("n"), form).toContain("is locked");
    expect(catIn("a lock on a direction").type("s")).toContain("is locked");
    expect(catIn("tags on rooms").type("n")).toContain("too dark");
  });

  it("does not say that it has unlocked something where nothing is locked", () => {
    const cat = catIn("events that unlock");
    expect(cat.type("take all. use pin. swipe card")).toMatch(
      /There is nothing here for the card to unlock\.$/,
    );
  });

  it("leaves a number in a name that has a weight, or that a room uses", () => {
    const names = (source) => worldOf(source).items.map(({ name, weight }) => `${name}: ${weight}`);
    expect(names(den(["Level 2|5", "Gate 3"]))).toEqual(["Level 2: 5", "Gate 3: 1"]);
    expect(names(den(["cod,fish 7", "eel:4"], {}, ["cod", "eel"]))).toEqual(["cod: 7", "eel: 4"]);
  });

  it.each([
    ["a line that is a room's name", "Ogre|Den|30|A big ogre.|Inventory: bone"],
    ["fields", "Name: Ogre|Location: Den|HP: 30|Description: A big ogre.|Carries: bone"],
    ["a field above the name", "Type:Hostile|Ogre|room=Den|health=30|bone|A big ogre."],
  ])("reads a person from %s", (_layout, entry) => {
    expect(worldOf(withPeople([entry])).characters).toMatchObject([
      { name: "Ogre", room: 0, description: "A big ogre.", fighter: { health: 30 }, holds: [0] },
    ]);
  });

  it.each(["NPCs", "NPC", "NonPlayerCharacters", "Monsters", "Enemies"])(
    "meets and beats those under %s:",
    (heading) => {
      const cat = catsIn(
        withPeople(["Ogre|Den|1|Inventory: bone,cup|greeting:Grr.|bones:I keep them."], heading),
      );
      expect([cat.type("talk to ogre"), cat.type("ask ogre about bones")]).toEqual([
        "Grr.",
        "I keep them.",
      ]);
      expect(cat.type("fight ogre", 20, 6)).toContain("It leaves a bone and a cup behind.");
    },
  );

  it("warns of each thing that it guessed or left out", () => {
    expect(
      warningsOf(
        withPeople([
          "Ogre|Den|30|angry|Strength: 4|miss: It swings and misses.",
          "Imp|A small imp.",
        ]),
      ),
    ).toEqual([
      'Monsters: -> "Monsters:" was read as characters.',
      '30 -> "30" was read as this character\'s health.',
      expect.stringMatching(/^angry -> .*skipped/),
      expect.stringMatching(/^Strength: 4 -> .*skipped/),
      expect.stringMatching(/^miss: .* -> .*skipped/),
      'Imp -> "Imp" is in no room, so no cat will meet it.',
    ]);
    expect(warningsOf(zork({ Rooms: ["Den[Haunted]|Snug."] }))).toEqual([
      'Den[Haunted] -> The tag "Haunted" means nothing, and was skipped.',
    ]);
  });

  it("does not kill the cat for a character's own death", () => {
    const cat = catsIn(withPeople(["Ghost|Den|talk[Die(Ghost)]:Farewell."]));
    expect([cat.type("talk to ghost"), cat.view.characters]).toEqual(["Farewell.", []]);
  });
});
