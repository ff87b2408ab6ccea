import { expect, it } from "vitest";
import { as, expectRefusal, PHONE, useChromium } from "../../../browser/chromium.ts";
import { aimAt, tapAt, typeKeys } from "../../../browser/hands.ts";
import { setOut, texts } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { stage } from "../stage.ts";
import { explore } from "../../../../shared/games/donjon/bots/explore.ts";

const visit = useChromium();
const order = (page, id) => page.locator(`button[data-choice="${id}"]`);
const stateIn = async (hall) =>
  JSON.parse((await hall.sql("select progress from sessions"))[0].progress).match.state;

const movesIn = async (hall) =>
  (await hall.sql("select moves from entries order by revision")).flatMap(({ moves }) =>
    JSON.parse(moves).map(({ choice }) => choice),
  );

async function sitDown(hall, player, options = {}) {
  const page = await visit(
    `${hall.url}/play/${player.id}`,
    as(player, { hasty: true, ...options }),
  );
  await page.locator(".halls").waitFor();
  return page;
}

async function staged(change, people = 1) {
  const hall = await openHall({ TURN_SECONDS: "600" });
  const request = { game: "donjon", seed: "torch", seats: people };
  const party = people > 1 ? await setOut(hall, people, request) : [await hall.open(request)];
  await stage(hall, party[0].id, change);
  return { hall, party, pip: party[0] };
}

/** A game in which the next step forward meets a monster. */
async function beforeAFight() {
  const scouted = await staged(() => {});
  const steps = [];
  for (
    let state = await stateIn(scouted.hall);
    state.phase.kind !== "fight";
    state = await stateIn(scouted.hall)
  ) {
    steps.push(state.phase.kind === "stairs" ? "no" : explore(state));
    await scouted.pip.act(steps.at(-1)).expect(200);
  }
  const game = await staged(() => {});
  for (const step of steps.slice(0, -1)) await game.pip.act(step).expect(200);
  return { ...game, turn: steps.length };
}

/** A fight that a slime has just offered to end by joining. */
function charm({ state }) {
  state.phase.fight.offer = state.phase.fight.monsters[0].id;
}

function restWithTwoCompanions({ state, monster }) {
  const companions = ["Blib", "Blob"].map((name) => ({
    ...monster("slime", { name }),
    loyalty: 50,
  }));
  state.party.push(...companions);
  state.phase = { kind: "rest", waiting: companions.map(({ id }) => id) };
}

it("plays nothing that appears under a finger that is tapping its way forward", async () => {
  const { hall, pip, turn } = await beforeAFight();
  const page = await sitDown(hall, pip, PHONE);

  const spot = await aimAt(order(page, "forward"));
  await tapAt(page, spot, { times: 6, gapMs: 450 });
  const attack = await aimAt(order(page, "attack"));
  expect(await pip.look()).toMatchObject({ turn, view: { phase: "fight" } });
  expect(await page.locator(".tray, .parley").count()).toBe(0);

  await tapAt(page, attack);
  await expect.poll(async () => (await pip.look()).turn).toBeGreaterThan(turn);
});

it("takes each of a run of taps on a turn, however quick", async () => {
  const { hall, pip } = await staged(() => {});
  const page = await sitDown(hall, pip, PHONE);
  await tapAt(page, await aimAt(order(page, "left")), { times: 7, gapMs: 80 });
  await expect.poll(async () => (await pip.look()).turn).toBe(7);
});

it("plays nothing that replaces Attack under a finger that is tapping it", async () => {
  const { hall, pip } = await staged(({ fight, monster }) => fight(monster("slime", { hp: 1 })));
  const page = await sitDown(hall, pip);

  const spot = await aimAt(order(page, "attack"));
  await tapAt(page, spot, { times: 8, gapMs: 400 });
  await Promise.all(["camp", "forward", "map"].map((id) => aimAt(order(page, id))));
  const moves = await movesIn(hall);
  expect([...new Set(moves)]).toEqual(["attack"]);

  await tapAt(page, await aimAt(order(page, "left")));
  await expect.poll(() => movesIn(hall)).toHaveLength(moves.length + 1);
});

it("stays on the summary when Enter is pressed through the last fight", async () => {
  const { hall, pip } = await staged(({ state, fight, monster }) => {
    for (const member of state.party) member.hp = 1;
    fight(monster("dragon", { level: 40, rank: "champion" }));
  });
  const page = await sitDown(hall, pip);

  await typeKeys(page, "\n".repeat(16), 300);
  await page.locator(".results").waitFor();
  expect((await hall.stored()).sessions).toHaveLength(1);
});

it("opens the box for T while a monster's arrival is being told", async () => {
  const { hall, pip, turn } = await beforeAFight();
  const page = await sitDown(hall, pip, { remembered: { text: "character", speed: "1" } });

  await page.keyboard.press("w");
  await page.locator('.table[data-state="telling"] .monster').first().waitFor();
  await typeKeys(page, "thello little friend", 30);
  expect(await page.locator(".parley input").inputValue()).toBe("hello little friend");
  expect((await pip.look()).turn).toBe(turn);
});

