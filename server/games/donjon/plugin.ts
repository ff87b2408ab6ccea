import { donjon } from "../../../shared/games/donjon/game.ts";
import { kindOf } from "../../../shared/games/donjon/content/kinds.ts";
import type { DonjonState } from "../../../shared/games/donjon/model/state.ts";
import type { SpeechScene } from "../../../shared/games/donjon/speech/judgment.ts";
import type { DonjonMove } from "../../../shared/games/donjon/protocol/session.ts";
import type { HostedGame } from "../../plugins/plugin.ts";

const SPEAKING = ["talk", "recruit", "converse"];

export const hostedDonjon: HostedGame = {
  ...donjon,

  /** The judgment is stored with the move, so a replay needs no listener. */
  async prepareMove({ listener }, { id, match }, move): Promise<DonjonMove> {
    const state = match.state as DonjonState;
    if (state.phase.kind !== "explore") listener.wake();
    if (!move.text || !SPEAKING.includes(move.choice)) return move;

    const scene = sceneOf(state);
    return { ...move, heard: await listener.hear(withoutNames(move.text, scene), id, scene) };
  },
};

function sceneOf(state: DonjonState): SpeechScene {
  const { party, monsters, addressed } = donjon.view(state, "spectator");
  const health = ({ hp, maxHp }: { hp: number; maxHp: number }) => `${hp} of ${maxHp} hit points`;
  return {
    addressed: [...monsters, ...party].find(({ id }) => id === addressed)?.name ?? "",
    party: party
      .filter(({ hp }) => hp > 0)
      .map((member) => ({ name: member.name, health: health(member) })),
    monsters: monsters.map((monster) => {
      const { name, temper, mood } = monster;
      return { name, kind: kindOf(monster).name, temper, mood, health: health(monster) };
    }),
  };
}

/** A name such as Grub or Skab would sound like an insult to a listener that has never met it. */
function withoutNames(text: string, { party, monsters }: SpeechScene): string {
  // The names are the game's own, and hold only letters, digits, spaces and hyphens.
  const names = [...party, ...monsters].map(({ name }) => name).join("|");
  return text.replace(new RegExp(`,? *\\b(${names})\\b,?`, "gi"), "").trim() || text;
}
