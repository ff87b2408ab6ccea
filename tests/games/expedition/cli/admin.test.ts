import { expect, it } from "vitest";
import { run } from "../../../support/command.ts";
import { openHall } from "../../../support/server.ts";
import { publish, roomCalled } from "../workshop.ts";

it("publishes by command only the text that the admin was shown", async () => {
  const hall = await openHall({ ROOMS: "review" });
  const admin = (...args) => run(["admin", ...args], { env: hall.store });
  const author = await hall.enrol("Mo");
  const { id } = await publish(hall, author, roomCalled("Door"));
  const save = (words) =>
    hall.call("put", `/rooms/${id}`, author.token).send({ xml: roomCalled("Door", { words }) });
  const [, tag] = /<intro>A door.*approve-room door (\w+)\n$/s.exec(
    (await admin("show-room", id)).stdout,
  );

  await save("Something rude.").expect(200);
  expect(await admin("approve-room", id, tag)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("changed"),
  });
  await save("A door.").expect(200);
  expect((await admin("approve-room", id, tag)).stdout).toBe("Approved ‘Door’.\n");
  await hall.get(`/rooms/${id}`).expect(200);
});
