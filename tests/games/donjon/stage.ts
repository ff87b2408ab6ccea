import { seededDice } from "../../../shared/engine/dice.ts";
import { silentTable } from "../../../shared/engine/table.ts";
import { startFight } from "../../../shared/games/donjon/fight/rounds.ts";
import { fullHealth } from "../../../shared/games/donjon/model/figures.ts";
import { donjon } from "../../../shared/games/donjon/game.ts";
import { champion, spawn } from "../../../shared/games/donjon/rules/spawn.ts";
import { newFloor } from "../../../shared/games/donjon/halls/stairs.ts";
import { newTalk } from "../../../shared/games/donjon/model/talk.ts";
import { Run } from "../../../shared/games/donjon/model/run.ts";

/** Sets a scene in a stored game, by changing its state while the server is stopped. */
export async function stage(hall, id, change) {
  await hall.stop();
  const [{ progress }] = await hall.sql(`select progress from sessions where id = '${id}'`);
  const session = JSON.parse(progress);
  change(directorOf(session.match.state));
  await hall.sql(
    `update sessions set progress = '${JSON.stringify(session).replaceAll("'", "''")}' where id = '${id}'`,
  );
  await hall.restart();
}

export function directorOf(state, seed = "stage") {
  const run = new Run(state, silentTable(seededDice(seed)));
  return {
    state,
    /** Puts the party at the start of a floor, at that level. */
    goTo(depth, level = depth) {
      state.floor = newFloor(depth, run.dice);
      if (state.floor.lair) state.floor.champion = champion(run, depth);
      for (const hero of state.party) {
        hero.level = level;
        hero.hp = hero.maxHp = fullHealth(state, hero);
      }
    },
    champion: (who) => champion(run, state.floor.depth, who),
    monster: (kind, more = {}) => ({
      ...spawn(run, kind, more.level ?? 1, more.rank ?? "common", []),
      temper: "cheerful",
      ...more,
    }),
    /** Starts a fight in which the heroes go first, in their own order, then any companions, then the monsters. No question is open. */
    fight(...monsters) {
      let face = 200;
      const roll = (sides) => (sides === 20 ? (face -= 10) : 1);
      startFight(new Run(state, silentTable({ roll })), monsters);
      for (const monster of monsters) monster.talk = newTalk();
    },
  };
}

export const freshState = (players = 1, seed = "stage", memory = undefined) =>
  donjon.start(
    { seats: Array(players).fill({ name: "Pip", memory }), options: {} },
    silentTable(seededDice(seed)),
  );
