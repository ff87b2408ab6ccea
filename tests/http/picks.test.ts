import { expect, it } from "vitest";
import { replayMatch } from "../../shared/engine/match.ts";
import { heardBy } from "../../shared/engine/table.ts";
import { Replay } from "../../shared/protocol/session.ts";
import { expectProblem } from "../support/caller.ts";
import { picnic } from "../support/games.ts";
import { playToEnd, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

it("starts a solo game at once, and its bots never keep the player waiting", async () => {
  const pip = await (await openHall()).open({ game: "picnic" });
  expect(pip.welcome.seats.map(({ bot }) => bot)).toEqual([false, true, true, true]);

  const answers = await pip.playOn();
  expect(answers.map(({ turn }) => turn)).toEqual(answers.map((_answer, index) => index + 1));
  expect(answers.map(({ view }) => view.round)).toEqual([2, 3, 4, 5]);
});

it("accepts four picks sent in the same instant with the same turn, and a double click once", async () => {
  const hall = await openHall();
  const party = await setOut(hall);

  for (const turn of [1, 5]) {
    const clicks = await Promise.all(
      [...party, ...party].map((player) => player.act({ choice: "1", turn })),
    );
    const bySeat = party.map((_player, seat) =>
      [clicks[seat].status, clicks[seat + 4].status].sort(),
    );
    expect(bySeat).toEqual(party.map(() => [200, 409]));
  }
  const lines = await Promise.all(party.map((player) => follow(hall, player)));
  const answers = await Promise.all(
    lines.map((line) => line.ask({ type: "action", ref: "same", choice: "1", turn: 9 })),
  );
  expect(answers.map(({ turn }) => turn).sort()).toEqual([10, 11, 12, 13]);
});

it("shows who has picked, and takes no second pick", async () => {
  const [pip, mo] = await setOut(await openHall());
  await mo.act("pie").expect(200);
  expect((await pip.look()).seats.map(({ awaited }) => awaited)).toEqual([true, false, true, true]);
  await expectProblem(mo.act("cake"), 409, "not_your_turn");
});

it("gives a replay that re-runs the story, bots and all, without the server", async () => {
  const party = await setOut(await openHall(), 2);
  await party[1].post("/chat", { text: "Here goes." });
  await playToEnd(party);

  const replay = Replay.parse((await party[0].get("/replay")).body);
  const story = (await party[0].story()).filter(({ type }) => type !== "chat" && type !== "party");
  expect(texts(heardBy(0, replayMatch(picnic, replay).told))).toEqual(texts(story));
});
