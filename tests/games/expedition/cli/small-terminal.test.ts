import { expect, it } from "vitest";
import { createClient } from "../../../../client/api/index.ts";
import { view } from "../../../../client/terminal/games/expedition/view.ts";
import { createScreen } from "../../../../client/terminal/io/screen.ts";
import { playSession } from "../../../../client/terminal/play.ts";
import { shippedRooms } from "../../../../server/games/expedition/rooms/shipped.ts";
import { openHall } from "../../../support/server.ts";

const ROWS = 24;
/** The first words of each room's text. Names are filled in at a brace. */
const OPENINGS = shippedRooms().map(({ xml }) => /<intro>\s*([^{\n]{8,30})/.exec(xml)?.[1] ?? xml);

/** Plays at 80×24, always typing 1. Gives what was on the screen at each wait, and the rows printed before each. */
async function playSmall(start) {
  const hall = await openHall();
  const client = createClient(hall.url);
  let [printed, read] = ["", 0];
  const waits = [];
  function wait(prompt, typed) {
    printed += `${prompt}${typed}\n`;
    const rows = printed.trimEnd().split("\n");
    waits.push({ prompt, shown: rows.slice(-ROWS).join("\n"), fresh: rows.length - read });
    read = rows.length;
  }
  const keyboard = {
    interactive: true,
    ask: async (prompt) => (wait(prompt, "1"), { line: "1" }),
    pause: async (prompt) => wait(prompt, ""),
    hasDraft: () => false,
    skippable: (task) => task(AbortSignal.abort()),
  };
  const screen = createScreen({
    isTTY: true,
    columns: 80,
    rows: ROWS,
    write: (text) => (printed += text),
  });
  const context = { client, screen, keyboard, game: view, pace: { mode: "instant", speed: 3 } };
  await playSession(await start(client), context);
  return waits;
}

it.each(["one", "two", "three", "four"])(
  "keeps the rumour and each room's text in sight of the choices, with the seed %s",
  async (seed) => {
    const waits = await playSmall((client) =>
      client.create({ game: "expedition", name: "Pip", seed }),
    );
    const [preparing, ...rooms] = waits.filter(({ prompt }) => prompt === "> ");

    expect(preparing.shown).toMatch(
      /“It is ten rooms deep[^]*secret ambition[^]* 6 {2}Buy a very specific charm/,
    );
    expect(rooms.filter(({ shown }) => !OPENINGS.some((words) => shown.includes(words)))).toEqual(
      [],
    );
    expect(Math.max(...waits.map(({ fresh }) => fresh))).toBeLessThanOrEqual(ROWS);
  },
);

it("pages a passage that is taller than the screen", async () => {
  const words = `<text>${"On and on. ".repeat(130)}</text>`;
  const xml = `<room title="Long"><intro>Hm.</intro><choice id="a" label="A"/><resolution outcome="success">${words.repeat(2)}<text>${"{party} ".repeat(60)}</text></resolution></room>`;
  const waits = await playSmall((client) => client.requestSeat("/rooms/try", { xml }));
  expect(waits.filter(({ prompt }) => prompt === "(more) ").length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...waits.map(({ fresh }) => fresh))).toBeLessThanOrEqual(ROWS);
});
