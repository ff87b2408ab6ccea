import type { Seat, Viewer } from "../../../engine/game.ts";
import { RationedTable } from "../../../engine/ration.ts";
import type { NewEvent, Table } from "../../../engine/table.ts";
import type { EventType } from "../../../protocol/event-types.ts";
import { LINE_RATION } from "../content/limits.ts";
import { Effort } from "../model/effort.ts";
import { noteTopics } from "../parser/lexicon.ts";
import { Scope } from "../parser/scope.ts";
import { isSolo, type AdventureState, type Cat, type Mind, type Scene } from "../model/state.ts";
import { entryOf, type RoomId, type World } from "../world/model.ts";

/** What a command came to. Time passes for the last three: a cat that keeps "still" stays hidden. */
export type Outcome = "refused" | "free" | "valid" | "eating" | "still";

/** One cat's go: its place in the world, and the ways to tell it and others what happens. */
export class Turn {
  readonly world: World;
  readonly state: AdventureState;
  readonly seat: Seat;
  /** What is told here only this cat hears. A lone cat's story is open to spectators. */
  readonly table: Table;
  readonly effort = new Effort();
  /** For the command in hand. */
  scope = new Scope(this, this.effort);
  /** A chaser has been heard, which ends a walk, or has seen the cat, which ends the line. */
  alarm?: "heard" | "seen";
  readonly #everyone: RationedTable;
  readonly #unrationed: Table;

  constructor(world: World, state: AdventureState, seat: Seat, table: Table) {
    this.world = world;
    this.state = state;
    this.seat = seat;
    this.#unrationed = table;
    this.#everyone = new RationedTable(table, LINE_RATION);
    const { dice, vary, cite, silent } = this.#everyone;
    const tell = (told: string | NewEvent) => this.#everyone.tell(told, this.#audience);
    this.table = { dice, vary, cite, silent, tell };
  }

  get #audience(): Viewer[] | undefined {
    return isSolo(this.scene) ? undefined : [this.seat];
  }

  /** Whether this line has done or told all that one line may. */
  get isSpent(): boolean {
    return this.effort.isSpent || this.#everyone.overran;
  }

  get scene(): Scene {
    return this.state.scene;
  }

  get cat(): Cat {
    return entryOf(this.scene.cats, this.seat);
  }

  get mind(): Mind {
    return entryOf(this.state.minds, this.seat);
  }

  /** What was heard before a step is no reason to stop after it. */
  calmDown(): void {
    if (this.alarm === "heard") this.alarm = undefined;
  }

  say(text: string, type: EventType = "narration", effect?: string): "free" {
    if (text) this.table.tell({ type, text, ...(effect && { effect }) });
    if (type !== "refusal" && !this.table.silent && !this.isSpent)
      noteTopics(this.world, this.mind, text);
    return "free";
  }

  refuse(text: string): "refused" {
    this.say(text, "refusal");
    return "refused";
  }

  /** A short line that is told however much has been told already. */
  insist(text: string, type: EventType): void {
    this.#unrationed.tell({ type, text }, this.#audience);
  }

  /** Tells the other cats in a room, and those who only watch, what this one does. */
  witness(deed: string, room: RoomId = this.cat.room): void {
    if (isSolo(this.scene)) return;
    const others = [...this.scene.cats.entries()].filter(
      ([seat, cat]) => seat !== this.seat && (cat.dead ?? cat.room === room),
    );
    const audience: Viewer[] = [...others.map(([seat]) => seat), "spectator"];
    const text = `${this.cat.name} ${deed}.`;
    this.#everyone.tell({ type: "party", text, seat: this.seat }, audience);
  }

  /** Tells all the other cats, or the living ones who are too far away to witness anything. */
  tellOthers(text: string, whom: "afar" | "all"): void {
    const others = [...this.scene.cats.entries()].flatMap(([seat, { room, dead }]) =>
      (whom === "all" ? seat !== this.seat : !dead && room !== this.cat.room) ? seat : [],
    );
    if (others.length > 0) this.#everyone.tell({ type: "party", text, seat: this.seat }, others);
  }

  /** Lets the other cats here, or all of them, read what this one has been told. */
  share(text: string, type: EventType, whom: "here" | "all" = "here"): void {
    const others = [...this.scene.cats.entries()].flatMap(([seat, { room }]) =>
      seat !== this.seat && (whom === "all" || room === this.cat.room) ? seat : [],
    );
    if (!text || others.length === 0) return;
    const { seat, cat } = this;
    const audience: Viewer[] = [...others, "spectator"];
    // Its "you" is this cat, and not the reader.
    if (/\byour?\b/i.test(text))
      this.#everyone.tell({ type: "party", text: `As ${cat.name} sees it:`, seat }, audience);
    this.#everyone.tell({ type, text, seat }, audience);
  }

  announce(text: string, type: EventType): void {
    this.#unrationed.tell({ type, text, seat: this.seat });
  }
}
