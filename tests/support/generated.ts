import { expect } from "vitest";
import { oneIn, pick, seededDice } from "../../shared/engine/dice.ts";
import { GAMES, openHall } from "./server.ts";

/** Text that only the owner may read. */
export const SECRET = "xyzzy-plugh";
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

/**
 * A stranger sends every route requests made from its OpenAPI schema. None may get a 500, read an owner's
 * secret or change an owner's rows. The owner has a lobby of `game`, a public game, and whatever
 * `makeThings(hall, owner)` adds: it gives their `ids`, and any `words` worth sending as text.
 */
export async function expectEveryRouteToHold(game, makeThings = () => ({ ids: [] })) {
  const hall = await openHall({ RATE_LIMIT: "off" });
  const owner = await hall.enrol("Owner", "secret");
  const lobby = await hall.open({ game, seats: 2 }, owner.token);
  await lobby.post("/chat", { text: SECRET }).expect(200);
  const shown = await hall.open({ visibility: "public" }, owner.token);
  const things = await makeThings(hall, owner);

  const theirs = [owner.id, lobby.id, shown.id, ...things.ids];
  const rowsOfOwner = async () =>
    // Anyone may report the owner's name.
    Object.values({ ...(await hall.stored()), player_reports: [] })
      .flat()
      .map((row) => JSON.stringify(row))
      .filter((row) => theirs.some((id) => row.includes(`"${id}"`)))
      .sort();
  const before = await rowsOfOwner();

  const document = (await hall.get("/openapi.json")).body;
  const dice = seededDice("generated");
  const words = [
    ...GAMES.map(({ id }) => id),
    game,
    ...(things.words ?? []),
    "1",
    "start",
    "true",
    "Owner",
    "strength",
    "hello there",
  ];
  const statuses = new Set();

  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody }] of Object.entries(operations)) {
      const { token, id: own } = await hall
        .open({ name: "Stranger" })
        .then(({ welcome }) => welcome);

      // Each id is tried with a request that fits its schema, and then with one that may not.
      const ids = [...theirs, own, game, undefined];

      for (let round = 0; round < 2 * ids.length; round++) {
        const making = { dice, document, words, broken: round >= ids.length };
        const id = ids[round % ids.length] ?? pick(["\0", "x".repeat(90), "'"], dice);
        const asked = parameters.filter((one) => one.in === "query" && oneIn(2, dice));
        const query = new URLSearchParams(
          asked.map(({ name, schema }) => [name, String(valueOf(schema, making))]),
        );
        const schema = requestBody?.content["application/json"]?.schema;
        const body = schema && JSON.stringify(valueOf(schema, making));

        const url = `${path.replace(/\{\w+\}/g, encodeURIComponent(id))}?${query}`;
        const { status, text = "" } = await hall.call(method, url, token).type("json").send(body);
        expect(status, `${method} ${url} ${body}`).toBeLessThan(500);
        for (const secret of [SECRET, owner.token, lobby.welcome.code])
          expect(text, `${method} ${url}`).not.toContain(secret);
        statuses.add(status);
      }
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 422]));
  expect(await rowsOfOwner()).toEqual(before);
}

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
