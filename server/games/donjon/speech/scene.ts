import { INTERJECT, interjectorOf } from "../../../../shared/games/donjon/choices/interject.ts";
import { kindOf } from "../../../../shared/games/donjon/content/kinds.ts";
import { cuesFor, voiceOf } from "../../../../shared/games/donjon/content/voices/index.ts";
import { moodOf } from "../../../../shared/games/donjon/model/moods.ts";
import { openQuestionOf } from "../../../../shared/games/donjon/model/open-question.ts";
import { noteOn } from "../../../../shared/games/donjon/model/persona.ts";
import {
  actorIn,
  addressedOf,
  fightOf,
  standing,
} from "../../../../shared/games/donjon/model/queries.ts";
import type { DonjonState, Member, Monster } from "../../../../shared/games/donjon/model/state.ts";
import { namedIn } from "../../../../shared/games/donjon/context/addressee.ts";
import type { SpeechScene } from "../../../../shared/games/donjon/speech/judgment.ts";
import type { Move } from "../../../../shared/protocol/story.ts";

/** What a listener is told of the place where a line is spoken. */
export function sceneOf(state: DonjonState, { text = "", choice, seat }: Move): SpeechScene {
  const fight = fightOf(state);
  const speaker =
    choice === INTERJECT ? interjectorOf(state, seat) : fight && actorIn(state, fight);
  const hearer = namedIn(state, text) ?? addressedOf(state);
  const question = hearer && openQuestionOf(hearer);
  const health = ({ hp, maxHp }: Member) => `${hp} of ${maxHp} hit points`;
  return {
    // Between floors, the words are no one hero's.
    speaker: speaker?.name ?? "The party",
    addressed: hearer?.name ?? "",
    party: standing(state).map((member) => ({ name: member.name, health: health(member) })),
    monsters: (fight?.monsters ?? []).map((monster) => ({
      name: monster.name,
      kind: kindOf(monster).name,
      temper: monster.temper,
      mood: moodOf(monster),
      health: health(monster),
      wants: noteOn(monster, "want"),
      grievance: noteOn(monster, "grievance"),
    })),
    recent: state.recent,
    ...(question && {
      question: { text: question.text, answers: question.answers.map(({ say }) => say) },
    }),
    subjects: hearer ? subjectsOf(hearer) : {},
  };
}

function subjectsOf(monster: Monster): SpeechScene["subjects"] {
  const told = monster.known.map(
    (topic) => [topic, `Its ${topic}: ${noteOn(monster, topic)}`] as const,
  );
  const voice = voiceOf(monster);
  const subjects = Object.keys(voice.subjects).map((id) => [id, cuesFor(voice, id)] as const);
  return {
    job: "Its job",
    boss: "Its boss",
    secret: "A secret",
    ...Object.fromEntries([...told, ...subjects]),
  };
}

/** A name such as Grub or Skab would sound like an insult to a listener that has never met it. */
export function withoutNames(text: string, { party, monsters }: SpeechScene): string {
  // The names are the game's own, and hold only letters, digits, spaces and hyphens.
  const names = [...party, ...monsters].map(({ name }) => name).join("|");
  return text.replace(new RegExp(`,? *\\b(${names})\\b,?`, "gi"), "").trim() || text;
}
