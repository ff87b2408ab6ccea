import { listed } from "../../../text/english.ts";
import type { Intent } from "../language/grammar.ts";
import { hasSeen } from "../model/sight.ts";
import type { Cat } from "../model/state.ts";
import { catThing } from "../model/things.ts";
import { bestNamed } from "../parser/nouns.ts";
import { wayToFriend } from "../parser/places.ts";
import { entryOf } from "../world/model.ts";
import type { Outcome, Turn } from "./turn.ts";

type Gesture = [seen: string, told: string];

const WASH: Gesture = ["washes WHO's ears", "You wash WHO's ears, whether they need it or not."];
const TUSSLE: Gesture = [
  "pounces on WHO",
  "You pounce on WHO. You roll over twice together, and then both pretend that nothing happened.",
];

/** What one cat does to another: what the room sees, and what the cat is told. */
const GESTURES: Partial<Record<Intent, Gesture>> = {
  lick: WASH,
  groom: WASH,
  fight: TUSSLE,
  scratch: TUSSLE,
  play: TUSSLE,
  knock: TUSSLE,
  nuzzle: [
    "bumps heads with WHO",
    "You bump heads with WHO. It makes a small, hollow, friendly sound.",
  ],
  touch: ["puts a paw on WHO", "You put a paw on WHO's head, and leave it there."],
  sniff: ["sniffs WHO", "You sniff WHO, and learn about the whole evening."],
  hiss: ["hisses at WHO", "You hiss at WHO. It is nothing personal, and it is entirely personal."],
  climb: [
    "tries standing on WHO",
    "You get up on WHO's back. WHO turns out to be mostly fur, and pours out from under you.",
  ],
  follow: ["sticks close to WHO", 'You stick close. If WHO moves on, "follow WHO" catches up.'],
  purr: ["purrs at WHO", "You purr at WHO until the two of you are in step."],
};

/** Gives nothing for a verb that means nothing special between cats. */
export function gestureAt(turn: Turn, { name }: Cat, intent: Intent): Outcome | undefined {
  const [seen, told] = GESTURES[intent]?.map((line) => line.replaceAll("WHO", () => name)) ?? [];
  if (!seen || !told) return undefined;
  turn.witness(seen);
  return turn.say(told);
}

/** A meow carries to every room. No words go with it, since only chat can be muted or turned off. */
export function call(turn: Turn, friends: Cat[]): Outcome {
  const living = friends.filter(({ dead }) => !dead);
  if (living.length === 0) return turn.say("You call, and nobody is left to answer.");

  const { name, room } = turn.cat;
  const whom = listed(living.map((friend) => friend.name));
  const place = entryOf(turn.world.rooms, room).name;
  turn.witness(`meows at ${whom}, and means something by it`);
  turn.tellOthers(
    `${name} is calling for ${whom} from ${place}. You could follow ${name}.`,
    "afar",
  );
  const isNear = living.every((friend) => friend.room === room);
  const manner = isNear ? "with great meaning" : "in a voice that goes through walls";
  return turn.say(`You meow for ${whom}, ${manner}.`, "narration", "meow");
}

export function sendWord(turn: Turn, friends: Cat[]): Outcome {
  call(turn, friends);
  return turn.say("A meow is all that was heard. To send words, use the party's chat.", "hint");
}

export function curlUpWith(turn: Turn, { name }: Cat): void {
  turn.witness(`curls up against ${name}`);
  turn.say(`You fit yourself round ${name}, who is warm.`);
}

/** Where the other cat with this name is, if there is one. */
export function whereFriendIs(turn: Turn, words: string[]): string | undefined {
  const others = turn.scene.cats.filter((cat) => cat !== turn.cat).map(catThing);
  const [friend] = bestNamed(words, others, turn.effort);
  return friend?.kind === "cat" ? whereaboutsOf(turn, friend.cat) : undefined;
}

export function whereaboutsOf(turn: Turn, friend: Cat): string {
  const { name, room, dead } = friend;
  if (dead) return `${name} has run out of lives.`;
  if (room === turn.cat.room) return `${name} is right here.`;
  const place = hasSeen(turn, room)
    ? `in ${entryOf(turn.world.rooms, room).name}`
    : "somewhere that you have not been";
  const [first] = wayToFriend(turn, friend, turn.effort) ?? [];
  const trail = first ? ` The scent leads ${first.direction}, and you could follow ${name}.` : "";
  return `${name} is ${place}.${trail}`;
}
