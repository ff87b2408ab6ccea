import { ENDING_IDS, ENDINGS } from "./content/endings.ts";
import { LOCK } from "./content/numbers.ts";
import type { TrainingView } from "./protocol/session.ts";
import { isOver } from "./rules/ending.ts";
import { record } from "./rules/ledger.ts";
import type { Ledger, TrainingState } from "./rules/state.ts";

/** What the player and any spectator see. It never holds what is in a closed chest. */
export function viewOf({ run, ledger }: TrainingState): TrainingView {
  const scene = run?.scene;
  return {
    room: run?.room ?? "guild",
    scene: scene?.at ?? "guild",
    hero: run?.hero ?? null,
    foe: scene?.at === "fight" ? scene.foe : null,
    lock:
      scene?.at === "lock"
        ? { triesLeft: LOCK.tries - scene.wrongCodes.length, wrongCodes: scene.wrongCodes }
        : null,
    chestOpen: scene?.at === "potion" || (scene?.at === "chest" && scene.open === true),
    torchLit: run?.torchLit ?? false,
    knowsWeakness: run?.knowsWeakness ?? false,
    hasGem: run?.hasGem ?? false,
    golemFriend: run?.golemFriend ?? false,
    batFriend: run?.batFriend ?? false,
    // It is long, so it is sent only before and after the run.
    ledger: run ? (isOver(run) ? pageOf(record(ledger, run.endings)) : null) : pageOf(ledger),
  };
}

function pageOf(ledger: Ledger | undefined): TrainingView["ledger"] {
  if (!ledger) return null;
  const endings = ENDING_IDS.map((id) => {
    const found = ledger.found.includes(id);
    return { id, found, text: found ? ENDINGS[id].name : ENDINGS[id].hint };
  });
  return { attempts: ledger.attempts, endings };
}
