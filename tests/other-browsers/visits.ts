import { afterAll, beforeAll, expect, it } from "vitest";
import { stage } from "../games/donjon/stage.ts";
import { openHall } from "../support/server.ts";
import { SIZES, visitor } from "./visitor.ts";

const idleAt = (turn) => `.table[data-state="idle"][data-turn="${turn}"]`;
const choice = (id) => `[data-choice="${id}"]`;

/** One visit to each part of the product. The Chromium tests go into the details. */
export function testVisits(name, open) {
  let browser;
  beforeAll(async () => {
    browser = await open();
  });
  afterAll(() => browser?.close());

  it("joins a party over plain HTTP, chats, and picks in two rounds", async () => {
    const hall = await openHall();
    const pip = await hall.open({ game: "expedition", seats: 2, name: "Pip", seed: "sofa" });
    const mo = await visitor(name, browser, hall, SIZES.phone);
    await mo.go(`/join/${pip.welcome.code}`);
    await mo.click("main input[name=name]");
    await mo.type("Mo\n");
    await mo.click(".chat input");
    await mo.type("After you.\n");
    await expect.poll(async () => (await pip.story()).at(-1).text).toBe("Mo: After you.");
    await mo.check("lobby");

    await pip.act("start").expect(200);
    for (const room of ["Room 1:", "Room 2:"]) {
      await pip.act((await pip.look()).choices[0].id).expect(200);
      await mo.click(`${idleAt((await pip.look()).turn)} .choice`);
      await expect.poll(async () => JSON.stringify(await pip.story())).toContain(room);
    }
    await mo.see(`${idleAt((await pip.look()).turn)} .choice`);
    await mo.read(".story", "Room 2:");
    await mo.check("party");
  });

  it("finishes the Training Dungeon with the sound on, through a reload", async () => {
    const hall = await openHall();
    const { id, token } = await hall.open({ game: "training", name: "Pip", seed: "curl" });
    const pip = await visitor(name, browser, hall, SIZES.desktop, token);
    await pip.go("/");
    await pip.see(".door");
    await pip.check("hall");

    await pip.go(`/play/${id}`);
    await pip.click(".masthead .sound");
    await pip.see('.masthead .sound[aria-pressed="true"]');
    for (const id of ["rogue", "walk"]) await pip.click(choice(id));
    await pip.see(idleAt(2));
    await pip.check("levers");
    await pip.go(`/play/${id}`);
    for (const place of [1, 3]) await pip.click(`[role=switch]:nth-of-type(${place})`);
    await pip.click(".levers .choice");
    for (const id of ["open", "examine", "sneak", "vault"]) await pip.click(choice(id));
    await pip.see(".results");
    await pip.read(".results", "Credit to the Cap");
    await pip.check("results");
  });

  it("walks in Donjon, and talks to a goblin", async () => {
    const hall = await openHall();
    const player = await hall.open({ game: "donjon", seed: "torch" });
    const pip = await visitor(name, browser, hall, SIZES.desktop, player.token);
    await pip.go(`/play/${player.id}`);
    await pip.see(`${idleAt(0)} .halls canvas`);
    await pip.type("w");
    await pip.see(idleAt(1));
    expect((await player.look()).view.position).not.toEqual(player.welcome.view.position);
    await pip.check("halls");

    await stage(hall, player.id, ({ fight, monster }) =>
      fight(monster("goblin", { name: "Snag" })),
    );
    await pip.go(`/play/${player.id}`);
    await pip.see(".halls canvas");
    await pip.click(choice("talk"));
    await pip.click(".parley input");
    await pip.type("Who do you work for?\n");
    await pip.see(idleAt(2));
    expect(await pip.textOf(".story")).toMatch(/Who do you work for\?.*Snag: “/s);
    await pip.check("talk");
  });

  it("types to the cat", async () => {
    const hall = await openHall();
    const pip = await visitor(name, browser, hall, SIZES.phone);
    await pip.go("/");
    await pip.click('.door[data-game="adventure"]');
    await pip.click(`${idleAt(0)} .prompt input`);
    await pip.type("s\nd\ntake the bike lamp\n");
    await pip.see(idleAt(3));
    await pip.read(".drawer", "bike lamp");
    await pip.check("cat");
  });

  it("opens the editor, which checks what is typed", async () => {
    const hall = await openHall();
    const { token } = await hall.enrol("Pip", "secret");
    const pip = await visitor(name, browser, hall, SIZES.desktop, token);
    await pip.go("/workshop/worlds");
    await pip.read("main", "It can be won.");
    await pip.check("world-editor");

    await pip.go("/workshop/edit?starter=blank");
    await pip.click(".code-editor");
    await pip.type("<oops");
    await pip.see(".faults .error");
    const drafts = () => pip.run(() => Object.values(localStorage).join());
    await expect.poll(drafts).toContain("<oops");
    await pip.check("room-editor");
  });
}
