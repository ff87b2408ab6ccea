// A game's folder is its registration, and each of these files in it is optional:
//
//   door.ts      `door`: the picture in its doorway in the hall. It may import its accent colour.
//   routes.ts    `routes`: pages of its own.
//   view.ts      `view`: what it draws around its story.
//   sounds.ts    `sounds`: its places and voices.
//   sections.ts  `sections`: what it adds to the Workshop and to players' pages.
//   guide.ts     `guide`: a page that explains its code to a beginner.
//
// The first two are part of the front page, so they must stay small. The others are fetched when needed.
import type { TemplateResult } from "lit-html";
import type { GameCard } from "../../api/index.ts";
import type { Guide } from "../build/rule-source.ts";
import type { GameSections } from "../plugin/game-sections.ts";
import type { GameView } from "../plugin/game-view.ts";
import type { Route } from "../shell/router.ts";
import type { GameSounds } from "../sound/game-sounds.ts";

const DOORS = import.meta.glob<TemplateResult>("./*/door.ts", { eager: true, import: "door" });
const ROUTES = import.meta.glob<Route[]>("./*/routes.ts", { eager: true, import: "routes" });
const VIEWS = import.meta.glob<GameView>("./*/view.ts", { import: "view" });
const SOUNDS = import.meta.glob<GameSounds>("./*/sounds.ts", { import: "sounds" });
const SECTIONS = import.meta.glob<GameSections>("./*/sections.ts", { import: "sections" });
const GUIDES = import.meta.glob<Guide>("./*/guide.ts", { import: "guide" });

export const gameRoutes: Route[] = Object.values(ROUTES).flat();

export const doorOf = (game: string): TemplateResult | undefined => DOORS[`./${game}/door.ts`];

export const hasView = (game: string): boolean => `./${game}/view.ts` in VIEWS;

export async function loadView(game: string): Promise<GameView> {
  return (await VIEWS[`./${game}/view.ts`]?.()) ?? {};
}

export async function loadSounds(game: string): Promise<GameSounds> {
  return (await SOUNDS[`./${game}/sounds.ts`]?.()) ?? {};
}

export const hasGuide = (game: string): boolean => `./${game}/guide.ts` in GUIDES;

export const loadGuide = async (game: string) => GUIDES[`./${game}/guide.ts`]?.();

/** Asks each game that the server runs for its part of a page, and gives the parts in the server's order. */
export async function collectSections<Part>(
  games: GameCard[],
  ask: (sections: GameSections) => Promise<Part> | undefined,
): Promise<Part[]> {
  const loaded = await Promise.all(
    games.flatMap(({ id }) => SECTIONS[`./${id}/sections.ts`]?.() ?? []),
  );
  return Promise.all(loaded.flatMap((sections) => ask(sections) ?? []));
}
