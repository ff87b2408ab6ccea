import { expect, it } from "vitest";
import { shippedRooms } from "../../../../server/games/expedition/rooms/shipped.ts";
import { openRoom } from "../../../../shared/games/expedition/language/checker.ts";
import { heals } from "../../../../shared/games/expedition/rules/draw-rooms.ts";
import { openHall } from "../../../support/server.ts";

const HEALERS = shippedRooms().flatMap(({ id, xml }) => (heals(openRoom(xml)) ? [id] : []));

it("ends every dungeon with a finale, has no other, and keeps healing out of the first rooms", async () => {
  const hall = await openHall();
  let healing = 0;
  for (let seed = 0; seed < 40; seed++) {
    const options = seed % 2 === 0 ? {} : { dungeon: "themed" };
    const { rooms } = (await hall.open({ game: "expedition", seed: String(seed), options })).welcome
      .view;
    expect(rooms.map(({ tags }) => tags.includes("finale"))).toEqual([
      ...Array(9).fill(false),
      true,
    ]);
    expect(rooms.slice(0, 4).filter(({ id }) => HEALERS.includes(id))).toEqual([]);
    healing += rooms.slice(4, 9).filter(({ id }) => HEALERS.includes(id)).length;
  }
  expect(healing).toBeGreaterThan(10);
});

it("deals a player the rooms that they have not seen far more often, unless the seed is chosen", async () => {
  const hall = await openHall();
  const { id, token } = await hall.enrol("Pip");
  const seen = shippedRooms()
    .map((room) => room.id)
    .filter((_id, index) => index % 2 === 0);
  await hall.sql(
    `insert into room_plays (room_id, player_id) values ${seen.map((room) => `('${room}', '${id}')`).join()}`,
  );
  const deal = async (request, as) =>
    (await hall.open({ game: "expedition", ...request }, as)).welcome.view.rooms.map(
      (room) => room.id,
    );

  const dealt = [];
  for (let game = 0; game < 30; game++) dealt.push(...(await deal({}, token)));
  // About 18% are expected, and half with no preference.
  expect(dealt.filter((room) => seen.includes(room)).length / dealt.length).toBeLessThan(0.34);
  expect(await deal({ seed: "same" }, token)).toEqual(await deal({ seed: "same" }));
});

it("lets a program that knows only the released choices finish, and earn a title", async () => {
  const hall = await openHall();
  const { id, token } = await hall.enrol("Pip");
  for (let game = 0; game < 2; game++) {
    const pip = await hall.open({ game: "expedition" }, token);
    let now = await pip.look();
    for (let moves = 0; now.status === "playing"; moves++) {
      const released = now.choices.filter(
        (choice) => !/^(pledge-|blame-|haunt-|after-you)/.test(choice.id),
      );
      expect(now.choices.slice(0, released.length)).toEqual(released);
      expect(released.map(({ key }) => key)).toEqual(released.map((_choice, at) => String(at + 1)));
      expect(now.choices.slice(released.length).filter(({ optional }) => !optional)).toEqual([]);
      expect(moves).toBeLessThan(11);
      now = (await pip.act({ choice: released.at(-1).id, turn: now.turn }).expect(200)).body;
    }
    await pip.post("/share").expect(200);
    expect((await hall.get(`${pip.path}/result`)).body.story).toBe(now.result.story);
  }

  const { worn, titles } = (await hall.get(`/players/${id}/titles`).expect(200)).body;
  expect(titles).toContainEqual({
    name: "the Returning",
    deed: "Finish 2 expeditions",
    earned: true,
    done: 2,
    needs: 2,
  });
  expect((await hall.open({ game: "expedition" }, token)).welcome.view.party[0].title).toBe(worn);
  await hall.get("/players/nobody/titles").expect(404);
});
