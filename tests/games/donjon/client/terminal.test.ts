import { expect, it } from "vitest";
import { createClient, memoryTokens } from "../../../../client/api/index.ts";
import { view } from "../../../../client/terminal/games/donjon/view.ts";
import { createScreen } from "../../../../client/terminal/io/screen.ts";
import { playSession } from "../../../../client/terminal/play.ts";
import { gather } from "../../../support/party.ts";
import { openHall } from "../../../support/server.ts";
import { fakeTerminal } from "../../../support/terminal.ts";
import { stage } from "../stage.ts";
import { SNAG } from "../table.ts";

async function sitDown(hall, pip) {
  const tokens = memoryTokens();
  tokens.set(pip.token);
  const { keyboard, output, type, printed } = fakeTerminal();
  const playing = playSession(await pip.look(), {
    client: createClient(hall.url, { tokens }),
    screen: createScreen(output),
    keyboard,
    pace: { mode: "instant", speed: 3 },
    game: view,
  });
  const sees = (words) => expect.poll(printed, { timeout: 30_000 }).toMatch(words);
  return { type, sees, playing };
}

it("does not say to the next companion a line that was begun for the last", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2, { game: "donjon", seats: 2 });
  await pip.act("start").expect(200);
  await stage(hall, pip.id, ({ state, monster }) => {
    const companions = ["Blob", "Snag"].map((name) => monster("slime", { name, loyalty: 60 }));
    state.party.push(...companions);
    state.phase = { kind: "rest", waiting: companions.map(({ id }) => id) };
  });
  const { type, sees, playing } = await sitDown(hall, pip);

  await sees(/Talk\swith\sBlob/);
  await type("dear Blob, you");
  await mo
    .act({ choice: "converse", text: "You seem lovely, and I'm glad we met you." })
    .expect(200);
  await sees(/Talk\swith\sSnag/);
  await type(" are the best\r");
  await sees("Someone else is being addressed now");

  await type("dear Snag\r");
  await sees("Pip to Snag: “dear Snag”");
  await type("/quit\r");
  await playing;
});

it("says a suggested line for its shorthand, and says nothing for one that is not listed", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon" });
  await stage(hall, pip.id, ({ fight, monster }) => fight(monster("goblin", SNAG)));
  const { type, sees, playing } = await sitDown(hall, pip);

  await sees(/t1\sWhat\sis\sthe\strouble/);
  await type("t99\r");
  await sees('"t99" is not one of the keys');
  await type("t1\r");
  await sees("Snag — Grievance: Has never been paid.");
  await type("/quit\r");
  await playing;
});

it("takes an order in words for an order, and does not say it to the monster", async () => {
  const hall = await openHall();
  const pip = await hall.open({ game: "donjon" });
  await stage(hall, pip.id, ({ fight, monster }) =>
    fight(monster("goblin", SNAG), monster("slime", { name: "Gloop", hp: 99, maxHp: 99 })),
  );
  const { type, sees, playing } = await sitDown(hall, pip);

  await sees(/Address\sGloop/);
  await type("Attack the slime!\r");
  await sees("* 2 Gloop");
  await type("/quit\r");
  await playing;
  const story = await pip.story();
  expect(story.filter(({ type }) => type === "said")).toEqual([]);
  expect(story.some(({ roll }) => roll)).toBe(true);
});

it("takes yes for a vote", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2, { game: "donjon", seats: 2 });
  await pip.act("start").expect(200);
  await stage(hall, pip.id, ({ state: { floor } }) => {
    floor.places = [{ kind: "pedlar", tile: floor.at, tried: [], wares: ["tonic"] }];
  });
  const { type, sees, playing } = await sitDown(hall, mo);

  await sees(/Red\sTonic/);
  await pip.act("buy-tonic").expect(200);
  await sees("Agreed?");
  await type("yes\r");
  await sees("Mo agrees.");
  await type("/quit\r");
  await playing;
});

it("sends a sentence in the lobby as chat", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2, { game: "donjon", seats: 2 });
  const { type, playing } = await sitDown(hall, mo);
  await type("hey Pip, ready?\r/quit\r");
  await playing;
  expect((await pip.story()).at(-1)).toMatchObject({ type: "chat", text: "Mo: hey Pip, ready?" });
});

it("shows the monsters to a player who is waiting for a friend's turn, and lets them speak up", async () => {
  const hall = await openHall();
  const [pip, mo] = await gather(hall, 2, { game: "donjon", seats: 2 });
  await pip.act("start").expect(200);
  await stage(hall, pip.id, ({ fight, monster }) => fight(monster("goblin", SNAG)));
  const { type, sees, playing } = await sitDown(hall, mo);

  await sees(/Snag.*goblin.*goodwill[^]*Waiting for Pip/);
  await type("attack Snag\r");
  await sees('"attack Snag" is not one of the keys');
  await type("you ugly little idiot\r");
  await sees(/“you ugly little idiot”[^]*Waiting for Pip/);
  await type("and another thing\r");
  await sees(/The Up key will bring that line back. \/say WORDS chats/);
  await type("/quit\r");
  await playing;
});
