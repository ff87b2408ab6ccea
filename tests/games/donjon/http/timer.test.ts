import { expect, it } from "vitest";
import { stopClock } from "../../../support/clock.ts";
import { setOut } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";
import { SNAG } from "../table.ts";

it("starts a player's time again at a line that costs no turn, but not at turning to someone", async () => {
  const wait = stopClock();
  const hall = await openHall();
  const [pip] = await setOut(hall, 2, { game: "donjon", seed: "torch", seats: 2 });
  await stage(hall, pip.id, ({ fight, monster }) =>
    fight(monster("goblin", SNAG), monster("slime")),
  );
  async function secondsAfter(action) {
    const { body } = await pip.act(action).expect(200);
    const left = (Date.parse(body.deadline) - Date.now()) / 1000;
    wait(20);
    return left;
  }

  expect(await secondsAfter({ choice: "talk", text: "Hello." })).toBe(60);
  expect(await secondsAfter({ choice: "talk", text: "What is your name?" })).toBe(60);
  expect(await secondsAfter({ choice: "target-2" })).toBe(40);
});
