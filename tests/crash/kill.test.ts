import { expect, it } from "vitest";
import { firstChoice } from "../support/caller.ts";
import { serve } from "../support/command.ts";
import { freshFolder } from "../support/folders.ts";
import { fileOf } from "../support/games.ts";

const PLAYERS = 20;
const ANSWERS_BEFORE_KILL = 70;

const serveFrom = (DATA_DIR) => serve({ DATA_DIR }, "--game", fileOf("orchard"));

const moveAfter = (player, snapshot) =>
  player.act(firstChoice(snapshot)).set("Idempotency-Key", `turn-${snapshot.turn}`);

it("keeps every answered move through SIGKILL, and each game ends as if nothing had happened", async () => {
  const DATA_DIR = freshFolder();
  const doomed = await serveFrom(DATA_DIR);
  const seeds = Array.from({ length: PLAYERS }, (_player, index) => `crash ${index}`);
  const games = [];
  for (const seed of seeds) {
    const player = await doomed.open({ seed });
    games.push({ seed, player, answers: [player.welcome] });
  }

  // Everyone plays at once, so the kill lands with other moves in flight.
  let answered = 0;
  await Promise.allSettled(
    games.map(async ({ player, answers }) => {
      while (answers.at(-1).status === "playing") {
        answers.push((await moveAfter(player, answers.at(-1)).expect(200)).body);
        if (++answered === ANSWERS_BEFORE_KILL) doomed.child.kill("SIGKILL");
      }
    }),
  );
  expect((await doomed.ended).code).toBeNull();
  expect(games.filter(({ answers }) => answers.at(-1).status === "playing").length).toBeGreaterThan(
    10,
  );

  const revived = await serveFrom(DATA_DIR);
  const calm = await serveFrom(freshFolder());
  for (const { seed, player: before, answers } of games) {
    const player = revived.playerIn(before.welcome);
    const told = answers.flatMap(({ events }) => events);
    expect((await player.story()).slice(0, told.length)).toEqual(told);

    const { turn } = await player.look();
    for (const [index, answer] of answers.slice(1).entries()) {
      expect((await moveAfter(player, answers[index]).expect(200)).body).toEqual(answer);
    }
    expect((await player.look()).turn).toBe(turn);

    while (answers.at(-1).status === "playing") {
      answers.push((await moveAfter(player, answers.at(-1)).expect(200)).body);
    }
    const twin = await calm.open({ seed });
    expect(answers.at(-1).result).toEqual((await twin.playOn()).at(-1).result);
    expect(await player.story()).toEqual(await twin.story());
  }
});
