import { copyOf } from "../engine/copy.ts";
import { seededDice } from "../engine/dice.ts";
import type { Game } from "../engine/game.ts";
import { heardBy, hears, type Viewer } from "../engine/table.ts";
import { firstDifference } from "./difference.ts";
import { somePositions, type Playthrough } from "./playthrough.ts";

/**
 * Fails if a viewer is shown the seed, the dice, or the words of an event that was for others. Words are no
 * secret from a viewer who has been told them too, or who could read them before they were told.
 */
export function checkPrivateWords(play: Playthrough): void {
  const { game, seed, steps, viewers } = play;
  for (const viewer of viewers) {
    const known = new Set<string>();
    let before = "";

    for (const { match, told } of steps) {
      const heard = heardBy(viewer, told);
      const shown = JSON.stringify(shownTo(viewer, play, match.state));
      const seen = shown + JSON.stringify(heard);
      for (const { text } of heard) known.add(text);

      if (seen.includes(seed) || seen.includes(String(match.dice[0])))
        throw new Error(`${nameOf(viewer)} is shown the seed or the dice`);

      const ended = Boolean(game.result(match.state));
      for (const { event } of told.filter((one) => !ended && !hears(viewer, one))) {
        const words = JSON.stringify(event.text).slice(1, -1);
        if (!seen.includes(words) || known.has(event.text) || before.includes(words)) continue;
        if (game.secrets?.mayKnow?.(event, viewer)) continue;
        throw new Error(
          `${nameOf(viewer)} is shown "${event.text}", which was told only to others`,
        );
      }
      before = shown;
    }
  }
}

/** Fails if a viewer can tell a position from the game's own disguise of it. */
export function checkDisguises(play: Playthrough): void {
  const { game, seed, viewers } = play;
  if (!game.secrets?.disguise) return;
  const dice = seededDice(`disguise:${seed}`);

  for (const { match } of somePositions(play)) {
    for (const viewer of viewers) {
      const disguised = game.secrets.disguise(copyOf(match.state), viewer, dice);
      const tell = firstDifference(
        shownTo(viewer, play, match.state),
        shownTo(viewer, play, disguised),
      );
      if (tell) throw new Error(`${nameOf(viewer)} can learn a secret from ${tell}`);
    }
  }
}

/** All that a snapshot tells this viewer of the state. */
function shownTo(viewer: Viewer, { game, seats }: Playthrough, state: unknown) {
  return {
    view: game.view(state, viewer),
    choices: viewer === "spectator" ? [] : game.choices(state, viewer),
    awaited: seats.map(
      (seat) => mayKnowAwaited(game, state, viewer, seat) && game.awaited(state, seat),
    ),
    countdown: game.clock?.countdown(state)?.label,
  };
}

const mayKnowAwaited = (game: Game, state: unknown, viewer: Viewer, seat: number): boolean =>
  seat === viewer || !game.secrets?.hidesAwaited?.(state);

export const nameOf = (viewer: Viewer): string =>
  viewer === "spectator" ? "a spectator" : `seat ${viewer}`;
