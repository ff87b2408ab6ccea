import { sumBy } from "../../../engine/numbers.ts";
import { capitalised, counted } from "../../../text/english.ts";
import { CHAPTERS } from "../content/chapters.ts";
import type { AdventureResult } from "../protocol/session.ts";
import { mischiefOf } from "./mischief.ts";
import type { AdventureState, Scene } from "./state.ts";
import { the } from "./things.ts";
import { entryOf, means, type Action, type Rank, type World } from "../world/model.ts";

const USUAL_RANKS: [Rank, ...Rank[]] = [
  { from: 0, title: "Kitten" },
  { from: 10, title: "Lap Cat" },
  { from: 50, title: "Prowler" },
  { from: 100, title: "Mouser" },
  { from: 200, title: "Top Cat" },
];

/** The rest of the deeds share the last line. */
const MOST_SCORE_LINES = 200;

/** The cats share one score. */
export function scoreOf(world: World, { done }: Scene): number {
  return sumBy(done, (id) => entryOf(world.actions, id).points);
}

export function rankOf(world: World, score: number): string {
  const ranks = world.ranks.length > 0 ? world.ranks : USUAL_RANKS;
  return (ranks.findLast(({ from }) => score >= from) ?? ranks[0] ?? USUAL_RANKS[0]).title;
}

/** A line of the list of things done: "knock over the mug", "give the grape to the hamster". */
export function deedOf({ items, characters }: World, action: Action): string {
  if (action.topic) return action.label;
  const { among, id } = action.owner;
  const character = among === "characters" ? entryOf(characters, id) : undefined;
  const owner = character ?? entryOf(items, id);

  const gift = items[character?.trade ?? character?.wants ?? -1];
  if (gift && means(action, "give")) return `give ${the(gift)} to ${the(owner)}`;
  const verb = action.verbs[0]?.words.join(" ") ?? "";
  return `${IN_FULL.get(verb) ?? verb} ${the(owner)}`;
}

const IN_FULL = new Map([
  ["knock", "knock over"],
  ["dig", "dig in"],
  ["give", "give a present to"],
]);

export function resultOf(world: World, { scene, rewound }: AdventureState): AdventureResult {
  const score = scoreOf(world, scene);
  const deeds = scene.done
    .map((id) => entryOf(world.actions, id))
    .filter(({ points }) => points !== 0);
  const others = deeds.splice(MOST_SCORE_LINES);
  const scoreLines = deeds.map((action) => ({
    label: capitalised(deedOf(world, action)),
    points: action.points,
  }));
  if (others.length > 0) {
    const points = sumBy(others, (action) => action.points);
    scoreLines.push({ label: counted(others.length, "other deed"), points });
  }

  const next = CHAPTERS.find(({ id }) => scene.won && id === world.next);
  return {
    ...(next && { next: { chapter: next.id, title: next.title } }),
    won: scene.won,
    score,
    scoreLines,
    rank: rankOf(world, score),
    unranked: rewound,
    world: world.title,
    moves: scene.moves,
    mischief: mischiefOf({ world, scene, cat: entryOf(scene.cats, 0) }),
  };
}
