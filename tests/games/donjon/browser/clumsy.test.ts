import { expect, it } from "vitest";
import { explore } from "../../../../shared/games/donjon/bots/explore.ts";
import { useChromium } from "../../../browser/chromium.ts";
import { expectSameWhenClumsy } from "../../../browser/clumsy.ts";

const visit = useChromium();

it("is walked, fought, talked through and given up by a clumsy hand", async () => {
  const { sessions, stories } = await expectSameWhenClumsy(visit, async ({ hall, open, tap }) => {
    const page = await open("/");
    const order = (id) => page.locator(`button[data-choice="${id}"]`);
    const stateNow = async () =>
      JSON.parse((await hall.sql("select progress from sessions"))[0].progress).match.state;
    async function play(control) {
      const turn = Number(await page.locator(".table").getAttribute("data-turn"));
      await tap(control, page.locator(`.table[data-state="idle"]:not([data-turn="${turn}"])`));
    }

    await tap(page.locator('.door[data-game="donjon"]'), page.locator(".halls"));
    await play(order("camp"));
    for (let state = await stateNow(); state.phase.kind !== "fight"; state = await stateNow())
      await play(order(state.phase.kind === "stairs" ? "no" : explore(state)));

    await tap(page.locator('[data-group="skills"]'), order("defend"));
    await play(order("defend"));
    await tap(order("talk"), page.locator(".parley"));
    await page.locator(".parley input").fill("We mean you no harm.");
    await play(page.locator(".parley").getByRole("button", { name: "Talk" }));
    await tap(page.getByRole("button", { name: "Back" }), () => page.locator(".parley").isHidden());
    while (await order("all").count()) await play(order("all"));

    const confirm = page.getByRole("dialog").getByRole("button", { name: "Give up" });
    await tap(page.getByRole("button", { name: "Give up" }), confirm);
    await tap(confirm, page.locator(".again"));
  });
  expect(sessions).toHaveLength(1);
  expect(stories[0].filter((line) => line.includes("We mean you no harm."))).toHaveLength(1);
});
