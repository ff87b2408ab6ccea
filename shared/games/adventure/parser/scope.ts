import type { Effort } from "../model/effort.ts";
import type { Mind, Standpoint } from "../model/state.ts";
import { thingsInReach, type Thing } from "../model/things.ts";
import { NameIndex } from "./nouns.ts";
import { placesKnown, type Places } from "./places.ts";
import { Scenery } from "./scenery.ts";

/** All that the parser is given. */
export type ParseContext = Standpoint & { mind: Mind; effort: Effort; scope: Scope };

/** What the words of one command can stand for. Each part is gathered when it is first needed, and once. */
export class Scope {
  readonly #at: Standpoint;
  readonly #effort: Effort;
  #reach?: Thing[];
  #names?: NameIndex<Thing>;
  #words?: Set<string>;
  #scenery?: Scenery;
  #places?: Places;

  constructor(at: Standpoint, effort: Effort) {
    this.#at = at;
    this.#effort = effort;
  }

  get reach(): Thing[] {
    return (this.#reach ??= thingsInReach(this.#at));
  }

  /** Every word in a name of something in reach. */
  get words(): Set<string> {
    if (this.#words) return this.#words;
    const words = new Set<string>();
    for (const { aliases } of this.reach) {
      for (const alias of aliases) {
        this.#effort.spend(alias.length);
        for (const word of alias) words.add(word);
      }
    }
    return (this.#words = words);
  }

  get places(): Places {
    return (this.#places ??= placesKnown(this.#at, this.#effort));
  }

  named(words: string[]): Thing[] {
    if (words.length === 0) return [];
    return (this.#names ??= new NameIndex(this.reach, this.#effort)).best(words);
  }

  mentioned(words: string[]): Thing | undefined {
    if (words.length === 0) return undefined;
    return (this.#scenery ??= new Scenery(this.#at, this.#effort)).find(words);
  }
}
