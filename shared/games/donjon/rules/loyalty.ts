import { sumBy } from "../../../engine/numbers.ts";
import { kindOf } from "../content/kinds.ts";
import { changeLoyalty, loyaltyOf } from "../model/moods.ts";
import type { Run } from "../model/run.ts";
import { companionsOf, isStanding } from "../model/queries.ts";
import type { DonjonState, FightRecord, Monster } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { covers } from "./vows.ts";
import { betray, leave } from "./desertion.ts";

interface Verdict {
  weight: number;
  /** Follows the name, for a weight above 0 and below it. */
  words: [pleased: string, displeased: string];
}

/** The dark wears on everyone, so a companion who is given no reason to stay will go in the end. */
const WEARINESS = 2;
const WORTH_SAYING = 3;

export function judgeFight(run: Run, record: FightRecord): void {
  for (const companion of companionsOf(run.state).filter(isStanding)) {
    const before = loyaltyOf(companion);
    const verdicts = verdictsOf(run.state, companion, record);
    const total = sumBy(verdicts, ({ weight }) => weight);
    changeLoyalty(companion, total - WEARINESS);
    Object.assign(companion, { tricks: {}, talk: { ...newTalk(), told: companion.talk.told } });

    const now = loyaltyOf(companion);
    const [strongest] = verdicts.sort(
      (one, other) => Math.abs(other.weight) - Math.abs(one.weight),
    );
    if (strongest && (Math.abs(strongest.weight) >= WORTH_SAYING || now !== before)) {
      const why =
        strongest.weight === 0
          ? "is tired of the dark"
          : strongest.words[strongest.weight > 0 ? 0 : 1];
      run.tell(`${companion.name} ${why}. (Loyalty: ${now})`, "loyalty", companion);
    }

    const how = record.slain.includes(companion.kind) ? "kin" : "neglect";
    if (companion.loyalty === 0) betray(run, companion, { how });
    else if (before === "Leaving?" && now === "Leaving?") leave(run, companion, { how });
  }
}

function verdictsOf({ vows }: DonjonState, companion: Monster, record: FightRecord): Verdict[] {
  const { values } = kindOf(companion);
  const kin = record.slain.filter((kind) => kind === companion.kind).length;
  const takings = record.loot > 0 ? (companion.cut ? 2 : 1) : -1;
  const honoured = vows.filter(
    (vow) =>
      !vow.will &&
      vow.swornTo.includes(companion.id) &&
      record.met.some((kind) => covers(vow, kind)),
  );

  return [
    {
      weight: values.mercy * (record.spared - record.slain.length),
      words:
        values.mercy > 0
          ? ["is glad of your mercy", "did not like the killing"]
          : ["enjoyed that", "thinks you are soft"],
    },
    {
      weight: values.greed * takings,
      words:
        values.greed > 0
          ? ["likes the takings", "notes that there was no loot"]
          : ["is glad that you took nothing", "dislikes your looting"],
    },
    { weight: -4 * values.kin * kin, words: ["", "saw you kill its kin"] },
    { weight: values.vows * Math.min(1, honoured.length), words: ["saw you hold to your vow", ""] },
    { weight: record.fled ? -3 : 0, words: ["", "did not join you to run away"] },
  ];
}
