import { sumBy } from "../../../engine/numbers.ts";
import { capitalised } from "../../../text/english.ts";
import { idleVerbOf } from "../language/idle-verbs.ts";
import type { Command } from "../parser/command.ts";
import type { Intent } from "../language/grammar.ts";
import { whereIs } from "../model/facts.ts";
import {
  charactersIn,
  detailsInSight,
  hasSeen,
  isDark,
  itemsInSight,
  patrolsAbout,
  roomOf,
} from "../model/sight.ts";
import { the, type Thing } from "../model/things.ts";
import { toward } from "../language/directions.ts";
import { feeds, stepsIn } from "../model/own-verbs.ts";
import type { Outcome, Turn } from "./turn.ts";

/** What a cat does for its own sake: what others see, then what it is told. */
const ANTICS: Partial<Record<Intent, [seen: string, ...told: string[]]>> = {
  meow: [
    "meows",
    "You meow. It is a good one, with a catch in the middle.",
    "You meow like a cat who has never once been fed.",
    "Mrrrow. That should be clear enough.",
  ],
  purr: [
    "purrs",
    "You purr like a small, expensive engine.",
    "You purr. Everything is slightly better.",
  ],
  hiss: ["hisses", "You hiss, and double in size.", "You hiss. Let that be a lesson to all of it."],
  groom: [
    "has a wash",
    "You put one leg straight up in the air and have a thorough wash.",
    "You wash behind each ear. It helps you think.",
  ],
  stretch: [
    "shows off",
    "You stretch, roll over, and dash in a circle for reasons of your own.",
    "You become very long, then very round, then sit as if nothing had happened.",
  ],
  follow: ["casts about", "You cast about with your nose down, but nothing here leads that way."],
  listen: ["listens", "You swivel an ear. Nothing that you did not know already."],
};

const noiseOf = (intent: Intent) => ["meow", "purr", "hiss"].find((noise) => noise === intent);

/** What comes of a verb that a thing has no line for. `IT` is the thing, and `PLACE` is "under" or the like. */
const SHRUGS: Partial<Record<Intent, string[]>> = {
  search: [
    "You look PLACE IT with your whole head, and find nothing more.",
    "You send a paw PLACE IT, up to the shoulder. It comes back with fluff.",
  ],
  remove: ["IT is not coming off, or out, for a cat."],
  read: ["There is nothing on IT that a cat could read. You could sit on it."],
  throw: ["You can't throw IT. You could drop it, with feeling."],
  use: ["You can't see how to use IT. Try saying just what to do with it."],
  open: ["You can't open IT. This is what people are for."],
  close: ["You leave IT as it is. No cat has ever shut anything."],
  fight: ["You give IT a good thump. It does not fight back."],
  eat: ["You try a corner of IT. Not food."],
  drink: ["You can't drink IT."],
  lick: ["You lick IT. Now it is yours."],
  light: ["You can't turn IT on."],
  douse: ["You can't turn IT off."],
  wear: ["Carrying IT is as near to wearing it as you will go."],
  knock: [
    "You give IT a tap, then another. It stays put.",
    "You shove at IT. It will not go over.",
  ],
  push: ["You lean on IT. Nothing comes of it."],
  pull: ["You tug at IT. Nothing comes of it."],
  break: ["You do your worst to IT, and it survives."],
  scratch: ["You try your claws on IT. Not bad.", "You leave your signature on IT."],
  dig: ["You scrabble at IT and turn up nothing."],
  play: ["You bat at IT for a while, then pretend that you didn't."],
  touch: ["You pat IT with one careful paw."],
  nuzzle: ["You rub your cheek on IT. Now everyone will know whose it is."],
  climb: [
    "You get PLACE IT, survey your estates from there, and come away again.",
    "You try sitting PLACE IT. It will do for a moment, but leads nowhere.",
  ],
  go: ["You stroll over to IT, as if by chance."],
  follow: ["IT is right here, and going nowhere just now."],
  sniff: ["You sniff IT for a long time, and keep your findings to yourself."],
  listen: ["You hear nothing new from IT."],
  meow: ["You meow at IT. It is unmoved."],
  purr: ["You purr at IT."],
  hiss: ["You hiss at IT. It knows what it did."],
};

export function antic(turn: Turn, { intent, verb }: Pick<Command, "intent" | "verb">): Outcome {
  const idle = intent === "other" ? idleVerbOf(verb) : undefined;
  if (idle) return turn.say(idle.alone);
  const [seen, ...told] = ANTICS[intent] ?? ["stares at nothing", "You stare at nothing."];
  turn.witness(seen);
  return turn.say(turn.table.vary(told), "narration", noiseOf(intent));
}

export function shrug(turn: Turn, thing: Thing, { intent, verb, place }: Command): Outcome {
  if (thing.kind === "item" && !thing.item.fixed && !thing.held && intent === "knock") {
    turn.witness(`knocks ${the(thing)} onto the floor`);
    return turn.say(
      `You edge ${the(thing)} along, a tap at a time, until it lands on the floor. Lovely.`,
    );
  }
  const idle = idleVerbOf(verb);
  if (thing.kind === "cat" && idle?.withThing)
    turn.witness(`decides to ${verb.join(" ")} ${thing.name}`);
  const lines = SHRUGS[intent] ?? [
    idle?.withThing ?? idle?.alone ?? `You can't ${verb.join(" ")} IT.`,
  ];
  const where = place ?? (intent === "climb" ? "on" : "all round");
  const line = turn.table
    .vary(lines)
    .replace("PLACE", where)
    .replaceAll("IT", () => the(thing));
  return turn.say(capitalised(line), "narration", noiseOf(intent));
}

/** A nose finds food and company one room away. */
export function sniffAir(turn: Turn): Outcome {
  const items = itemsInSight(turn);
  turn.effort.count(sumBy(items, ({ actions }) => stepsIn(actions)));
  const edible = items.filter(({ actions }) => actions.some(feeds));
  const smells = edible.map((item) => `${capitalised(the(item))} smells like food.`);

  const trail = detailsInSight(turn).find(({ aliases }) =>
    aliases.some(([word]) => word === "scent" || word === "trail"),
  );
  if (trail) smells.unshift(`You find the trail. ${trail.text}`);

  for (const { direction, to } of roomOf(turn).exits) {
    const [character] = charactersIn(turn, to);
    if (character) smells.push(`You smell ${the(character)} ${toward(direction)}.`);
    else if (isDark(turn) && hasSeen(turn, to))
      smells.push(`Fresher air lies ${toward(direction)}.`);
  }
  return turn.say(smells.join(" ") || "You sniff the air. Dust, mostly, and yourself.");
}

/** An ear finds whoever is on the move, two rooms away. */
export function listen(turn: Turn, command: Command): Outcome {
  const { exits } = roomOf(turn);
  const sounds = patrolsAbout(turn).flatMap((who) => {
    const room = whereIs(turn, who);
    turn.effort.count(20 * exits.length);
    const near = exits.find(({ to }) => to === room);
    const way =
      near ?? exits.find(({ to }) => turn.world.rooms[to]?.exits.some((next) => next.to === room));
    if (!way || room === turn.cat.room) return [];
    return `You hear ${the(who)} ${near ? "close by" : "some way off"}, ${toward(way.direction)}.`;
  });
  return sounds.length > 0 ? turn.say(sounds.join(" ")) : antic(turn, command);
}