it("keeps the box, and what is typed in it, when a slime offers to join", async () => {
  const { hall, pip } = await staged(({ fight, monster }) => fight(monster("slime")));
  const page = await sitDown(hall, pip);
  await typeKeys(page, "tyou are ");
  await stage(hall, pip.id, charm);
  await order(page, "no").waitFor();

  await typeKeys(page, "nice and wacky\n", 30);
  await expectRefusal(page.locator(".parley .primary"), "The moment has passed");
  expect(await page.locator(".parley input").inputValue()).toBe("you are nice and wacky");
  expect(await pip.look()).toMatchObject({ turn: 0, view: { phase: "offer" } });
});

it("attacks for Enter after a monster has been clicked", async () => {
  const { hall, pip } = await staged(({ fight, monster }) =>
    fight(monster("slime"), monster("goblin", { name: "Snag" })),
  );
  const page = await sitDown(hall, pip);
  await tapAt(page, await aimAt(page.getByRole("button", { name: /Snag/ })));
  await page.locator('.table[data-state="idle"] .goblin[aria-pressed="true"]').waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => movesIn(hall)).toEqual(["target-2", "all"]);
});

it("does not say to the next companion what was typed for one whom a friend has just talked to", async () => {
  const { hall, party } = await staged(restWithTwoCompanions, 2);
  const page = await sitDown(hall, party[0]);
  await typeKeys(page, "eDear Blib");
  await party[1]
    .act({ choice: "converse", text: "You seem lovely, and I'm glad we met you." })
    .expect(200);
  await page.locator(".story").getByText("You seem lovely, and I'm glad we met you.").waitFor();

  await page.keyboard.press("Enter");
  await expectRefusal(page.locator(".parley"), /./);
  expect(await page.getByPlaceholder("Say anything to Blob").inputValue()).toBe("Dear Blib");
  expect(texts(await party[0].story()).join()).not.toContain("Dear Blib");

  await party[1].act("onward").expect(200);
  await order(page, "forward").waitFor();
  const { turn } = await party[0].look();
  await typeKeys(page, ", we camp and walk", 30);
  expect(await page.locator(".parley input").inputValue()).toBe("Dear Blib, we camp and walk");
  expect((await party[0].look()).turn).toBe(turn);
});

it("speaks up during a friend's turn, keeps a line when there is no turn left to spend, and says why", async () => {
  const { hall, party } = await staged(({ state, fight, monster }) => {
    state.party.forEach((hero, index) => (hero.seat = index % 2));
    fight(monster("rock", { level: 3 }));
  }, 2);
  const page = await sitDown(hall, party[0]);

  await typeKeys(page, "tWe honour your long rest, old stone.\n", 20);
  await page.locator(".aside.cost", { hasText: "Eugene's turn" }).waitFor();
  await typeKeys(page, "Your patience is a lesson to us all.\n", 20);
  await expect.poll(() => movesIn(hall)).toContain("interject");
  await page.getByText("Waiting for Mo").waitFor();
  await typeKeys(page, "Truly.\n", 20);
  await expectRefusal(page.locator(".parley .primary"), "It is not your turn");
  expect(await page.locator(".parley input").inputValue()).toBe("Truly.");

  await page.keyboard.press("Escape");
  await typeKeys(page, "t Brave too.", 20);
  expect(await page.locator(".parley input").inputValue()).toBe("Truly. Brave too.");
});

it("obeys no key in a sentence that has no box, says so, and walks again for a held key", async () => {
  const { hall, pip } = await staged(() => {});
  const page = await sitDown(hall, pip);

  await typeKeys(page, "hi, can we walk", 40);
  await page.getByText("That looks like a sentence").waitFor();
  expect(await movesIn(hall)).toEqual([]);

  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("a");
  await expect.poll(() => movesIn(hall)).toContain("left");
});

it("walks on after two stray letters", async () => {
  const { hall, pip } = await staged(() => {});
  await typeKeys(await sitDown(hall, pip), "qedada", 150);
  await expect.poll(() => movesIn(hall)).toEqual(["right", "left", "right", "left"]);
});

it("swears the vow that is typed, and not what the pickers show", async () => {
  const { hall, pip } = await staged(({ fight, monster }) => fight(monster("goblin")));
  await typeKeys(await sitDown(hall, pip), "vI will befriend slimes\n", 20);
  await expect.poll(async () => (await pip.look()).view.vows).toEqual(["I will befriend slimes"]);
});

it("puts an empty box away when a friend ends the meeting, so that the keys walk again", async () => {
  const { hall, party } = await staged(({ fight, monster }) => fight(monster("slime")), 2);
  const page = await sitDown(hall, party[1]);
  await typeKeys(page, "t");
  await page.locator(".parley input").waitFor();

  await stage(hall, party[0].id, charm);
  await party[0].act("no").expect(200);
  await page.locator(".parley").waitFor({ state: "detached" });
  await order(page, "camp").waitFor();
  await page.keyboard.press("a");
  await expect.poll(() => movesIn(hall)).toContain("left");
});
