import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, it } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { openHall } from "../support/server.ts";

async function expectRefusal(request, ...problem) {
  const hall = await openHall();
  const [pip, mo] = [await hall.open(), await hall.open({ visibility: "public" })];
  const before = await hall.stored();
  const body = await expectProblem(request({ hall, pip, mo }), ...problem);
  expect(await hall.stored()).toEqual(before);
  return body;
}

it.each([
  ['{"choice":', 400, "malformed_json", "not valid JSON"],
  ["choice=pole", 400, "malformed_json", "not valid JSON"],
  [Buffer.from('{"text":"\xe9"}', "latin1"), 400, "malformed_json", "UTF-8"],
  ["[]", 400, "invalid_request", "The body must be a JSON object, not a list."],
  ["null", 400, "invalid_request", "must be a JSON object"],
  ['{"choice":true}', 400, "invalid_request", `"choice" must be a choice's id or key.`],
  ['{"choice":"1","turn":"0"}', 400, "invalid_request", '"turn" must be a number, not "0".'],
  ['{"choice":"1","turn":-1}', 400, "invalid_request", '"turn" must be at least 0.'],
  ['{"chioce":"1"}', 400, "invalid_request", 'no field called "chioce". Its fields are: choice,'],
  ['{"__proto__":{}}', 400, "invalid_request", 'no field called "__proto__"'],
  [`{"text":"${"a".repeat(501)}"}`, 400, "invalid_request", '"text" is longer than 500 characters'],
  [`{"turn":${"[".repeat(30_000)}${"]".repeat(30_000)}}`, 400, "invalid_request", "not a list"],
  ["{}", 400, "missing_choice", "ladder (1), pole (2), net (3)"],
  ['{"text":"101"}', 422, "unknown_choice", "No choice takes text"],
  ['{"choice":"constructor"}', 422, "unknown_choice", '"constructor" is not a choice'],
  [`{"text":"${"a".repeat(70_000)}"}`, 413, "too_big", "64 KiB"],
])("refuses action %#, naming the cause and storing nothing", async (body, ...problem) => {
  await expectRefusal(
    ({ hall, pip }) => hall.call("post", `${pip.path}/action`, pip.token).type("text").send(body),
    ...problem,
  );
});

it.each([
  [{ game: "chess" }, 404, "unknown_game", "orchard"],
  [{ name: "a".repeat(33) }, 400, "invalid_request", '"name" is longer than 32'],
  [{ name: " \u0007" }, 400, "invalid_request", '"name" cannot be blank'],
  [{ seed: 7 }, 400, "invalid_request", '"seed" must be text, not 7'],
  [{ seed: "a", daily: true }, 400, "invalid_request", "either seed or daily"],
  [{ seats: 2 }, 400, "invalid_request", '"seats" must be 1 for The Orchard'],
  [{ visibility: "secret" }, 400, "invalid_request", '"private", "public"'],
  [{ options: { hard: true } }, 400, "invalid_request", '"options" has no field called "hard"'],
])("refuses to open %j, and makes no guest", async (body, ...problem) => {
  await expectRefusal(
    ({ hall }) => hall.post("/sessions", { game: "orchard", ...body }),
    ...problem,
  );
});

const move = { choice: "pole" };
it.each([
  ["no token", ({ hall, pip }) => hall.post(`${pip.path}/action`, move), 401, "no_token", "Bearer"],
  [
    "a made-up token",
    ({ hall, pip }) => hall.post(`${pip.path}/action`, move, "x"),
    401,
    "bad_token",
  ],
  [
    "a token without Bearer",
    ({ pip }) => pip.get().set("authorization", pip.token),
    401,
    "bad_token",
    "Bearer",
  ],
  [
    "another's token in a private game",
    ({ hall, pip, mo }) => hall.post(`${pip.path}/action`, move, mo.token),
    404,
    "unknown_session",
  ],
  [
    "another's token in a public game",
    ({ hall, pip, mo }) => hall.post(`${mo.path}/action`, move, pip.token),
    403,
    "not_seated",
  ],
  [
    "ending another's game",
    ({ hall, pip, mo }) => hall.call("delete", mo.path, pip.token),
    403,
    "not_seated",
  ],
  [
    "a query that is no number",
    ({ pip }) => pip.get("/events?after=x"),
    400,
    "invalid_request",
    '"after" must be a whole number',
  ],
  ["a misspelt query", ({ pip }) => pip.get("/events?afer=1"), 400, "invalid_request", '"afer"'],
  [
    "an overlong key",
    ({ pip }) => pip.act(move).set("idempotency-key", "k".repeat(256)),
    400,
    "invalid_request",
    "idempotency-key",
  ],
  ["an unknown route", ({ hall }) => hall.get("/session"), 404, "unknown_route", "/docs"],
  ["a broken address", ({ hall }) => hall.get("/sessions/%zz"), 400, "invalid_request"],
  ["a stream without a socket", ({ pip }) => pip.get("/stream"), 400, "not_a_socket", "WebSocket"],
  [
    "huge headers",
    ({ hall }) => hall.get("/games").set("x-long", "a".repeat(20_000)),
    431,
    "too_big",
  ],
])("refuses %s", async (_name, request, ...problem) => {
  await expectRefusal(request, ...problem);
});

it("sends the current choices with an unknown one", async () => {
  const { choices } = await expectRefusal(
    ({ pip }) => pip.act("spoon"),
    422,
    "unknown_choice",
    "spoon",
  );
  expect(choices.map(({ id }) => id)).toEqual(["ladder", "pole", "net"]);
});

it.each([{}, { amount: 0 }, { amount: 501 }])(
  "names the range of an amount, given %j",
  async (rest) => {
    const pip = await (await openHall()).open({ game: "counting" });
    await expectProblem(pip.act({ choice: "add", ...rest }), 400, "bad_input", "from 1 to 500");
  },
);

it("refuses fields that were put in the query of a route that reads a body", async () => {
  const hall = await openHall();
  await expectProblem(hall.post("/sessions?game=orchard"), 400, "invalid_request", "in the body");
  expect((await hall.stored()).sessions).toEqual([]);
});

it("says where typed words belong when they are sent as a choice", async () => {
  const pip = await (await openHall()).open();
  await pip.playOn(7);
  await expectProblem(pip.act("Best jam"), 422, "unknown_choice", 'go in "text"');
});

it("refuses a move in a finished game", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  await pip.playOn();
  const before = await hall.stored();
  await expectProblem(pip.act("1"), 409, "session_over", "is over");
  expect(await hall.stored()).toEqual(before);
});

it("answers what is not HTTP with a problem too", async () => {
  const { hostname, port } = new URL((await openHall()).url);
  const socket = connect(Number(port), hostname);
  socket.write("hello?\r\n\r\n");
  expect(await text(socket)).toMatch(/^HTTP\/1.1 400[^]*not valid HTTP/);
});

it("never answers any JSON with a 500", async () => {
  const hall = await openHall();
  const pip = await hall.open();
  const field = fc.constantFrom(
    "choice",
    "text",
    "amount",
    "turn",
    "game",
    "name",
    "seed",
    "seats",
    "options",
  );
  const bodies = fc.dictionary(field, fc.oneof(fc.jsonValue(), fc.string({ unit: "binary" })), {
    maxKeys: 2,
  });

  const refusedOrPlayed = fc.asyncProperty(bodies, async (body) => {
    expect((await pip.act(body)).status).toBeLessThan(500);
    expect((await hall.post("/sessions", { game: "orchard", ...body })).status).toBeLessThan(500);
  });
  await fc.assert(refusedOrPlayed, { seed: 3, numRuns: 150 });
});
