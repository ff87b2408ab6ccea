import { expect, it } from "vitest";
import { oneIn, pick, seededDice } from "../../shared/engine/dice.ts";
import { den } from "../games/adventure/worlds.ts";
import { openHall } from "../support/server.ts";

const ROUNDS = 14;
const SECRET = "xyzzy-plugh";
const ODD = [
  null,
  true,
  -1,
  1.5,
  2 ** 53,
  "",
  " ",
  "\0",
  "'; drop table players; --",
  "%_\\",
  "\ud83d",
  "x".repeat(600),
  [],
  {},
  "__proto__",
];

/** A value that fits a JSON schema, or with `broken` one that here and there does not. */
function valueOf(schema, making) {
  const { dice, broken, document, words } = making;
  if (broken && oneIn(4, dice)) return pick(ODD, dice);
  if (schema.$ref)
    return valueOf(document.components.schemas[schema.$ref.split("/").at(-1)], making);
  if (schema.anyOf) return valueOf(pick(schema.anyOf, dice), making);
  if (schema.enum) return pick(schema.enum, dice);

  switch (schema.type) {
    case "object": {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([name]) => schema.required?.includes(name) || oneIn(3, dice),
      );
      return Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field, making)]));
    }
    case "array":
      return Array.from({ length: dice.roll(3) - 1 }, () => valueOf(schema.items ?? {}, making));
    case "integer":
    case "number":
      return Math.max(schema.minimum ?? 0, dice.roll(3) - 1);
    case "boolean":
      return oneIn(2, dice);
    default:
      return pick(words, dice);
  }
}

it("answers every route's generated requests without a 500, and keeps one player's things from another", async () => {
  const hall = await openHall({ RATE_LIMIT: "off" });
  const owner = await hall.enrol("Owner", "secret");
  const game = await hall.open({ game: "expedition", seats: 2 }, owner.token);
  await game.post("/chat", { text: SECRET });
  const room = await hall
    .post(
      "/rooms",
      { xml: `<room title="Mine"><intro>${SECRET}</intro></room>`, draft: true },
      owner.token,
    )
    .expect(201);
  const world = await hall
    .post("/worlds", { source: den([`orb|1|lick[Win]:${SECRET}`]) }, owner.token)
    .expect(201);

  const theirs = [owner.id, game.id, room.body.id, world.body.id];
  const rowsOfOwner = async () =>
    Object.values(await hall.stored())
      .flat()
      .map((row) => JSON.stringify(row))
      .filter((row) => theirs.some((id) => row.includes(`"${id}"`)))
      .sort();
  const before = await rowsOfOwner();

  const document = (await hall.get("/openapi.json")).body;
  const dice = seededDice("generated");
  const words = [
    "training",
    "donjon",
    "1",
    "start",
    "true",
    "Owner",
    "strength",
    "hello there",
    den(),
  ];
  const statuses = new Set();

  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody }] of Object.entries(operations)) {
      const { token, id: own } = await hall
        .open({ name: "Stranger" })
        .then(({ welcome }) => welcome);

      for (let round = 0; round < ROUNDS; round++) {
        const making = { dice, document, words, broken: round >= ROUNDS / 2 };
        const id =
          [...theirs, own, "training"][round % 7] ?? pick(["\0", "x".repeat(90), "'"], dice);
        const asked = parameters.filter((one) => one.in === "query" && oneIn(2, dice));
        const query = new URLSearchParams(
          asked.map(({ name, schema }) => [name, String(valueOf(schema, making))]),
        );
        const schema = requestBody?.content["application/json"]?.schema;
        const body = schema && JSON.stringify(valueOf(schema, making));

        const url = `${path.replace(/\{\w+\}/g, encodeURIComponent(id))}?${query}`;
        const { status, text = "" } = await hall.call(method, url, token).type("json").send(body);
        expect(status, `${method} ${url} ${body}`).toBeLessThan(500);
        for (const secret of [SECRET, owner.token, game.welcome.code])
          expect(text, `${method} ${url}`).not.toContain(secret);
        statuses.add(status);
      }
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 422]));
  expect(await rowsOfOwner()).toEqual(before);
});
