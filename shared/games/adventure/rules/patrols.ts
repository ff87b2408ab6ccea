import { capitalised } from "../../../text/english.ts";
import { CHASER_BITE, HEAD_START, PATROL } from "../content/numbers.ts";
import { toward } from "../language/directions.ts";
import { whereIs } from "../model/facts.ts";
import { contentsOf, hasPower, patrolsAbout, roomOf, standingOf } from "../model/sight.ts";
import type { Standing } from "../model/state.ts";
import { the } from "../model/things.ts";
import { entryOf, type Character, type Exit, type RoomId } from "../world/model.ts";
import { describeRoom } from "./look.ts";
import { killedBy, wound } from "./meters.ts";
import { changeStanding, liftFromFloor, putDown } from "./placement.ts";
import type { Turn } from "./turn.ts";

const PATROL_STEPS = 150;
const AT_EASE: Standing = { chasing: undefined, busy: undefined, lingers: undefined };

export const chases = ({ kind, patrol }: Character): boolean =>
  patrol !== undefined && (kind === "chaser" || kind === "killer");

/**
 * After each valid command every patrol has a go. It does nothing to any cat but the one that acted, so a
 * player who stops to think is safe.
 */
export function patrolsMove(turn: Turn, arrived: boolean): void {
  for (const who of patrolsAbout(turn)) {
    if (turn.cat.dead) return;
    turn.effort.count(PATROL_STEPS);
    new Round(turn, who).play(arrived);
  }
}

export function call(turn: Turn, who: Character, room: RoomId): void {
  if (!who.patrol || standingOf(turn, who).gone) return;
  changeStanding(turn, who, { ...AT_EASE, at: room, busy: PATROL.called });
}

/** A cat that picks a fight with a chaser is caught, whatever it smells of. */
export function caughtBy(turn: Turn, who: Character): void {
  if (who.kind === "killer") return killedBy(turn, who);
  const { cat, world } = turn;
  const { room, cameFrom } = cat;
  changeStanding(turn, who, { ...AT_EASE, at: room, busy: 1 });
  turn.alarm = "seen";
  turn.witness(`is caught by ${the(who)}`);
  wound(
    turn,
    who.fighter?.damage ?? CHASER_BITE,
    who.message ?? `${capitalised(the(who))} catches you, and you tear yourself free.`,
  );

  const back = entryOf(world.rooms, room).exits.find(({ to, lock }) => to === cameFrom && !lock);
  if (cat.dead || !back) return;
  turn.say(`You bolt ${back.direction}.`);
  Object.assign(cat, { room: back.to, cameFrom: room, hidden: undefined });
  describeRoom(turn);
}

/** One patrol's go. */
class Round {
  readonly #turn: Turn;
  readonly #who: Character;
  readonly #name: string;

  constructor(turn: Turn, who: Character) {
    this.#turn = turn;
    this.#who = who;
    this.#name = capitalised(the(who));
  }

  get #room(): RoomId {
    return whereIs(this.#turn, this.#who);
  }

