import { expect, it } from "vitest";
import { explore } from "../../../../shared/games/donjon/bots/explore.ts";
import { stage } from "../stage.ts";
import { openHall } from "../../../support/server.ts";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  storyOn,
  useChromium,
} from "../../../browser/chromium.ts";
import { aimAt } from "../../../browser/hands.ts";

const visit = useChromium();
const KEYS = { forward: "w", left: "ArrowLeft", right: "d", camp: "c", stairs: "y" };
const HEADINGS = ["north", "east", "south", "west"];
const KIND_WORDS = [
  "Don't be scared, little one. We are your friends.",
  "What do you call a slime in a hurry? A runny one!",
  "You look cold. Here, take my blanket.",
];

async function sitDown(hall, change, options = {}) {
  const player = await hall.open({ game: "donjon", seed: "torch" });
  if (change) await stage(hall, player.id, change);
  const page = await visit(`${hall.url}/play/${player.id}`, {
    remembered: { text: "instant", token: player.token },
    ...options,
  });
  await page.locator(".halls").waitFor();
  return { player, page };
}

it("walks, fights, talks, recruits, camps and descends by keyboard, then descends again", async () => {
  const hall = await openHall();
  const { player, page } = await sitDown(hall, ({ goTo, fight, monster }) => {
    goTo(1, 4);
    fight(monster("goblin"), monster("slime", { name: "Blib" }));
  });
  const stateNow = async () => JSON.parse((await hall.stored()).sessions[0].progress).match.state;

  async function press(key, words = undefined) {
    const turn = Number(await page.locator(".table").getAttribute("data-turn"));
    await page.keyboard.press(key);
    if (words !== undefined) await page.keyboard.type(`${words}\n`);
    await page.locator(`.table[data-state="idle"][data-turn="${turn + 1}"]`).waitFor();
    return (await player.look()).view;
  }

  await expectAccessible(page);
  let view = await press("f");
  while (view.monsters.length > 1) view = await press("f");
  // The box stays open, so a second sentence is said and not taken for orders.
  await page.keyboard.press("t");
  for (const words of KIND_WORDS) if (view.phase === "fight") view = await press("Shift", words);
  await page.keyboard.press("Escape");
  expect(
    (await storyOn(page)).filter((line) => line.includes("takes it as")).length,
  ).toBeGreaterThan(1);
  expect(await storyOn(page)).toContainEqual(expect.stringContaining("Blib takes it as kindness"));
  await page.locator(".bubble").waitFor();
  while (view.phase === "fight") view = await press("r", "");
  await press("y");
  await page.locator(".party-bar").getByText("Blib").waitFor();

  view = await press("c");
  while (view.floor === 1)
    view = await press(
      { fight: "x", stairs: "y", offer: "n" }[view.phase] ?? KEYS[explore(await stateNow())],
    );
  await press("e", "I am so glad that you are safe with us.");
  await press("o");
  await page.locator(".whereabouts").getByText("B2F").waitFor();
  await page.keyboard.press("m");
  expect(await page.locator(".automap").count()).toBe(0);
  await expectAccessible(page);

  await stage(hall, player.id, ({ state, fight, monster }) => {
    for (const member of state.party) member.hp = 1;
    fight(monster("dragon", { level: 40, rank: "champion" }));
  });
  await page.reload();
  await page.locator(".monster").waitFor();
  while (view.phase !== "over") view = await press("x");
  await aimAt(page.getByRole("button", { name: "Descend again" }));
  await page.keyboard.press("Enter");
  await page.locator(".whereabouts").getByText("B1F").waitFor();
});

it("shows each step before the server has answered, and loses or doubles no key, with 150 ms of delay", async () => {
  const hall = await openHall();
  const { player, page } = await sitDown(hall);
  let held = Promise.resolve();
  await page.routeWebSocket(/stream/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage(
      (message) => void held.then(() => setTimeout(() => socket.send(message), 150)),
    );
  });
  await page.reload();
  const pose = () => page.locator(".halls").getAttribute("data-pose");
  const poseOf = ({ position, facing }) =>
    `${position.x},${position.y},${HEADINGS.indexOf(facing)}`;
  const start = await pose();

  let release;
  held = new Promise((resolve) => (release = resolve));
  await page.keyboard.press("w");
  expect(await pose()).not.toBe(start);
  for (const key of "sdddawaaas") await page.keyboard.press(key);
  const foreseen = await pose();
  release();

  await page.locator('.table[data-turn="11"]').waitFor();
  expect([await pose(), poseOf((await player.look()).view)]).toEqual([foreseen, foreseen]);

  // A key held down while the server is silent gets two steps ahead, and no more.
  held = new Promise((resolve) => (release = resolve));
  for (let repeat = 0; repeat < 12; repeat++) {
    await page.keyboard.down("a");
    await page.waitForTimeout(60);
  }
  await page.keyboard.up("a");
  release();
  await page.locator('.table[data-turn="13"]').waitFor();
  await page.keyboard.press("d");
  await page.locator('.table[data-turn="14"]').waitFor();
  expect((await player.story()).slice(-3).map(({ turn }) => turn)).toEqual([12, 13, 14]);
});

it("is played by touch on a phone, with a vow from three pickers", async () => {
  const hall = await openHall();
  const { player, page } = await sitDown(
    hall,
    ({ fight, monster }) => fight(monster("slime"), monster("goblin", { name: "Snag" })),
    PHONE,
  );

  await page.getByRole("button", { name: /Snag/ }).tap();
  await page.locator('.monster.goblin[aria-pressed="true"]').waitFor();
  await page.getByRole("button", { name: "Gold, vow, recruit" }).tap();
  await page.getByRole("button", { name: "Vow" }).tap();
  await page.getByLabel("deed").selectOption("run from");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Vow" }).tap();
  await expect
    .poll(async () => (await player.look()).view.vows)
    .toEqual(["I won't run from goblins"]);

  await stage(hall, player.id, ({ state }) => (state.phase = { kind: "explore" }));
  await page.reload();
  await page.locator(".automap").waitFor();
  const { turn, view } = await player.look();
  for (const name of ["Forward", "Turn left", "Turn right", "Back"])
    await page.getByRole("button", { name, exact: true }).tap();
  await page.locator(`.table[data-turn="${turn + 4}"]`).waitFor();
  expect((await player.look()).view.position).toEqual(view.position);
});

it("replays a page at a time for someone whose text comes all at once", async () => {
  const hall = await openHall();
  const { player, page } = await sitDown(hall);
  for (let turn = 0; turn < 20; turn++) await player.act({ choice: "left" });

  await page.goto(`${hall.url}/replay/${player.id}`);
  await page.locator(".onward").waitFor();
  expect((await storyOn(page)).length).toBeLessThan((await player.story()).length);
  await page.getByRole("heading", { name: "Replay: Donjon" }).waitFor();
});
