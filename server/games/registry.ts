import type { GamePlugin } from "../plugins/plugin.ts";

/** The games that come with Guildhall, in the order of their doors. They are loaded only when asked for. */
export async function builtInGames(): Promise<GamePlugin[]> {
  const modules = await Promise.all([
    import("./training/plugin.ts"),
    import("./expedition/plugin.ts"),
    import("./adventure/plugin.ts"),
    import("./donjon/plugin.ts"),
  ]);
  return modules.map(({ plugin }) => plugin);
}
