import { expect, it, onTestFinished } from "vitest";
import { applyPatch, createClient, memoryTokens, Refused } from "../../client/api/index.ts";
import { openHall } from "../support/server.ts";

const texts = (events) => events.map(({ text }) => text);

it("becomes a guest by its first game, plays a keyed move once, and reads the story in pages", async () => {
  const client = createClient(`${(await openHall()).url}/`);
  expect(await client.me()).toBeUndefined();
  expect(await client.sessions()).toEqual({ sessions: [], more: false });

  const { id } = await client.create({ game: "counting", name: "Pip" });
  const add = () => client.act(id, { choice: "add", amount: 3 }, { key: "once" });
  expect([(await add()).view, (await add()).view]).toEqual([{ count: 3 }, { count: 3 }]);
  expect((await client.me()).name).toBe("Pip");

  const first = await client.events(id, { limit: 2 });
  const rest = await client.events(id, { after: first.events[1].seq });
  expect([first.more, texts(first.events), texts(rest.events)]).toEqual([
    true,
    ["Count 1.", "Count 2."],
    ["Count 3."],
  ]);
});

it("plays a game to its end, whose patches add up to its view and whose replay has its moves", async () => {
  const client = createClient((await openHall()).url);
  let snapshot = await client.create({ game: "picnic", seed: "ants" });
  while (snapshot.status === "playing") snapshot = await client.act(snapshot.id, { choice: "pie" });

  const { events } = await client.events(snapshot.id);
  expect(events.reduce((view, { patch = {} }) => applyPatch(view, patch), {})).toEqual(
    snapshot.view,
  );
  const { seed, moves } = await client.replay(snapshot.id);
  expect([seed, moves.filter(({ by }) => !by).length]).toEqual(["ants", 4]);
});

it("rejects with the server's code and status, or as unreachable", async () => {
  const hall = await openHall();
  const client = createClient(hall.url);
  const { id } = await client.create({ game: "counting" });

  const refusal = await client.act(id, { choice: "dance" }).catch((error) => error);
  expect(refusal).toBeInstanceOf(Refused);
  expect(refusal.code).toBe("unknown_choice");
  expect(refusal.choices.map((choice) => choice.id)).toContain("add");
  await expect(client.session("a/b")).rejects.toMatchObject({ status: 404 });

  await hall.stop();
  await expect(client.games()).rejects.toMatchObject({ code: "unreachable", status: 0 });
});

it("replaces a token that the server has forgotten", async () => {
  const tokens = memoryTokens("stale");
  const { token } = await createClient((await openHall()).url, { tokens }).create({
    game: "counting",
  });
  expect([typeof token, tokens.get()]).toEqual(["string", token]);
});

it("streams each event once across a restart, and refuses moves once it is closed", async () => {
  const hall = await openHall();
  const client = createClient(hall.url);
  const { id } = await client.create({ game: "counting" });
  const heard = [];
  const stream = client.stream(id, { update: ({ events }) => heard.push(...texts(events)) });
  onTestFinished(stream.close);

  await stream.act({ choice: "add", amount: 1 });
  await hall.stop();
  const waiting = stream.act({ choice: "add", amount: 2 });
  await hall.restart();
  expect((await waiting).view).toEqual({ count: 3 });
  expect(heard).toEqual(["Count 1.", "Count 2.", "Count 3."]);

  stream.close();
  await expect(stream.act({ choice: "shout" })).rejects.toThrow("The stream is closed.");
});

it("tells a stream's listener when the session is not theirs to see", async () => {
  const hall = await openHall();
  const { id } = await hall.open({ game: "counting" });
  const refusal = await new Promise((refused, update) =>
    createClient(hall.url).stream(id, { update, refused }),
  );
  expect(refusal).toMatchObject({ code: "unknown_session", status: 404 });
});
