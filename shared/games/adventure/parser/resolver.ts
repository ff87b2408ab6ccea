import {
  ALL,
  ASKED,
  BODY,
  EVERYWHERE,
  EXCEPT,
  FROM_THE_PAWS,
  OF_PLACES,
  POINTING,
  PRONOUNS,
  TRAILING,
  VAGUE,
} from "../language/noun-words.ts";
import { sumBy } from "../../../engine/numbers.ts";
import { listed } from "../../../text/english.ts";
import { companions, isDark, itemsOf } from "../model/sight.ts";
import { actionsFor, stepsIn } from "../model/own-verbs.ts";
import { actionsOf, isAlive, the, type Thing } from "../model/things.ts";
import { isTrouble, suggest, type Trouble } from "./command.ts";
import { absentFriend } from "./friends.ts";
import { isFitting } from "./likely-things.ts";
import { PREPOSITIONS } from "../language/grammar.ts";
import { lexiconOf, likelyWords } from "./lexicon.ts";
import type { Reading } from "../language/patterns.ts";
import { bestNamed, isCalled } from "./nouns.ts";
import { isSameNoun } from "../language/plurals.ts";
import type { ParseContext } from "./scope.ts";
import { splitAt, wordsOf } from "../language/tokens.ts";
import { productsOf } from "../world/model.ts";

interface Objects {
  things: Thing[];
  other?: Thing;
}

/** The most things that a "which do you mean?" question lists. */
const MOST_OPTIONS = 24;

/** Finds the things that the words in a reading's slot stand for. */
export class Resolver {
  readonly #at: ParseContext;
  readonly #reading: Reading;
  readonly #sentence: string[];
  readonly #reach: Thing[];
  readonly #fitting = new Map<Thing, boolean>();
  readonly skipped: string[] = [];

  constructor(at: ParseContext, reading: Reading, sentence: string[]) {
    this.#at = at;
    this.#reading = reading;
    this.#sentence = sentence;
    this.#reach = at.scope.reach;
  }

