import { capitalised, counted } from "../../../text/english.ts";
import { whereIs } from "../model/facts.ts";
import { mark } from "../model/marks.ts";
import { deedOf } from "../model/score.ts";
import { contentsOf, isDark, standingOf } from "../model/sight.ts";
import { one, the, type Thing } from "../model/things.ts";
import { entryOf, has, type Action, type Character, type WorldEvent } from "../world/model.ts";
import { open, unlockWaysInto, waysOpenedBy } from "./doors.ts";
import { fuelLeft, isLit, setLight } from "./light.ts";
import { describeRoom } from "./look.ts";
import { changeMeter, die, wound } from "./meters.ts";
import { arrive } from "./movement.ts";
import { feeds, isPlainSnack } from "../model/own-verbs.ts";
import { call } from "./patrols.ts";
import { changeStanding, letGo, liftFromFloor, pocket, putDown, remove } from "./placement.ts";
import type { Outcome, Turn } from "./turn.ts";

/** What moves the cat or ends its game comes last, in whatever order the line lists it. */
const LAST: WorldEvent["kind"][] = ["teleport", "win", "wound", "die"];

const EVENT_STEPS = 40;

/** Says a verb's message, and makes its events happen. */
export function perform(turn: Turn, thing: Thing, action: Action, seenAs?: string): Outcome {
  const again = turn.scene.done.includes(action.id);
  const refusal = whyNot(turn, thing, action, again);
  if (refusal) return turn.refuse(refusal);

  if (has(action, "score") || has(action, "reveal") || has(action, "receive")) {
    if (!again) turn.scene.done.push(action.id);
  }
  const type = thing.kind === "character" ? "speech" : "narration";
  turn.say(action.message || "Done.", type);
  turn.witness(seenAs ?? `decides to ${action.verbs[0]?.words.join(" ")} ${the(thing)}`);
  if (type === "speech" || action.events.length > 0)
    turn.share(action.message, type, has(action, "win") ? "all" : "here");
  if (action.points > 0 && !again)
    turn.tellOthers(
      `${turn.cat.name} has earned ${counted(action.points, "point")} for you all: ${deedOf(turn.world, action)}.`,
      "all",
    );

  const { room } = turn.cat;
  const wasDark = isDark(turn);
  const deed = new Deed(turn, thing, again);
  if (thing.kind === "item" && isPlainSnack(action))
    changeMeter(turn, "hunger", -thing.item.weight);
  for (const event of inOrder(action.events)) if (!turn.cat.dead) deed.happen(event);

  const stayed = turn.cat.room === room && !turn.cat.dead && !turn.scene.won;
  if (stayed && isDark(turn) !== wasDark) describeRoom(turn);
  return feeds(action) ? "eating" : "valid";
}

function inOrder(events: WorldEvent[]): WorldEvent[] {
  return events.toSorted((a, b) => LAST.indexOf(a.kind) - LAST.indexOf(b.kind));
}

function whyNot(turn: Turn, thing: Thing, action: Action, again: boolean): string | undefined {
  if (again && (has(action, "reveal") || has(action, "receive"))) {
    return `You have had all there is to be had from ${the(thing)}.`;
  }
  const isLocal = (event: WorldEvent) => event.kind === "open" && event.from === undefined;
  const opening = action.events.find(isLocal);
  if (
    opening?.kind === "open" &&
    waysOpenedBy(turn, opening, thing).length === 0 &&
    !has(action, "win")
  ) {
    return `There is nothing here for ${the(thing)} to unlock.`;
  }
  const light = action.events.find((event) => event.kind === "light");
  if (!light || thing.kind !== "item") return undefined;

  const lit = isLit(turn, thing.item);
  if (light.on === lit) return `${capitalised(the(thing))} is ${lit ? "on" : "off"} already.`;
  if (!lit && fuelLeft(turn, thing.item) <= 0) {
    return `${capitalised(the(thing))} has run down, and will not turn on.`;
  }
  return undefined;
}

/** The events of one verb, as they happen to one thing. */
class Deed {
  readonly #turn: Turn;
  readonly #thing: Thing;
  readonly #again: boolean;
  #place: "paws" | "floor";
  #gone = false;

