import type { Champion } from "../champions/champion.ts";
import { CHAMPION_IDS, CHAMPIONS, type ChampionId } from "../champions/index.ts";
import type { KindId } from "../kinds.ts";
import { bandit } from "./bandit/index.ts";
import { COMMON_CUES } from "./common-cues.ts";
import { dragon } from "./dragon/index.ts";
import { goblin } from "./goblin/index.ts";
import { rock } from "./rock/index.ts";
import { slime } from "./slime/index.ts";
import { snake } from "./snake/index.ts";
import type { Cues, Question, Voice } from "../voice.ts";

interface Speaker {
  kind: KindId;
  who?: ChampionId;
}

export const VOICES: Record<KindId, Voice> = { slime, goblin, bandit, snake, rock, dragon };

/** The subjects on which a champion thinks as its kind does. */
const SHARED_SUBJECTS =
  "dungeon surface magic others joke music drink gods death below tips colour food party cold smell school".split(
    " ",
  );
const NO_TEMPERS = { timid: {}, cheerful: {}, proud: {}, sly: {}, surly: {}, dreamy: {} };
/** The id of each of a champion's own facts. */
export const OWN = "own";

const CHAMPION_VOICES = new Map(CHAMPION_IDS.map((id) => [id, voiceOfChampion(CHAMPIONS[id])]));

export const voiceOf = ({ kind, who }: Speaker): Voice =>
  (who && CHAMPION_VOICES.get(who)) ?? VOICES[kind];

function voiceOfChampion(champion: Champion): Voice {
  const { job, boss, grievance, want, secret } = champion;
  const kind = VOICES[champion.kind];
  const shared = Object.entries(kind.subjects).filter(([id]) => SHARED_SUBJECTS.includes(id));
  const own = Object.entries(champion.subjects).map(
    ([id, line]): [string, Voice["subjects"][string]] => [id, { lines: [line] }],
  );
  return {
    ...kind,
    lines: { ...kind.lines, ...champion.lines },
    tempers: NO_TEMPERS,
    selves: {
      job: { [OWN]: job },
      boss: { [OWN]: boss },
      grievance: { [OWN]: grievance },
      want: { [OWN]: want },
      secret: { [OWN]: secret },
    },
    questions: [champion.challenge],
    subjects: { ...Object.fromEntries(shared), ...Object.fromEntries(own) },
    followUps: { ...kind.followUps, ...champion.followUps },
  };
}

/** Those that it asks of its own accord, and those among its lines. */
export function questionsIn({ questions, lines, tempers }: Voice): Question[] {
  const spoken = [lines, ...Object.values(tempers)].flatMap((table) => Object.values(table).flat());
  return [...questions, ...spoken.filter((line) => typeof line !== "string")];
}

export const ALL_VOICES = [...Object.values(VOICES), ...CHAMPION_VOICES.values()];

const QUESTIONS = new Map(ALL_VOICES.map((voice) => [voice, questionsIn(voice)]));

export const questionOf = (speaker: Speaker, id: string): Question | undefined =>
  QUESTIONS.get(voiceOf(speaker))?.find((question) => question.id === id);

export const cuesFor = ({ subjects }: Voice, id: string): Cues =>
  [COMMON_CUES[id], subjects[id]?.cues].filter(Boolean).join(", ");
