import { applyPatch, isRecord, type Patch } from "../protocol/patch.ts";
import { diff } from "./diff.ts";
import type { Game } from "./game.ts";
import { hears, type Told, type Viewer } from "./table.ts";

/** For each viewer, the changes to their view that no event has carried yet. */
export type Owed = Partial<Record<Viewer, Patch>>;

/**
 * What one move may spend on giving each event its own patch, in characters of JSON: the patches made, and the
 * views compared. Past either, all further changes go on the move's last event.
 */
const BUDGET = { patches: 48_000, views: 400_000 };
/** Most moves end before so many views are compared, and never pay for measuring one. */
const UNMEASURED_VIEWS = 6;

/** Gives each event of one move what it changed in the view of each who hears it. */
export class PatchMaker<State> {
  readonly #game: Game<State>;
  readonly #viewers: Viewer[];
  /** What each of the viewers had been shown as of their last event. Viewers who saw the same share one object. */
  readonly #shown: object[];
  /** For a game with `ownView`, the part that is each viewer's own. `#shown` then has the common part. */
  readonly #own: (object | undefined)[];
  #owed: Owed | undefined;
  readonly #spent = { patches: 0, views: 0, viewCount: 0, viewSize: 0 };

  constructor(game: Game<State>, viewers: Viewer[], before: State | undefined, owed?: Owed) {
    this.#game = game;
    this.#viewers = viewers;
    this.#owed = owed;
    const viewOf = before === undefined ? () => NOTHING : this.#viewsOf(before);
    this.#shown = viewers.map(viewOf);
    this.#own = viewers.map((viewer) =>
      before === undefined ? NOTHING : this.#ownOf(before, viewer),
    );
  }

  /** An event has just been told, and the state is as the rule has left it so far. */
  onTell(state: State, told: Told): void {
    if (this.#spent.patches > BUDGET.patches || this.#spent.views > BUDGET.views) return;
    try {
      if (this.#isSameForAll(state, told)) this.#patchForAll(state, told);
      else this.#noteChanges(state, told);
    } catch {
      // A rule may tell something while its state is half-changed. A later event then carries the change.
      return;
    }
    this.#owed = deliver(this.#owed, [told], this.#viewers);
  }

  /** The move is over. What is left goes on the first of `told` that each viewer hears, or else is owed. */
  finish(state: State, told: Told[]): Owed | undefined {
    this.#noteChanges(state);
    return deliver(this.#owed, told, this.#viewers);
  }

  #isSameForAll(state: State, { audience }: Told): boolean {
    if (audience || this.#owed || this.#game.ownView || !this.#game.sameViewForAll?.(state))
      return false;
    return this.#shown.every((view) => view === this.#shown[0]);
  }

  /** The usual case, and a quicker one: one patch serves everyone. */
  #patchForAll(state: State, { event }: Told): void {
    const old = this.#shown[0] ?? NOTHING;
    const patch = this.#compare(old, this.#game.view(state, "spectator"));
    if (!patch) return;
    event.patch = patch;
    this.#shown.fill(patched(old, patch));
  }

  #noteChanges(state: State, told?: Told): void {
    const viewOf = this.#viewsOf(state);
    let last: { old: object; now: object; patch?: Patch; next: object } | undefined;

    for (const [index, viewer] of this.#viewers.entries()) {
      if (told && !hears(viewer, told)) continue;
      const [old = NOTHING, now] = [this.#shown[index], viewOf(viewer)];
      if (last?.old !== old || last.now !== now) {
        const patch = this.#compare(old, now);
        // `now` may be part of the state, which is still changing, so it is not what is kept.
        const next = last?.now === now ? last.next : patch ? patched(old, patch) : old;
        last = { old, now, patch, next };
      }
      this.#shown[index] = last.next;
      const patch = join(last.patch, this.#ownChange(state, viewer, index));
      if (patch) this.#owed = { ...this.#owed, [viewer]: join(this.#owed?.[viewer], patch) };
    }
  }

  #ownChange(state: State, viewer: Viewer, index: number): Patch | undefined {
    const [old = NOTHING, now] = [this.#own[index], this.#ownOf(state, viewer)];
    const patch = now && diff(old, now);
    if (patch) this.#own[index] = patched(old, patch);
    return patch;
  }

  #ownOf(state: State, viewer: Viewer): object | undefined {
    return viewer === "spectator" ? undefined : this.#game.ownView?.(state, viewer);
  }

  #compare(old: object, now: object): Patch | undefined {
    const spent = this.#spent;
    const patch = diff(old, now);
    const size = patch ? JSON.stringify(patch).length : 0;
    spent.patches += size;
    if (++spent.viewCount > UNMEASURED_VIEWS) {
      spent.viewSize = Math.max(spent.viewSize || JSON.stringify(now).length, size);
      spent.views += spent.viewSize;
    }
    return patch;
  }

  #viewsOf(state: State): (viewer: Viewer) => object {
    const game = this.#game;
    if (!game.ownView && !game.sameViewForAll?.(state)) return (viewer) => game.view(state, viewer);
    const view = game.view(state, "spectator");
    return () => view;
  }
}

const NOTHING = {};

const patched = (view: object, patch: Patch): Patch =>
  applyPatch(isRecord(view) ? view : {}, patch);

/** Adds what each viewer is owed to the first of these events that they hear. Returns what is still owed. */
export function deliver(owed: Owed | undefined, told: Told[], viewers: Viewer[]): Owed | undefined {
  let left = owed;
  for (const one of told) {
    const paying = left;
    if (!paying) break;
    const hearers = viewers.filter((viewer) => hears(viewer, one));
    if (!hearers.some((viewer) => paying[viewer])) continue;

    setPatches(one, hearers, (viewer) => join(patchFor(viewer, one), paying[viewer]));
    left = undefined;
    for (const viewer of viewers) {
      if (paying[viewer] && !hearers.includes(viewer)) (left ??= {})[viewer] = paying[viewer];
    }
  }
  return left;
}

function patchFor(viewer: Viewer, { event, patches }: Told): Patch | undefined {
  const own = patches?.[viewer];
  return own === undefined ? event.patch : (own ?? undefined);
}

/** The last hearer's patch goes in the event, and only those that differ from it are stored apart. */
function setPatches(told: Told, hearers: Viewer[], patchOf: (viewer: Viewer) => Patch | undefined) {
  const patches = hearers.map(patchOf);
  const usual = patches.at(-1);
  if (usual) told.event.patch = usual;
  if (told.patches) delete told.patches;

  for (const [index, viewer] of hearers.entries()) {
    const patch = patches[index];
    if (patch !== usual && JSON.stringify(patch) !== JSON.stringify(usual))
      (told.patches ??= {})[viewer] = patch ?? null;
  }
}

function join(first: Patch | undefined, second: Patch | undefined): Patch | undefined {
  return first && second ? applyPatch(first, second) : (first ?? second);
}
