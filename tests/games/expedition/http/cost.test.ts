import { expect, it } from "vitest";
import { COSTLY_ROOMS } from "../../../../bench/games/expedition/worst.ts";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { roomCalled } from "../workshop.ts";

it("will not publish a costly room, and says why when it is checked, but still plays it", async () => {
  const hall = await openHall();
  const { token } = await hall.enrol("Author");
  const xml = COSTLY_ROOMS.everything();

  await expectProblem(
    hall.post("/rooms", { xml }, token),
    422,
    "bad_room",
    "One play of this room could",
  );
  const { body } = await hall.post("/rooms/check", { xml }).expect(200);
  expect(body.ok).toBe(false);
  expect(body.problems.map(({ message }) => message).join()).toContain("The limit is 400");

  const trial = hall.playerIn(
    (await hall.post("/rooms/try", { xml }, token).expect(201)).body,
    token,
  );
  await hall.restart();
  expect((await trial.playOn()).at(-1).status).toBe("won");
});

it("lets forty players at one address each try a room three times, all at once", async () => {
  const hall = await openHall();
  const pupils = await Promise.all(Array.from({ length: 40 }, (_one, at) => hall.enrol(`P${at}`)));
  const trials = pupils.flatMap(({ token }, pupil) =>
    [1, 2, 3].map((nth) =>
      hall.post("/rooms/try", { xml: roomCalled(`Door ${pupil} ${nth}`) }, token),
    ),
  );
  expect((await Promise.all(trials)).map(({ status }) => status)).toEqual(Array(120).fill(201));
});
