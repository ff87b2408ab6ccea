import { adventureClient } from "../../../games/adventure/index.ts";
import { GUILDHALL } from "../../io/command-name.ts";
import type { Tools } from "../../plugin/terminal-game.ts";

/** Replaces the player's world of the same title, so that trying a file again and again keeps one. */
export async function uploadWorld(
  source: string,
  { client, screen }: Tools,
): Promise<{ world: string }> {
  const adventure = adventureClient(client);
  const [{ title }, { worlds }] = await Promise.all([
    adventure.checkWorld(source),
    client.ensurePlayer().then(adventure.worlds),
  ]);
  const earlier = worlds.find((world) => world.mine && world.title === title);
  const { id, warnings } = await adventure.saveWorld(source, earlier?.id);
  if (warnings.length > 0) {
    screen.line([`Warnings: ${warnings.length}. "${GUILDHALL} check" lists them.`, "yellow"]);
  }
  return { world: id };
}
