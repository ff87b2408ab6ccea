import { expect, it } from "vitest";
import { builtInSource } from "../../../../server/games/adventure/worlds/built-in.ts";
import { hashOfDocument } from "../../../../server/platform/store/documents.ts";
import { expectProblem } from "../../../support/caller.ts";
import { openHall } from "../../../support/server.ts";
import { den, zork } from "../worlds.ts";

it("refuses a world past a limit, but opens, resumes and hands back one that was stored before it", async () => {
  const hall = await openHall();
  const { token } = await hall.enrol("Author");
  const source = zork({
    Items: ["orb|1|lick[Win]:Mm."],
    Rooms: [`Den|Contents: orb|${"A long wall. ".repeat(20_000)}`],
  });
  await expectProblem(
    hall.post("/worlds", { source }, token),
    422,
    "bad_world",
    "Line 13: A text can be 4,000",
  );

  const { id } = (await hall.post("/worlds", { source: den() }, token).expect(201)).body;
  const hash = hashOfDocument(source);
  await hall.sql(`insert into documents (hash, text) values ('${hash}', '${source}')`);
  await hall.sql(`update worlds set hash = '${hash}' where id = '${id}'`);

  const cat = await hall.open({ game: "adventure", options: { world: id } }, token);
  const { text } = await cat.act({ text: "look. ".repeat(30) }).expect(200);
  expect(text.length).toBeLessThan(40_000);

  await hall.restart();
  expect((await cat.act({ text: "lick orb" }).expect(200)).body.status).toBe("won");
  expect((await hall.get(`/worlds/${id}`, token).expect(200)).body.source).toBe(source);
});

it("lets forty players at one address check the cat's world at once", async () => {
  const hall = await openHall();
  const pupils = await Promise.all(Array.from({ length: 40 }, (_one, at) => hall.enrol(`P${at}`)));
  const source = builtInSource("cat");
  const answers = await Promise.all(
    pupils.map(({ token }) => hall.post("/worlds/check", { source }, token)),
  );
  expect(answers.map(({ body }) => body.solution?.status)).toEqual(Array(40).fill("winnable"));
});
