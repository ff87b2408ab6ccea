import { describe, expect, it } from "vitest";
import { readConfig } from "../../server/platform/config.ts";
import { asAdmin, enrolAdmin, uploadPortrait } from "../support/admin.ts";
import { expectProblem } from "../support/caller.ts";
import { gather, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

const SIGNUP_CODE = "Year 9";
const NAME = "Zebedee";

/** Every operation of the OpenAPI document, with each of these values in its path and each of its examples. */
async function everyRequest(hall, values) {
  const { paths, components } = (await hall.get("/openapi.json").expect(200)).body;
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { requestBody, parameters = [] }]) => {
      const { schema, examples = {}, example } = requestBody?.content["application/json"] ?? {};
      const named = components.schemas[schema?.$ref?.split("/").at(-1)] ?? schema;
      const given = [
        example,
        ...(named?.examples ?? []),
        ...Object.values(examples).map(({ value }) => value),
      ];
      const bodies = requestBody ? [{}, ...given.filter(Boolean)] : [undefined];
      const flags = parameters
        .filter((one) => one.in === "query")
        .map(({ name }) => `?${name}=true`);
      const urls = new Set(values.map((value) => path.replace(/\{\w+\}/g, value)));
      return [...urls].flatMap((url) =>
        ["", ...flags].flatMap((query) =>
          bodies.map((body) => ({ method, path, url: url + query, body })),
        ),
      );
    }),
  );
}

/** A player who is in every list, made while the server was still open. */
async function closedAround(SIGNUP) {
  const open = await openHall();
  const admin = await enrolAdmin(open);
  const member = await open.enrol(NAME);
  await uploadPortrait(open, member.token);
  await open.call("patch", "/me", member.token).send({ looking: true }).expect(200);
  const start = (request) => open.open({ visibility: "public", ...request }, member.token);
  const [ended, playing, lobby] = [
    await start(),
    await start(),
    await start({ game: "picnic", seats: 4 }),
  ];
  await ended.playOn();
  await ended.post("/share").expect(200);
  await open.stop();

  const hall = await openHall({ ...open.store, SIGNUP, SIGNUP_CODE, RATE_LIMIT: "off" });
  const ids = [member.id, ended.id, playing.id, lobby.id, "orchard"];
  return { hall, admin: asAdmin(hall, admin), member, ended, playing, lobby, ids };
}

describe.each(["code", "closed"])("under SIGNUP=%s", (SIGNUP) => {
  it("no route, page or socket makes a player for a stranger, or shows them one", async () => {
    const { hall, member, ended, playing, lobby, ids } = await closedAround(SIGNUP);
    const before = await hall.stored();
    const pages = ["profile", "results", "play"].flatMap((page) =>
      ids.map((id) => `/${page}/${id}`),
    );
    const requests = [
      ...(await everyRequest(hall, ids)),
      ...pages.map((url) => ({ method: "get", url })),
    ];
    const answered = new Set();

    for (const token of [undefined, "forged"]) {
      for (const { method, path, url, body } of requests) {
        const { status, text = "" } = await hall.call(method, url, token).send(body);
        expect(text, `${method} ${url}`).not.toContain(NAME);
        if (status < 400 && path) answered.add(`${method} ${path}`);
      }
    }
    expect(requests.length).toBeGreaterThan(200);
    expect([...answered].sort()).toEqual(
      ["games", "healthz", "metrics", "readyz", "server"].map((path) => `get /${path}`),
    );

    for (const { path } of [ended, playing, lobby]) {
      const line = await connect(hall.url, `${path}/stream`);
      line.send({ type: "hello" });
      expect(await line.closed).toBe(4401);
      expect(line.heard).toMatchObject([{ type: "error", code: "no_token" }]);
    }
    expect(await hall.stored()).toEqual(before);

    expect((await hall.get("/leaderboards/orchard", member.token).expect(200)).text).toContain(
      NAME,
    );
    expect((await follow(hall, playing)).heard[0].seats[0].name).toBe(NAME);
    await hall.post("/players", { name: "Twin" }, member.token).expect(403);
  });

  it("an admin makes players, and a party's code lets one in only if the server takes codes", async () => {
    const { hall, admin, lobby } = await closedAround(SIGNUP);
    const { players } = (
      await admin.call("post", "/players", { names: ["Ash", "Dot"] }).expect(201)
    ).body;
    const { token, name } = (await hall.post("/login", { code: players[1].code }).expect(200)).body;
    expect(name).toBe("Dot");
    await hall.join(lobby.welcome.code, undefined, token);
    await hall.post("/players", { name: "Wren" }, admin.token).expect(201);
    expect(texts((await admin.read("/log")).entries)).toEqual([
      "Added Wren.",
      "Added Dot.",
      "Added Ash.",
    ]);

    const statuses = async (signupCode) =>
      [
        await hall.post("/players", { name: "Mo", signupCode }),
        await hall.post("/sessions", { game: "orchard", signupCode }),
      ].map(({ status }) => status);
    expect(await statuses("year 8")).toEqual([403, 403]);
    expect(await statuses(" year9 ")).toEqual(SIGNUP === "code" ? [201, 201] : [403, 403]);
    await hall
      .post("/sessions/join", { code: lobby.welcome.code })
      .expect(SIGNUP === "code" ? 200 : 403);
  });
});

it("no admin's route answers anyone else, or changes anything for them", async () => {
  const { hall, member, ids } = await closedAround("open");
  const { paths } = (await hall.get("/openapi.json")).body;
  const isForAdmins = ({ method, path }) =>
    path.startsWith("/admin") || /^Admins:/.test(paths[path][method].summary);
  const requests = (await everyRequest(hall, ids)).filter(isForAdmins);
  const before = await hall.stored();

  for (const { method, url, body } of requests) {
    await expectProblem(hall.call(method, url).send(body), 401, "no_token");
    await expectProblem(hall.call(method, url, member.token).send(body), 403, "not_admin");
  }
  expect(new Set(requests.map(({ path }) => path)).size).toBeGreaterThan(10);
  expect(await hall.stored()).toEqual(before);
});

it("lets nobody pass for an admin where sign-up is not open", async () => {
  const { hall, member, lobby } = await closedAround("code");
  await hall
    .post("/players", { name: "Teacher", password: "open sesame", signupCode: SIGNUP_CODE })
    .expect(201);
  await hall.sql("update players set admin = 1 where name = 'Teacher'");
  const name = "TEACHER\u200b";

  for (const request of [
    hall.post("/players", { name, signupCode: SIGNUP_CODE }),
    hall.call("patch", "/me", member.token).send({ name }),
    hall.post("/sessions", { game: "orchard", name }, member.token),
    hall.post("/sessions/join", { code: lobby.welcome.code, name }),
  ])
    await expectProblem(request, 409, "name_taken");
});

it("turns off chat and uploads, and says so", async () => {
  const hall = await openHall({ CHAT: "off", PORTRAITS: "off" });
  const [pip] = await gather(hall, 2);
  await expectProblem(pip.post("/chat", { text: "Hello" }), 403, "chat_off");
  await expectProblem(uploadPortrait(hall, pip.token), 403, "portraits_off");
  expect(pip.welcome.chatOff).toBe(true);
  await hall.get("/server").expect(200, { signup: "open", chat: false, portraits: false });
});

it("will not start with SIGNUP=code and no code", () => {
  expect(() => readConfig({ SIGNUP: "code" })).toThrow("SIGNUP_CODE is not set");
});