  objects(): Objects | Trouble {
    const { rest, intent } = this.#reading;
    const start = rest.findIndex((word) => !PREPOSITIONS.has(word));
    if (start < 0) return this.#implied();

    // A name may itself hold a preposition, so the whole is tried before it is cut at one.
    const words = rest.slice(start);
    if (this.#named(words).length > 0) return this.#pair(words, []);

    const cut = words.findIndex(
      (word, at) => PREPOSITIONS.has(word) && word !== "of" && !EXCEPT.has(words[at - 1] ?? ""),
    );
    const gift =
      intent === "give" &&
      cut > 0 &&
      words[cut] !== "to" &&
      this.#recipientFirst(words.slice(0, cut));
    if (gift) return gift;
    if (cut > 0) return this.#pair(words.slice(0, cut), words.slice(cut));
    return (intent === "give" && this.#recipientFirst(words)) || this.#pair(words, []);
  }

  #pair(first: string[], tail: string[]): Objects | Trouble {
    const start = tail.findIndex((word) => !PREPOSITIONS.has(word));
    const isAll = ALL.has(first[0] ?? "") && this.#named(first).length === 0;
    if (isAll && start > 0 && this.#reading.intent === "take")
      return this.#allFrom(first, tail.slice(start));

    const things = this.#list(first);
    if (isTrouble(things)) return things;
    if (start < 0) return { things };

    const other = this.#single(tail.slice(start), "other");
    if (!isTrouble(other)) return { things, other };
    // In "knock the vase off the shelf", the shelf does not matter.
    const matters =
      tail[0] !== "for" && ["give", "put", "use", "unlock", "open"].includes(this.#reading.intent);
    return matters ? other : { things };
  }

  /** Nothing is inside anything, so "all from the box" is what came out of it, or is described as by it. */
  #allFrom(all: string[], words: string[]): Objects | Trouble {
    const cut = words.findIndex((word) => EXCEPT.has(word));
    const [place, spared] = cut < 0 ? [words, []] : [words.slice(0, cut), words.slice(cut)];
    const things = this.#all([...all, ...spared]);
    if (EVERYWHERE.has(place.join(" "))) return isTrouble(things) ? things : { things };

    const source = this.#single(place, "other");
    if (isTrouble(source)) return source;
    const products = actionsOf(source).flatMap(productsOf);
    const isFrom = (thing: Thing) => {
      if (thing.kind !== "item" || thing.name === source.name) return false;
      const { id, description } = thing.item;
      this.#at.effort.spend(products.length + description.length);
      const isUnmoved = !this.#at.scene.held.includes(id);
      return (
        isUnmoved && (products.includes(id) || wordsOf(description).includes(place.at(-1) ?? ""))
      );
    };
    const found = isTrouble(things) ? [] : things.filter(isFrom);
    return found.length > 0
      ? { things: found }
      : { trouble: `There is nothing to take from ${the(source)}.` };
  }

  /** "give dog bone" */
  #recipientFirst(words: string[]): Objects | Trouble | undefined {
    for (let cut = words.length - 1; cut > 0; cut--) {
      const [other, rival] = this.#named(this.#telling(words.slice(0, cut))).filter(isAlive);
      if (this.#named(words.slice(cut - 1, cut)).length === 0) continue;
      if (!other) continue;
      const doubt =
        rival && PRONOUNS.has(words[0] ?? "") && this.#single(words.slice(0, cut), "other");
      if (doubt && isTrouble(doubt)) return doubt;
      const things = this.#list(words.slice(cut));
      return isTrouble(things) ? things : { things, other };
    }
    return undefined;
  }

  #list(words: string[]): Thing[] | Trouble {
    if (words.every((word) => VAGUE.has(word))) return this.#ask();
    if (PRONOUNS.has(words[0] ?? "") && words[1] === "all") return this.#all(words.slice(1));
    if (ALL.has(words[0] ?? "") && this.#named(words).length === 0) return this.#all(words);

    const phrases = this.#named(words).length > 0 ? [words] : splitAt(words, (w) => w === "and");
    const things = new Set<Thing>();
    for (const phrase of phrases.filter(({ length }) => length > 0)) {
      const plural = this.#plural(phrase);
      const found = plural.length > 1 ? plural : this.#single(phrase, "first");
      if (isTrouble(found)) return found;
      for (const thing of [found].flat()) things.add(thing);
    }
    return things.size > 0 ? [...things] : this.#ask();
  }

  /** "keys" is every key. */
  #plural(words: string[]): Thing[] {
    const last = words.at(-1) ?? "";
    if (!last.endsWith("s")) return [];
    const things = this.#named(words).filter((thing) => this.#fits(thing));
    this.#at.effort.spend(sumBy(things, ({ aliases }) => aliases.length));
    return things.some(({ aliases }) => aliases.some((alias) => alias.includes(last)))
      ? []
      : things;
  }

  #all(words: string[]): Thing[] | Trouble {
    const [kind = [], ...others] = splitAt(words.slice(1), (word) => EXCEPT.has(word));
    const spared = others.flat().filter((word) => word !== "for" && word !== "from");
    const exceptions = splitAt(spared, (word) => word === "and").filter(({ length }) => length > 0);
    const unknown = exceptions.find((phrase) => this.#named(phrase).length === 0);
    if (unknown) return this.#missing(unknown);

    const left = new Set([...new Set(exceptions.map((phrase) => this.#named(phrase)))].flat());
    const sort = kind.filter((word) => !ALL.has(word) && !PRONOUNS.has(word) && word !== "of");
    const things = (sort.length > 0 ? this.#named(sort) : this.#reach).filter(
      (thing) => this.#fits(thing) && !left.has(thing),
    );
    if (things.length > 0) return things;
    const { intent, verb } = this.#reading;
    const nothing = FROM_THE_PAWS.has(intent) ? "You have nothing" : "There is nothing here";
    return { trouble: `${nothing} to ${verb.join(" ")}.` };
  }

  /** In "put him on the bed" and "give him to her", he is the toy or the kitten that is being carried. */
  #carriedOne(words: string[]): Thing | undefined {
    const { intent, rest } = this.#reading;
    const isMoved = FROM_THE_PAWS.has(intent) && (intent !== "give" || rest[1] === "to");
    if (!isMoved || !["him", "her"].includes(words.join(" "))) return undefined;
    const held = this.#reach.filter((thing) => thing.kind === "item" && thing.held && thing.proper);
    return held.length === 1 ? held[0] : undefined;
  }

  #single(words: string[], role: "first" | "other"): Thing | Trouble {
    const carried = role === "first" && this.#carriedOne(words);
    if (carried) return carried;

    const shorter =
      TRAILING.test(words.at(-1) ?? "") && this.#named(words).length === 0
        ? words.slice(0, -1)
        : [];
    if (this.#named(shorter).length > 0) return this.#single(shorter, role);

    const owner =
      BODY.has(words.at(-1) ?? "") && this.#named(words).length === 0
        ? this.#ownerOf(words.slice(0, -1))
        : undefined;
    if (owner) return owner;
    const scenery = this.#named(words).length === 0 ? this.#at.scope.mentioned(words) : undefined;
    // "the loose spring" is only mentioned, but a spring is here, and has a line for this verb.
    const hasLine = (thing: Thing) => actionsFor(thing, this.#reading).length > 0;
    const [doer, rival] =
      scenery && role === "first" ? this.#named(words.slice(-1)).filter(hasLine) : [];
    if (scenery)
      return doer && !rival && !lexiconOf(this.#at.world).nouns.has(words.at(-2) ?? "")
        ? doer
        : scenery;

    const telling = this.#telling(words);
    const last = words.at(-1) ?? "";
    if (!telling.includes(last) && !TRAILING.test(last) && !POINTING.has(last))
      return this.#missing(words);

    const isPlace = OF_PLACES.has(this.#reading.intent) && !PRONOUNS.has(last);
    const named = this.#named(telling)
      .filter(
        (thing) =>
          !isPlace || thing.kind !== "item" || isCalled(thing, telling) || this.#fits(thing),
      )
      .map((thing) => asCalled(thing, telling));
    this.#at.effort.spend(4 * named.length);
    const fitting = named.filter((thing) =>
      role === "first" ? this.#fits(thing) : thing.kind === "item" && thing.held,
    );
    const solid = named.filter(({ kind }) => kind !== "scenery");
    const likely = [fitting, solid, named].find(({ length }) => length > 0) ?? [];
    const names = [...new Set(likely.map(the))].slice(0, MOST_OPTIONS);

    if (names.length > 1) {
      const among = [...new Set(likely.map(({ name }) => name))].slice(0, MOST_OPTIONS);
      const question = { ...this.#around(words), among };
      return { trouble: `Which do you mean, ${listed(names, "or")}?`, question };
    }
    const kept = likely[0] ?? this.#at.scope.mentioned(telling) ?? everywhere(words);
    if (!kept) return this.#missing(words);

    const dropped = words.filter((word) => !telling.includes(word));
    this.skipped.push(...dropped);
    return kept;
  }

  /** "her hand" and "the dog's nose" stand for the whole of them. */
  #ownerOf(words: string[]): Thing | undefined {
    const [last = ""] = words.slice(-1);
    const company =
      words.length === 0
        ? this.#reach
        : this.#named([...words.slice(0, -1), last.replace(/s$/, "")]);
    const alive = company.filter(({ kind }) => kind === "character");
    return alive.length === 1 ? alive[0] : undefined;
  }

  /** "the poor old dog" is the old dog. But a word that names something elsewhere is never passed over. */
  #telling(words: string[]): string[] {
    if (this.#named(words).length > 0) return words;
    const { nouns } = lexiconOf(this.#at.world);
    const { scope, effort } = this.#at;
    const isTypo = (word: string) =>
      likelyWords(word, scope.words, effort).some(
        (meant) => this.#named(words.map((one) => (one === word ? meant : one))).length > 0,
      );
    const telling = words.filter(
      (word) =>
        nouns.has(word) ||
        isTypo(word) ||
        (word.length > 2 &&
          !PRONOUNS.has(word) &&
          this.#named([word]).some(({ kind }) => kind !== "self")) ||
        (word === words.at(-1) && scope.mentioned([word]) !== undefined),
    );
    return telling.length > 0 ? telling : words;
  }

  #named(words: string[]): Thing[] {
    const [word = ""] = words;
    if (words.length === 1 && PRONOUNS.has(word)) {
      this.#at.effort.spend(this.#reach.length);
      const pool = word === "him" || word === "her" ? this.#reach.filter(isAlive) : this.#reach;
      const toys = this.#reach.filter(({ kind, proper }) => kind === "item" && proper);
      // With nobody else here, "him" can be a toy that has a name.
      const likely = pool.length > 0 ? pool : toys;
      // Another player's cat is never "it", but may always be "him" or "her".
      if (pool !== this.#reach && pool.some(({ kind }) => kind === "cat")) return pool;
      const it = likely.filter(({ name }) => name === this.#at.mind.it);
      return it.length > 0 || pool === this.#reach ? it : likely;
    }
    const { scope } = this.#at;
    const exact = scope.named(words);
    return exact.length > 0 ? exact : scope.named(words.filter((one) => !POINTING.has(one)));
  }

  #fits(thing: Thing): boolean {
    const known = this.#fitting.get(thing);
    this.#at.effort.spend(known === undefined ? 4 + stepsIn(actionsOf(thing)) : 1);
    const fits = known ?? isFitting(thing, this.#reading, this.#at);
    this.#fitting.set(thing, fits);
    return fits;
  }

  /** With no noun, the one thing that fits is meant. */
  #implied(): Objects | Trouble {
    if (this.#reading.slot === "x") return { things: [] };
    const things = this.#reach.filter((thing) => this.#fits(thing));
    return things.length === 1 ? { things } : this.#ask();
  }

  #ask(): Trouble {
    const verb = this.#sentence.filter((word) => !PRONOUNS.has(word) && !VAGUE.has(word));
    const asked = ASKED.get(this.#reading.intent) ?? `What do you want to ${verb.join(" ")}?`;
    return { trouble: asked, question: { before: verb, after: [], among: [] } };
  }

  #missing(words: string[]): Trouble {
    const phrase = words.join(" ");
    const { it } = this.#at.mind;
    if (PRONOUNS.has(phrase)) return it ? { trouble: `You see no ${it} here now.` } : this.#ask();
    const absent = absentFriend(this.#at, words);
    if (absent) return absent;
    if (isDark(this.#at)) return { trouble: `It is too dark to find any "${phrase}".` };

    const { scene, cat, world, scope, effort } = this.#at;
    const near = scope.words;
    const odd = words.find((word) => !near.has(word)) ?? phrase;
    const meant = lexiconOf(world).nouns.has(odd) ? undefined : likelyWords(odd, near, effort)[0];
    if (meant) return suggest(odd, meant, this.#sentence);

    const [held] = companions(this.#at).flatMap(({ name, carrying }) =>
      bestNamed(words, itemsOf(this.#at, carrying.slice(-MOST_OPTIONS)), effort).map(
        (item) => `${name} has ${the(item)}, and could give it to you.`,
      ),
    );
    const gone = scene.taken.findLast(({ item, room, by }) => {
      const thing = world.items[item];
      return (
        room === cat.room &&
        by !== cat.name &&
        thing &&
        bestNamed(words, [thing], effort).length > 0
      );
    });
    const item = gone && world.items[gone.item];
    if (item) return { trouble: `Too slow. ${gone.by} has just taken ${the(item)}.` };
    return { trouble: held ?? `You see no "${phrase}" here.` };
  }

  #around(words: string[]): { before: string[]; after: string[] } {
    const sentence = this.#sentence;
    const from = sentence.findLastIndex((_word, at) =>
      words.every((word, more) => sentence[at + more] === word),
    );
    return { before: sentence.slice(0, from), after: sentence.slice(from + words.length) };
  }
}

/** A detail with several names is several things, and goes by the one that was typed. */
function asCalled(thing: Thing, words: string[]): Thing {
  if (thing.kind !== "scenery") return thing;
  const alias = thing.aliases.find((one) => isSameNoun(one.at(-1) ?? "", words.at(-1) ?? ""));
  return alias ? { ...thing, name: alias.join(" ") } : thing;
}

/** What every place has, though no world says so. */
function everywhere(words: string[]): Thing | undefined {
  const name = words.join(" ");
  if (!["ground", "floor", "air", "sky", "ceiling", "shadows"].includes(name)) return undefined;
  return {
    kind: "scenery",
    name,
    aliases: [words],
    text: `You see nothing unusual about the ${name}.`,
  };
}