  constructor(turn: Turn, thing: Thing, again: boolean) {
    this.#turn = turn;
    this.#thing = thing;
    this.#again = again;
    this.#place = thing.kind === "item" && thing.held ? "paws" : "floor";
  }

  happen(event: WorldEvent): void {
    const turn = this.#turn;
    const thing = this.#thing;
    turn.effort.count(EVENT_STEPS);

    switch (event.kind) {
      case "score":
        return this.#again ? undefined : score(turn, event.amount);
      case "wound":
        if (event.amount > 0) return wound(turn, event.amount, "That hurt.");
        return changeMeter(turn, "damage", event.amount);
      case "hunger":
        return changeMeter(turn, "hunger", event.amount);
      case "meal":
        return changeMeter(turn, "hunger", -turn.cat.hunger);
      case "die":
        return die(turn, "That was the last thing that you did.");
      case "win":
        return win(turn);
      case "drop":
        return this.#drop();
      case "disappear":
        return this.#disappear();
      case "transform":
        this.#disappear();
        return this.#place === "paws" ? pocket(turn, event.item) : putDown(turn, event.item);
      case "reveal":
        // The scene takes a copy of all that the room holds.
        turn.effort.count(40 * contentsOf(turn, event.room ?? turn.cat.room).length);
        return putDown(turn, event.item, event.room);
      case "receive":
        return receive(turn, event.item);
      case "needs":
        return;
      case "uses":
        return remove(turn, event.item);
      case "teleport":
        return arrive(turn, event.room ?? elsewhere(turn));
      case "unlock":
        return unlockWaysInto(turn, event.room);
      case "open":
        return open(turn, waysOpenedBy(turn, event, thing));
      case "mark":
        return mark((turn.scene.marks ??= []), event.mark);
      case "call":
        return call(
          turn,
          entryOf(turn.world.characters, event.character),
          event.room ?? turn.cat.room,
        );
      case "banish":
        return banish(turn, entryOf(turn.world.characters, event.character));
      case "light":
        if (thing.kind === "item") setLight(turn, thing.item, event.on ?? !isLit(turn, thing.item));
    }
  }

  #drop(): void {
    const thing = this.#thing;
    if (thing.kind === "item" && this.#place === "paws" && !this.#gone) {
      letGo(this.#turn, thing.item.id);
      putDown(this.#turn, thing.item.id);
    }
    this.#place = "floor";
  }

  #disappear(): void {
    const thing = this.#thing;
    if (this.#gone) return;
    this.#gone = true;

    if (thing.kind === "character") banish(this.#turn, thing.character);
    else if (thing.kind === "item" && this.#place === "paws") letGo(this.#turn, thing.item.id);
    else if (thing.kind === "item") liftFromFloor(this.#turn, thing.item.id);
  }
}

function score(turn: Turn, points: number): void {
  const text = `${points < 0 ? "−" : "+"}${counted(Math.abs(points), "point")}`;
  turn.say(text, "score");
}

function win(turn: Turn): void {
  const { scene, cat } = turn;
  scene.won = true;
  turn.announce(
    scene.cats.length > 1 ? `${cat.name} has won it for all of you.` : "You have won.",
    "result",
  );
}

function elsewhere({ world, cat, table }: Turn): number {
  const { length } = world.rooms;
  return length === 1 ? cat.room : (cat.room + table.dice.roll(length - 1)) % length;
}

export function receive(turn: Turn, item: number): void {
  pocket(turn, item);
  turn.say(`You now have ${one(entryOf(turn.world.items, item))}.`, "success");
}

/** It leaves the story, and leaves behind whatever it stole. */
export function banish(turn: Turn, character: Character): void {
  const { loot } = standingOf(turn, character);
  changeStanding(turn, character, { gone: true, loot: undefined });
  if (loot === undefined) return;

  const place = whereIs(turn, character);
  const room = turn.world.rooms[place] ? place : turn.cat.room;
  putDown(turn, loot, room);
  turn.say(`${capitalised(the(character))} leaves ${the(entryOf(turn.world.items, loot))} behind.`);
}
