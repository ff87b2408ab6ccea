import type {
  DonjonView,
  MemberView,
  MonsterView,
} from "../../../shared/games/donjon/protocol/session.ts";
import type { Choice } from "../../../shared/protocol/story.ts";

export type Creature = MonsterView | MemberView;

export interface Fact {
  /** A want has none, since its note begins with "Wants". */
  label?: string;
  note: string;
  /** For a want or a grievance: whether the party's words have met it. */
  met?: boolean;
}

const LABELS = {
  job: "Job",
  boss: "Boss",
  grievance: "Grievance",
  want: undefined,
  secret: "Secret",
};

export const addressedIn = ({ monsters, party, addressed }: DonjonView): Creature | undefined =>
  [...monsters, ...party].find(({ id }) => id === addressed);

/** What a creature has told of itself, and what it has been promised. */
export function factsOf({ known = [], owed }: Creature): Fact[] {
  // A patch sets a field that has gone to null.
  const told = known.map(({ topic, note, met }) => ({
    label: LABELS[topic],
    note,
    met: met ?? undefined,
  }));
  return owed ? [...told, { label: "Owed", note: owed }] : told;
}

export const isTalk = ({ id }: Choice): boolean =>
  ["talk", "interject", "converse", "chat"].includes(id);

/** The lines on offer: the answers to the open question, and the other things worth saying. */
export function suggestionsIn(view: DonjonView, choices: Choice[]) {
  const input = choices.find(isTalk)?.input;
  const all = input?.kind === "text" ? input.suggestions : [];
  const expected = addressedIn(view)?.asks?.answers ?? [];
  return {
    answers: all.filter((text) => expected.includes(text)),
    others: all.filter((text) => !expected.includes(text)),
  };
}
