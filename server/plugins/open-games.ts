import type { GameMigration } from "../platform/database/game-tables.ts";
import type { Backend, GamePlugin, Host } from "./plugin.ts";

export interface OpenGame {
  game: GamePlugin;
  hooks: Backend;
}

export function migrationsOf(plugins: readonly GamePlugin[]): GameMigration[] {
  return plugins.flatMap(({ id, migrations = {} }) =>
    Object.entries(migrations).map(([name, statements]) => ({ game: id, name, statements })),
  );
}

/** Starts each game's back end. If one fails, those before it are closed again. */
export async function openGames(
  plugins: readonly GamePlugin[],
  host: Host,
): Promise<Map<string, OpenGame>> {
  const games = new Map<string, OpenGame>();
  try {
    for (const game of plugins)
      games.set(game.id, { game, hooks: (await game.backend?.(host)) ?? {} });
  } catch (error) {
    await closeGames(games);
    throw error;
  }
  return games;
}

export async function closeGames(games: Map<string, OpenGame>): Promise<void> {
  for (const { hooks } of games.values()) await hooks.close?.();
}
