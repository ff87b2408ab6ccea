import { LOYALTY } from "../content/numbers.ts";
import { fullHealth } from "../model/figures.ts";
import type { Veteran } from "../model/legacy.ts";
import type { Run } from "../model/run.ts";
import type { Monster } from "../model/state.ts";
import { newTalk } from "../model/talk.ts";
import { defaultOn, payPromised } from "./debts.ts";
import { leave } from "./desertion.ts";
import { forgetUnheardVows } from "./vows.ts";

/** It is paid what it was promised, if the party can, and may be met again. The dead are only laid to rest. */
export function sendAway(run: Run, companion: Monster): void {
  const { state } = run;
  if (companion.dead) {
    state.party = state.party.filter((member) => member !== companion);
    run.tell(`You lay ${companion.name} to rest.`, "death", companion);
  } else {
    payPromised(run, companion);
    if (companion.promisedIn !== undefined) defaultOn(state, companion);
    leave(run, companion, { how: "dismissed" }, "is left behind, and will remember it");
  }
  if (state.phase.kind === "rest")
    state.phase.waiting = state.phase.waiting.filter((id) => id !== companion.id);
  if (state.phase.kind !== "fight") forgetUnheardVows(state);
}

/** A companion from an earlier run starts again at the first level, and remembers the party fondly. */
export function bringAlong(run: Run, veteran: Veteran): void {
  const { state } = run;
  const companion: Monster = {
    ...veteran,
    ...{
      id: state.nextId++,
      rank: "veteran",
      level: 1,
      experience: 0,
      hp: 0,
      maxHp: 0,
      conditions: {},
    },
    ...{ talk: newTalk(), liking: 0, anger: 0, tricks: {}, loyalty: LOYALTY.devoted },
  };
  companion.hp = companion.maxHp = fullHealth(state, companion);
  Object.assign(state, { veterans: [], brought: veteran.name, party: [...state.party, companion] });
  run.tell(
    `${companion.name} has been waiting at the top of the stairs since last time, with sandwiches.`,
    "boon",
    companion,
  );
}

/** A player who has no living hero takes a companion's turns, in place of any other's. */
export function takeLead(run: Run, companion: Monster, seat: number): void {
  for (const member of run.state.party)
    if ("ledBy" in member && member.ledBy === seat) member.ledBy = undefined;
  companion.ledBy = seat;
  run.table.tell({
    type: "party",
    text: `${companion.name} has a player now, until their hero is raised.`,
    seat,
  });
}
