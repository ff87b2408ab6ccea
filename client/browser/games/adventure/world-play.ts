import { html, type TemplateResult } from "lit-html";
import { action } from "../../shell/action.ts";
import { startGame } from "../../shell/server.ts";
import { WORLD_FILE } from "./world-file.ts";

const PARTY_SEATS = 4;

/** The buttons that start a game in a world. `worldId` may save the world first. */
export function playButtons(
  worldId: () => string | Promise<string>,
  disabled = false,
): Record<"alone" | "together", TemplateResult> {
  const button = (label: string, seats: number, look: string) => {
    const play = async () =>
      startGame({ game: "adventure", seats, options: { world: await worldId() } });
    return html`<button class=${look} ?disabled=${disabled} @click=${action(play)}>
      ${label}
    </button>`;
  };
  return {
    alone: button("Play", 1, "button primary"),
    together: button("Play with friends", PARTY_SEATS, "button"),
  };
}

export const linkTo = (worldId: string): string =>
  `${location.origin}${WORLD_FILE.path}/${worldId}`;
