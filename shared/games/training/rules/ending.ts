import type { Table } from "../../../engine/table.ts";
import { isBlue } from "./hero.ts";
import { rankFor, scoreRun, total } from "./score.ts";
import type { EndingId } from "../content/endings.ts";
import { announceEndings, earn } from "./ledger.ts";
import type { Ledger, Room, Run } from "./state.ts";
import { enter, say } from "./narration.ts";

const LAST_WORDS: Record<Room, string> = {
  guild: "Fell at the front desk.",
  corridor: "Fell in the corridor.",
  chest: "Lost to a small box.",
  fountain: "Fell within sight of the gem.",
  chasm: "Let go.",
};

export function returnToGuild(run: Run, table: Table): void {
  const { hero } = run;
  enter(run, { title: "The Guild Again", room: "guild", scene: { at: "home" } }, table);
  if (!run.hasGem) {
    table.tell("You put nothing on the desk. The Guild Master looks at it for some time.");
    return say("Alive, though. We have no form for that.", table);
  }
  table.tell("You put the BLUE GEM on the desk. The Guild Master hastily hides a small wreath.");
  if (hero.hp === 1) earn(run, "thread");

  if (isBlue(hero)) say("Lovely! Which of you is the gem?", table);
  if (hero.hp === hero.maxHp) {
    say("Not a scratch! I shall have a word with the dungeon.", table);
  } else if (hero.hp <= hero.maxHp / 3) {
    say("And nearly all of you came back. Do stand on the mat.", table);
  } else {
    say(
      table.vary([
        "Back, and walking! I always said so. Do not ask anyone what I said.",
        "Well done! Now somebody has to go and put it back.",
        "A pass! I shall go over your name in ink.",
      ]),
      table,
    );
  }
}

/**
 * @idea A conditional: After every move the game asks one question: is your HP 0? No trap or enemy
 * needs to know how a run ends.
 */
export function fall(run: Run, table: Table): void {
  table.cite(fall);
  earn(run, causeOfDeath(run));
  run.scene = { at: "fallen" };
  run.route.push(LAST_WORDS[run.room]);

  table.tell("Everything goes dark, even for a dungeon.");
  table.tell(
    "Some time later there is a squeak of wheels. It is the Guild Master, with the barrow.",
  );
  if (isBlue(run.hero)) say("Goodness. They do not usually go that colour until later.", table);
  say(
    table.vary([
      "I did say. It is in the leaflet, too.",
      "Never mind. We learn more from our failures. Well, the next recruit does.",
      "Oh dear. And the uniform was nearly new.",
    ]),
    table,
  );
}

function causeOfDeath({ room, scene, hero }: Run): EndingId {
  if (room === "chest") return "box";
  if (room === "fountain") return isBlue(hero) ? "exhibit" : "mallet";
  if (room === "chasm") return scene.at === "ledge" ? "ledge" : "ballast";
  return "corridor";
}

export function announceResult(run: Run, ledger: Ledger | undefined, table: Table): void {
  table.cite(scoreRun);
  announceEndings(ledger, run.endings ?? [], table);
  const score = total(scoreRun(run));
  const rank = rankFor(run, score);
  table.tell({
    type: "result",
    text: `The ledger says ${score} points. Your Guild rank: ${rank}.`,
  });
}

export const isOver = ({ scene }: Run): boolean => scene.at === "home" || scene.at === "fallen";