  get #isHere(): boolean {
    return this.#room === this.#turn.cat.room;
  }

  #change(change: Standing): void {
    changeStanding(this.#turn, this.#who, change);
  }

  play(arrived: boolean): void {
    const { scene, seat } = this.#turn;
    const { busy, lingers, chasing } = standingOf(this.#turn, this.#who);
    if (busy) return this.#keepBusy(busy - 1);
    if (this.#takesLure(chasing === undefined)) return;
    if (chasing?.seat === seat) return this.#chase(chasing.rooms);
    if (chasing && !scene.cats[chasing.seat]?.dead) return this.#beHeard();
    const wasHere = this.#isHere;
    if (this.#notices(arrived)) return;

    if (lingers) this.#change({ lingers: lingers - 1 || undefined });
    else this.#advance(arrived);
    if (!this.#notices(!wasHere)) this.#beHeard();
  }

  #keepBusy(left: number): void {
    this.#change({ busy: left || undefined });
    if (left === 1 && this.#isHere) this.#turn.say(`${this.#name} has nearly finished.`, "hint");
  }

  /** Only one that a cat has moved. It smells one next door too, unless it has a cat to think about. */
  #takesLure(farAfield: boolean): boolean {
    const turn = this.#turn;
    const { lures: all = [], lured } = this.#who.patrol ?? {};
    turn.effort.count((all.length * turn.scene.held.length) / 10);
    const lures = all.filter((item) => turn.scene.held.includes(item));
    if (lures.length === 0) return false;

    const from = this.#room;
    for (const room of [from, ...(farAfield ? this.#ways().map(({ to }) => to) : [])]) {
      turn.effort.count(lures.length * contentsOf(turn, room).length);
      const lure = lures.find((item) => contentsOf(turn, room).includes(item));
      if (lure === undefined) continue;

      liftFromFloor(turn, lure, room);
      this.#change({ ...AT_EASE, at: room, busy: PATROL.lured });
      const item = the(entryOf(turn.world.items, lure));
      const isNear = turn.cat.room === from || turn.cat.room === room || this.#wayTo(room);
      if (isNear)
        turn.say(
          `${this.#name} goes for ${item}. ${lured ?? "That will take a while."}`,
          "success",
        );
      return true;
    }
    return false;
  }

  /** The ways that it can go from where it is. */
  #ways(): Exit[] {
    const { world, scene } = this.#turn;
    return entryOf(world.rooms, this.#room).exits.filter(({ id, to, lock }) => {
      const { high, safe } = entryOf(world.rooms, to);
      return !high && !safe && (!lock || (!lock.leap && scene.unlocked.includes(id)));
    });
  }

  /** The cat's way to a room next to it. */
  #wayTo(room: RoomId): Exit | undefined {
    return roomOf(this.#turn).exits.find(({ to }) => to === room);
  }

  #chase(rooms: number): void {
    const turn = this.#turn;
    const { cat, seat } = turn;
    if (this.#isHere && !cat.hidden) return caughtBy(turn, this.#who);
    if (this.#isHere) {
      this.#change({ ...AT_EASE, at: cat.room });
      turn.say(
        `${this.#name} shoves a nose in after you, and can get no more in than that.`,
        "success",
      );
      return;
    }
    if (!this.#ways().some(({ to }) => to === cat.room)) {
      this.#change({ ...AT_EASE, at: this.#room, lingers: PATROL.lingers });
      turn.say(`${this.#name} cannot follow you here, and stays a while to say so.`, "success");
      return;
    }
    if (rooms >= HEAD_START) return caughtBy(turn, this.#who);

    this.#change({ at: cat.room, chasing: { seat, rooms: rooms + 1 } });
    turn.alarm = "seen";
    const gap =
      rooms + 1 < HEAD_START
        ? "is right behind you"
        : "is at your tail. You cannot run any further: hide, or climb";
    turn.say(`${this.#name} ${gap}.`, "failure");
  }

  /** `meeting` is whether the two have only now come together. */
  #notices(meeting: boolean): boolean {
    const turn = this.#turn;
    const { cat, seat } = turn;
    const { high, safe } = roomOf(turn);
    if (!chases(this.#who) || !this.#isHere || cat.hidden || high || safe) return false;
    if (hasPower(turn, "scent")) {
      if (meeting)
        turn.say(
          `${this.#name} sniffs your way, finds no cat there, and looks elsewhere.`,
          "success",
        );
      return false;
    }
    this.#change({ ...AT_EASE, at: cat.room, chasing: { seat, rooms: 0 } });
    turn.alarm = "seen";
    turn.mind.it = this.#who.name;
    turn.say(
      `${this.#who.patrol?.spotted ?? `${this.#name} has seen you!`} Run, hide or climb.`,
      "failure",
    );
    turn.witness(`has been seen by ${the(this.#who)}`);
    return true;
  }

  /** It never walks in on a cat that has only just come, so it is always heard first. */
  #advance(arrived: boolean): void {
    const turn = this.#turn;
    const from = this.#room;
    const { step, room } = this.#next();
    if (arrived && room === turn.cat.room && from !== room) return;

    this.#change({ ...AT_EASE, step, at: undefined });
    if (from !== room && room === turn.cat.room) {
      const way = this.#wayTo(from);
      turn.say(`${this.#name} arrives${way ? ` ${comingFrom(way.direction)}` : ""}.`);
    } else if (from !== room && from === turn.cat.room) {
      turn.say(`${this.#name} goes ${this.#wayTo(room)?.direction ?? "away"}.`);
    }
    this.#leaveLoot();
  }

  /** Off its route, it goes back to where it left off. */
  #next(): { step: number; room: RoomId } {
    const { route = [], pace = 1 } = this.#who.patrol ?? {};
    const { step: now = 0, at } = standingOf(this.#turn, this.#who);
    const stop = Math.floor(now / pace);
    const rejoined = at === undefined || route[stop] === at ? stop : route.indexOf(at);
    const step =
      rejoined < 0
        ? now
        : ((rejoined === stop ? now : rejoined * pace) + 1) % (route.length * pace);
    return { step, room: entryOf(route, Math.floor(step / pace)) };
  }

  #leaveLoot(): void {
    const turn = this.#turn;
    const { loot } = standingOf(turn, this.#who);
    if (loot === undefined || this.#room !== this.#who.patrol?.hoard) return;
    putDown(turn, loot, this.#room);
    this.#change({ loot: undefined });
    if (this.#isHere) turn.say(`${this.#name} puts down ${the(entryOf(turn.world.items, loot))}.`);
  }

  #beHeard(): void {
    const turn = this.#turn;
    const way = this.#isHere ? undefined : this.#wayTo(this.#room);
    if (!way) return;

    const { chasing, lingers } = standingOf(turn, this.#who);
    const coming = !chasing && !lingers && this.#next().room === turn.cat.room;
    if (!coming && !chases(this.#who)) return;
    const sound = this.#who.patrol?.heard ?? `You hear ${the(this.#who)}`;
    turn.say(`${sound} ${toward(way.direction)}${coming ? ", and coming this way" : ""}.`, "hint");
    if (chases(this.#who) && !hasPower(turn, "scent")) turn.alarm ??= "heard";
  }
}

const comingFrom = (direction: string): string =>
  `from ${toward(direction).replace(/^(to|by way of) /, "")}`;
