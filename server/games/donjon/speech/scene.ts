import { kindOf } from "../../../../shared/games/donjon/content/kinds.ts";
import { actorIn, fightOf, type DonjonState } from "../../../../shared/games/donjon/model/state.ts";
import type { SpeechScene } from "../../../../shared/games/donjon/speech/judgment.ts";
import { viewOf } from "../../../../shared/games/donjon/view.ts";

/** What a listener is told of the place where a line is spoken. */
export function sceneOf(state: DonjonState): SpeechScene {
  const { party, monsters, addressed } = viewOf(state);
  const health = ({ hp, maxHp }: { hp: number; maxHp: number }) => `${hp} of ${maxHp} hit points`;
  const fight = fightOf(state);
  return {
    // Between floors, the words are no one hero's.
    speaker: (fight && actorIn(state, fight)?.name) ?? "The party",
    addressed: [...monsters, ...party].find(({ id }) => id === addressed)?.name ?? "",
    party: party
      .filter(({ hp }) => hp > 0)
      .map((member) => ({ name: member.name, health: health(member) })),
    monsters: monsters.map((monster) => {
      const { name, temper, mood } = monster;
      return {
        name,
        kind: kindOf(monster).name,
        temper,
        mood,
        health: health(monster),
        wants: kindOf(monster).tell,
        grievance: "",
      };
    }),
    recent: [],
    subjects: {},
  };
}

/** A name such as Grub or Skab would sound like an insult to a listener that has never met it. */
export function withoutNames(text: string, { party, monsters }: SpeechScene): string {
  // The names are the game's own, and hold only letters, digits, spaces and hyphens.
  const names = [...party, ...monsters].map(({ name }) => name).join("|");
  return text.replace(new RegExp(`,? *\\b(${names})\\b,?`, "gi"), "").trim() || text;
}
