import { expect, it } from "vitest";
import { as, expectAccessible, useChromium } from "../../../browser/chromium.ts";
import { openHall } from "../../../support/server.ts";
import { enrolAdmin, publish, roomCalled } from "../workshop.ts";

const visit = useChromium();

it("holds a room until an admin has read every word of it and approved it", async () => {
  const hall = await openHall({ ROOMS: "review" });
  const [admin, author] = [await enrolAdmin(hall), await hall.enrol("Mo")];
  const { id } = await publish(hall, author, roomCalled("Door"), true);

  const editor = await visit(`${hall.url}/workshop/edit/${id}`, as(author));
  await editor.getByRole("button", { name: "Publish" }).click();
  await editor.getByRole("link", { name: "waiting for an admin" }).waitFor();

  const desk = await visit(`${hall.url}/admin`, as(admin));
  await desk.getByRole("link", { name: "Rooms 1 waiting" }).click();
  await desk.getByRole("link", { name: "Read and decide" }).click();
  const words = desk.getByRole("group", { name: "Everything that a player may read" });
  expect(await words.textContent()).toMatch(/Door · trial.*Push.*Pull.*\{pull\} pull\./s);
  await expectAccessible(desk);
  await desk.getByRole("button", { name: "Approve" }).click();
  await desk.getByRole("link", { name: "Rooms", exact: true }).waitFor();
  expect((await hall.get(`/rooms/${id}`).expect(200)).body.published).toBe(true);
});
