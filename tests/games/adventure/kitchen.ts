import { sentencesOf } from "../../../shared/games/adventure/language/tokens.ts";
import { firstCommand, understand } from "../../../shared/games/adventure/parser/understand.ts";
import { findWay } from "../../../shared/games/adventure/parser/ways.ts";
import { catsIn, listener, worldOf, zork } from "./worlds.ts";

const LYING = [
  ...["brass key|1", "silver key|1", "cushion|1", "cardboard box|1", "newspaper|1|read:News."],
  ...["sardine,fish|1|eat[Disappear]:Mm.", "water bowl|1|drink:Lap.", "glass vase|1|knock:Crash."],
  "torch,light|1|turn on[Light(on)]:Click.|turn off[Light(off)]:Clack.",
];
const WAYS = {
  n: "Hallway",
  e: "Pantry|door:pantry door|key:brass key",
  u: "Landing",
  d: "Cellar",
  w: "Garden",
};

/** The scene that was described to the writer of `first-commands.tsv`, who never saw the parser. */
export const KITCHEN = zork({
  Items: [...LYING, "bone|1", "ball of yarn|1|play with:Whee."],
  Rooms: [
    `Kitchen|Contents: bone,ball of yarn,${LYING.map((item) => item.split(/[,|]/)[0])}|A table stands under the window. A rug lies on the tiles.`,
    ...Object.values(WAYS).map((way) => `${way.split("|")[0]}|A room.`),
  ],
  Exits: Object.entries(WAYS).map(([direction, way]) => `Kitchen|${direction}|${way}`),
  Characters: [
    "QuestGiver|old dog|He wants a bone.|Current room: Kitchen|LookingFor: bone",
    "Creature|rat|Fat.|Current room: Kitchen|Health: 9",
  ],
});

/** Other intents that do what a label means. */
const AS_GOOD = {
  unlock: ["open", "use", "put"],
  light: ["use"],
  knock: ["push", "break"],
  talk: ["meow"],
  fight: ["scratch", "knock"],
  examine: ["search", "read"],
  search: ["open", "examine", "dig", "push", "pull"],
  drop: ["put", "throw"],
  quit: ["resign"],
  play: ["knock", "fight"],
  meow: ["say"],
  help: ["hint"],
  hint: ["help", "find"],
};

/**
 * Whether a line gets the action meant, a sensible question, or a suggestion that is right. `meant`
 * is an intent and its things or direction; "ask" wants a question, and "other" any known verb.
 */
export function judge(typed, meant) {
  const cat = catsIn(KITCHEN);
  cat.type("take bone and yarn");
  const { scene, minds } = cat.state;
  const at = listener({
    world: worldOf(KITCHEN),
    scene,
    cat: scene.cats[0],
    mind: { ...minds[0], it: undefined },
  });

  const [intent, ...object] = meant.split(" ");
  const [sentence = ["help"]] = sentencesOf(typed);
  const heard = understand(at, firstCommand(at, sentence)[0]);
  const command = heard.guess ? understand(at, heard.guess) : heard;

  if (command.trouble) return command.question !== undefined;
  if (intent === "ask") return /\?/.test(cat.type(typed));
  if (intent === "other") return true;
  if (command.intent !== intent && !AS_GOOD[intent]?.includes(command.intent)) return false;
  if (intent === "go") {
    const way = findWay(at, [...command.verb, ...command.words]);
    // There is no way south or back, and saying so shows that the wish was understood.
    return ["south", "back"].includes(object[0])
      ? way?.length === 0
      : way?.[0]?.direction === object[0];
  }

  const names = [...command.things, command.other].map((thing) => thing?.name).join(" ");
  const wanted = object.join(" ").split(" + ")[0];
  return ["", "all"].includes(wanted) || wanted.split(" ").some((word) => names.includes(word));
}
