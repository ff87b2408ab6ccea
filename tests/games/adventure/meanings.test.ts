// The parser never obeys a reading that was not meant, and answers what players really type.
import { describe, expect, it } from "vitest";
import { IDLE_VERBS } from "../../../shared/games/adventure/content/idle-verbs.ts";
import { catsIn, twoWay, zork } from "./worlds.ts";

const FARM = zork({
  Items: [
    "pie|1|eat[Disappear]:Crumbs.",
    "crate|2|search[Reveal(marble)]:A marble rolls out.",
    "marble|1",
    "ribbon|1",
    "torch|1|turn on[Light(on)]:Click.",
    "barn key|1",
    "cardboard|1",
    "hammock|A hammock hangs here.|9|examine:It is striped.|take:No.",
  ],
  Rooms: [
    "Duck Pond|Contents: pie,crate,ribbon,torch,barn key,cardboard,hammock|Detail: oak,heron = It stands on one leg.|Detail: bench = Green.|Detail: tractor = Red.|To the east, something is rattling.",
    "North Field|Muddy.",
    "Dr. Dunn's Surgery|Clean.",
    "Loft|Dusty.",
    "Pit|Damp.",
    "J. Arthur's Hut|Small.",
  ],
  Exits: [
    ...twoWay("Duck Pond", "North Field"),
    ...["n|Dr. Dunn's Surgery", "u|Loft", "d|Pit|via:tracks", "w|J. Arthur's Hut"].map(
      (way) => `Duck Pond|${way}`,
    ),
  ],
  Characters: [
    "Creature|goat|Bearded.|Current room: Duck Pond|talk to:Meh.|Topic: mouse = It went north.",
    "QuestGiver|Mrs. Pike|Tall.|Current room: Duck Pond|LookingFor: torch",
    "Creature|pig|Pink.|Current room: North Field",
  ],
});

function after(line) {
  const cat = catsIn(FARM);
  const before = JSON.stringify(cat.state.scene);
  const text = cat.type(line);
  const refused = cat.told.some(({ event }) => event.type === "refusal");
  return { ...cat.view, text, refused, changed: JSON.stringify(cat.state.scene) !== before };
}

