import { zork } from "./worlds.ts";

const KIPPER = "kipper|2|eat[Win]:Gone.";
const LARDER = "Larder|Contents: kipper|Cold.";
const withKey = (Exits) =>
  zork({ Items: ["pin|1", KIPPER], Rooms: ["Yard|Contents: pin|Wet.", LARDER], Exits });

/** A world in each of the forms that other teams use, and the commands that win it. */
export const OTHER_FORMS = {
  "a weight beside a name": {
    source: zork({ Items: ["kipper 2|eat[Win]:Gone."], Rooms: [LARDER] }),
    win: "take kipper. eat kipper",
  },
  "tags on rooms": {
    source: zork({
      Items: [KIPPER],
      Rooms: ["Yard[Light]|Wet.", "Passage[Dark]|Narrow.", "Larder|light|Contents: kipper|Cold."],
      Exits: ["Yard|n|Passage", "Passage[Dark]|n|Larder"],
    }),
    win: "n. n. eat kipper",
  },
  "a lock on a direction": {
    source: zork({
      Items: [KIPPER],
      Rooms: ["Yard|Wet.", LARDER, "Shed|Dry."],
      Exits: ["Yard|e:false|Larder", "Yard|s:true|Shed"],
    }),
    win: "e. eat kipper",
  },
  "a lock on a destination": {
    source: withKey(["Yard|n|Larder:locked:grille:pin"]),
    win: "take pin. unlock grille with pin. n. eat kipper",
  },
  "a key on the fourth line": {
    source: withKey(["Yard|n|Larder|pin"]),
    win: "take pin. unlock door with pin. n. eat kipper",
  },
  "events that unlock": {
    source: zork({
      Items: [
        "pin|1|use[Unlock(Yard~n)]:Click.",
        "wire|1|use[Unlock(e Back Passage)]:Clack.",
        "card|1|swipe[Unlock]:Beep.",
        KIPPER,
      ],
      Rooms: [
        "Yard|Contents: pin,wire,card|Wet.",
        "Back Passage|Narrow.",
        "Scullery|Damp.",
        LARDER,
      ],
      Exits: ["Yard|n|Back Passage", "Back Passage|e|Scullery", "Scullery|n|Larder"].map(
        (exit) => `${exit}|isLocked=true`,
      ),
    }),
    win: "take all. use pin. n. unlock door with wire. e. swipe card. n. eat kipper",
  },
  "a section of people": {
    source: zork({
      Items: [KIPPER, "rind|1"],
      NPCs: [
        "Cook|default:Wipe your feet.|supper:Kippers, if any are left.",
        "Crow|Yard|1|Inventory: rind|A crow like a wet umbrella.",
      ],
      Rooms: ["Larder|Contents: kipper|NPC: Cook|Cold.", "Yard|Wet."],
      Exits: ["Larder|s|Yard", "Yard|n|Larder"],
    }),
    win: "ask cook about supper. s. x crow. n. eat kipper",
  },
};
