import { copyOf } from "../../../engine/copy.ts";
import { listed } from "../../../text/english.ts";
import { LARGEST_SCENE } from "../content/limits.ts";
import { MOST_SAVES, UNDO_DEPTH } from "../content/numbers.ts";
import { isSolo, sizeOf, type Scene } from "../model/state.ts";
import { describeRoom } from "./look.ts";
import { die } from "./meters.ts";
import type { Outcome, Turn } from "./turn.ts";

const ONLY_SOLO = "Time goes back only for a cat who plays alone. Your game is kept as you go.";
const USUAL_NAME = "quick";

/** A big scene has fewer steps of undo, and always one. */
export function remember({ state }: Turn, before: Scene): void {
  let size = sizeOf(before);
  const earlier = state.past.slice(1 - UNDO_DEPTH).toReversed();
  const kept = earlier.filter(
    (scene) => size <= LARGEST_SCENE && (size += sizeOf(scene)) <= LARGEST_SCENE,
  );
  state.past = [...kept.reverse(), before];
}

export function undo(turn: Turn): Outcome {
  if (!isSolo(turn.scene)) return turn.refuse(ONLY_SOLO);
  const earlier = turn.state.past.pop();
  if (!earlier) return turn.refuse("There is nothing more to undo.");
  return rewind(turn, earlier, "That never happened.");
}

export function save(turn: Turn, words: string[]): Outcome {
  const { state } = turn;
  if (!isSolo(turn.scene)) return turn.refuse(ONLY_SOLO);

  const name = nameIn(words) || USUAL_NAME;
  const others = state.saves.filter((one) => one.name !== name);
  if (others.length >= MOST_SAVES) {
    return turn.refuse(
      `You can keep ${MOST_SAVES} saves. Use one of their names: ${namesOf(turn)}.`,
    );
  }
  const size = others.reduce((sum, { scene }) => sum + sizeOf(scene), sizeOf(turn.scene));
  if (others.length > 0 && size > LARGEST_SCENE && others.length === state.saves.length) {
    return turn.refuse(
      `So much has changed that there is no room for another save. Use one of their names: ${namesOf(turn)}.`,
    );
  }
  // A save that has grown pushes out the oldest ones.
  let left = size - LARGEST_SCENE;
  const kept = others.filter(({ scene }) => {
    const fits = left <= 0;
    left -= sizeOf(scene);
    return fits;
  });
  if (kept.length < others.length) turn.say("That takes the room of your oldest saves.", "hint");
  state.saves = [...kept, { name, scene: copyOf(turn.scene) }];
  return turn.say(`Saved as "${name}". "restore ${name}" comes back here.`);
}

/** With no name, the latest. */
export function restore(turn: Turn, words: string[]): Outcome {
  const { saves } = turn.state;
  if (!isSolo(turn.scene)) return turn.refuse(ONLY_SOLO);
  if (saves.length === 0) return turn.refuse("You have saved nothing yet.");

  const name = nameIn(words);
  const found = name ? saves.find((one) => one.name === name) : saves.at(-1);
  if (!found) return turn.refuse(`Nothing is saved as "${name}". You have ${namesOf(turn)}.`);

  turn.state.past = [];
  return rewind(turn, copyOf(found.scene), `Back to "${found.name}".`);
}

export function resign(turn: Turn, warned: boolean): Outcome {
  const { cat, mind, state } = turn;
  if (!cat.dead && !warned) {
    mind.warned = "resign";
    return turn.refuse('Give up for good? Type "yes" if you mean it. "hint" is the other way out.');
  }
  if (isSolo(turn.scene)) state.resigned = true;
  else die(turn, "You lie down and take no further interest.");
  return turn.say(isSolo(turn.scene) ? "You let this life go." : "", "result");
}

function rewind(turn: Turn, scene: Scene, text: string): Outcome {
  const first = !turn.state.rewound;
  Object.assign(turn.state, { scene, rewound: true });
  turn.say(first ? `${text} This run is now unranked.` : text);
  return describeRoom(turn);
}

function nameIn(words: string[]): string {
  const filler = ["game", "as", "progress", "save"];
  return words
    .filter((word) => !filler.includes(word))
    .join(" ")
    .slice(0, 32)
    .trim();
}

const namesOf = ({ state }: Turn): string => listed(state.saves.map(({ name }) => `"${name}"`));