describe("a reading that was not meant", () => {
  it.each([
    ...[
      "goat, eat pie",
      "goat eat pie",
      "tell the goat to eat the pie and take the crate",
      "Mrs. Pike, take the ribbon",
    ].map((line) => [line, /^(The goat|Mrs\. Pike) /]),
    ["bench, eat pie", /no answer from the bench/],
    ["pig, eat pie", /You see no "pig"/],
    ["stand up", /You get up/],
    ["get up", /You get up/],
    ["get out of crate", /You are not in the crate/],
    ["leave the crate", /You are not in the crate/],
    ["get off the hammock", /You are not on the hammock/],
    ["take all from crate", /nothing to take from the crate/],
    ["take off ribbon", /You aren't wearing the ribbon/],
    ["enter barn", /no "barn" here/],
    ["climb into the barn", /no "barn" here/],
    ["go to North Pole", /no way to "north pole"/],
    ["ask heron about the mouse", /no answer from the heron/],
    ["lick pie", /You lick the pie/],
    ["eat pie dish", /no "pie dish"/],
    ["take car", /no "car"/],
    ["how do i eat the pie", /Did you mean/],
    ["do not eat the pie", /As you like/],
  ])("is not obeyed in %j", (line, answer) => {
    expect(after(line)).toMatchObject({ text: expect.stringMatching(answer), changed: false });
  });

  it.each([
    ["search crate. take all from crate", { inventory: ["marble"] }],
    ["take everything off the floor but the pie", { things: ["pie", "hammock"] }],
    ["put on ribbon", { inventory: ["ribbon"] }],
    ["put on the torch", { text: "Click." }],
    ["go to North Field", { room: "North Field" }],
    ["north field", { room: "North Field" }],
    ["take torch. give torch to Mrs. Pike", { inventory: [], refused: false }],
    ["take torch. show torch to Mrs. Pike", { inventory: ["torch"], refused: false }],
    ["go to Dr. Dunn's Surgery", { room: "Dr. Dunn's Surgery" }],
    ["go to J. Arthur's Hut. look", { room: "J. Arthur's Hut", refused: false }],
    ["follow the rattling", { room: "North Field" }],
    ["follow the tracks", { room: "Pit" }],
    ["e. go home", { room: "Duck Pond", refused: false }],
    ["descend", { room: "Pit" }],
    ["turn verbose on", { text: expect.stringMatching(/^Verbose is on/) }],
    ["turn verbose off", { text: expect.stringMatching(/^Verbose is off/) }],
  ])("gives way to the right one in %j", (line, outcome) =>
    expect(after(line)).toMatchObject(outcome),
  );

  it.each([
    ["climb onto hammock", /on the hammock/],
    ["look under hammock", /under the hammock/],
    ["hide under a tractor", /You hide under the tractor/],
    ["jump on the bench", /on the bench/],
    ["crawl under bench", /under the bench/],
    ["get in crate", /in the crate/],
    ["search hammock", /^You put your nose into the hammock\./],
  ])("is not a bare description in %j", (line, answer) => expect(after(line).text).toMatch(answer));
});

describe("what players type", () => {
  const USUAL =
    "turn shoot remove cut tie pour kick buy consult wave point burn fill shake blow attach call ride reach pry stalk taunt spray thank knead";

  it.each([
    ...[
      "follow the trail",
      "hide",
      "drink from pond",
      "what time is it",
      "push crate north",
      "xyzzy",
      "pray",
      "remember",
      "swim",
      "knead",
      "thank you",
      "turn around",
    ],
    ...USUAL.split(" ").map((verb) => `${verb} hammock`),
  ])("is understood in %j", (line) => {
    expect(after(line)).toMatchObject({
      refused: false,
      changed: false,
      text: expect.not.stringMatching(/can't \w+ the hammock|Did you/),
    });
  });

  it("has a reply of its own for hundreds of verbs, alone and with a thing", () => {
    const cat = catsIn(FARM);
    const phrases = IDLE_VERBS.flatMap(([row]) => row.split("/"));
    const unanswered = IDLE_VERBS.flatMap(([row, alone, withThing]) =>
      row.split("/").filter((phrase) => {
        const done = withThing && cat.type(`${phrase} bench`);
        return (
          cat.type(phrase) !== alone || (done && /I don't know|Did you mean|\bIT\b/.test(done))
        );
      }),
    );
    expect([unanswered, cat.state.scene.moves]).toEqual([[], 0]);
    expect(new Set(phrases).size).toBe(phrases.length);
    expect(phrases.length).toBeGreaterThan(500);
  });

  it.each(["tale pie", "rake ribbon", "take pier", "go worth"])(
    "is never corrected from a real word in %j",
    (line) => {
      expect(after(line).text).not.toMatch(/know the word/);
    },
  );

  it.each([
    "ask goat about the mouse",
    "goat, where is the mouse?",
    "tell goat about my mouse",
    "talk to goat about mouse",
    "say mouse to goat",
  ])("reaches a topic in %j", (line) => expect(after(line).text).toBe("It went north."));

  it("does not get a character's one speech for any subject", () => {
    expect(after("ask goat about cheese").text).toMatch(/^The goat /);
  });
});

describe("everyday phrasing", () => {
  it.each([
    ["jump up and eat the pie", { room: "Duck Pond", text: "Crumbs." }],
    ["help myself to the pie", { text: "Crumbs." }],
    ["greedily eat the pie before the goat does", { text: "Crumbs." }],
    ["have a good rummage in the crate", { text: "A marble rolls out." }],
    ["give the crate a search", { text: "A marble rolls out." }],
    ["that's a pie! eat it", { text: "Crumbs." }],
    ["I'd better eat that pie", { text: "Crumbs." }],
    ["see what's in the crate", { text: "A marble rolls out." }],
    ["drag the ribbon out", { inventory: ["ribbon"] }],
    ["snatch the ribbon back", { inventory: ["ribbon"] }],
    ["give the goat a wash", { text: expect.stringMatching(/^You lick the goat/) }],
    ["let's try the loft", { room: "Loft" }],
    ["e. go to the pit", { room: "Pit" }],
    ["feast on the pie", { text: "Crumbs." }],
    [
      "take torch. offer Mrs. Pike the torch in exchange for a song",
      { inventory: [], refused: false },
    ],
    ["scramble up to the loft", { room: "Loft" }],
    ["carry on east", { room: "North Field" }],
    ["keep walking east after the noise", { room: "North Field" }],
    ["go towards the rattling", { room: "North Field" }],
    ["take torch. carry the torch upstairs", { room: "Loft", inventory: ["torch"] }],
    ["take torch. let Mrs. Pike have the torch", { inventory: [], refused: false }],
    ["wash the goat", { text: expect.stringMatching(/^You lick the goat/) }],
    [
      "rub my head against the goat's leg",
      { text: expect.stringMatching(/the goat/), refused: false },
    ],
    ["make a dash for the loft", { room: "Loft" }],
    ["wait and see who it is", { refused: false }],
    ["have a little sleep", { text: expect.stringMatching(/You wake up/) }],
    ["wipe my paws on the hammock", { text: expect.stringMatching(/hammock/), refused: false }],
    ["peek into the loft", { text: "There is a way up.", room: "Duck Pond" }],
    ["talk to goat. have you seen my mouse?", { text: "Meh.\nIt went north." }],
    ["talk to goat. and the mouse?", { text: "Meh.\nIt went north." }],
    ["come here goat, and go east", { room: "Duck Pond", changed: false }],
  ])("is understood in %j", (line, outcome) => expect(after(line)).toMatchObject(outcome));

  it("sleeps once for a sentence that says so twice", () => {
    expect(after("curl up and go to sleep").text.match(/You wake up/g)).toHaveLength(1);
  });
});

it("goes along what this room describes, and to a far room of that name only when told to", () => {
  const TOWN = zork({
    Rooms: ["Shed Roof|Flat.", "Lane|Narrow.", "Tower|A roof runs north.", "Sky|Wide."],
    Exits: [...twoWay("Shed Roof", "Lane"), ...twoWay("Lane", "Tower"), "Tower|n|Sky"],
  });
  const from = (line) => {
    const cat = catsIn(TOWN);
    cat.type(`e. e. ${line}`);
    return cat.view.room;
  };
  expect([from("go along the roof"), from("go to the roof")]).toEqual(["Sky", "Shed Roof"]);
});

it("goes inside by the way to the house", () => {
  const cat = catsIn(
    zork({ Rooms: ["Yard|Bare.", "Hall|Warm."], Exits: ["Yard|n|Hall|via:house"] }),
  );
  cat.type("go inside");
  expect(cat.view.room).toBe("Hall");
});

describe("a tap", () => {
  const ODD = zork({
    Items: ["all|1", "up|1", "fish and then chips|1"],
    Rooms: ["Den|Contents: all,up,fish and then chips|Snug.", "Room|First.", "room!|Second."],
    Exits: [...twoWay("Den", "Room"), ...twoWay("Room", "room!")],
  });

  it("names its thing, whatever the name would mean if it were typed", () => {
    const cat = catsIn(ODD);
    cat.play("take fish and then chips");
    cat.play("take all");
    expect(cat.view).toMatchObject({ inventory: ["fish and then chips", "all"], things: ["up"] });
    cat.play({ seat: 0, choice: "look-at", text: "up" });
    expect(cat.heardBy(0)).toMatch(/long stare/);
  });

  it("walks to the very room on the map, and to none that has not been seen", () => {
    const cat = catsIn(ODD);
    const walk = (amount) => (cat.play({ seat: 0, choice: "walk-to", amount }), cat.view.room);
    expect(walk(2)).toBe("Den");
    cat.type("e. e. w. w");
    expect([walk(2), walk(1), walk(0)]).toEqual(["room!", "Room", "Den"]);
  });
});
