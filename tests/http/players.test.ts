import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ALLOWANCES } from "../../server/platform/http/allowances.ts";
import { SignedIn } from "../../shared/protocol/player.ts";
import { expectProblem } from "../support/caller.ts";
import { run } from "../support/command.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

const password = "open sesame";
const enrol = async (hall, body) =>
  SignedIn.parse((await hall.post("/players", body).expect(201)).body);
const change = (hall, { token }, body) => hall.call("patch", "/me", token).send(body);

it("lets a guest set a password and keep everything", async () => {
  const hall = await openHall();
  const pip = await hall.open({ name: "Zoë" });
  const { body: guest } = await hall.get("/me", pip.token).expect(200);
  await change(hall, pip, { password }).expect(200, { ...guest, guest: false });

  const { body } = await hall.post("/login", { name: "ZOE\u0308", password }).expect(200);
  expect(body).toEqual({ ...guest, guest: false, token: expect.any(String) });
  expect((await hall.get("/sessions", body.token)).body.sessions).toMatchObject([{ id: pip.id }]);
  await pip.get().expect(200);
  expect(JSON.stringify([hall.logs, await hall.stored()])).not.toContain(password);
});

it("lets guests share a name, but no two passwords", async () => {
  const hall = await openHall();
  const [, guest, mo] = [
    await enrol(hall, { name: "Pip", password }),
    await enrol(hall, { name: "Pip" }),
    await enrol(hall, { name: "Mo", password }),
  ];
  const before = await hall.stored();

  await expectProblem(hall.post("/players", { name: "PIP", password }), 409, "name_taken");
  await expectProblem(change(hall, guest, { password }), 409, "name_taken");
  await expectProblem(change(hall, mo, { name: "pip" }), 409, "name_taken");
  expect(await hall.stored()).toEqual(before);
});

it("lets traits be rearranged, but not raised, and shows the adventurer to anyone", async () => {
  const hall = await openHall();
  const pip = await enrol(hall, { name: "Pip" });
  const traits = { ...pip.traits, strength: pip.traits.wisdom, wisdom: pip.traits.strength };

  await expectProblem(
    change(hall, pip, { traits: { ...traits, strength: 18 } }),
    422,
    "bad_traits",
    "15, 14, 13, 12, 10, 8",
  );
  await expectProblem(
    change(hall, pip, { traits: { strength: 15 } }),
    400,
    "invalid_request",
    "dexterity",
  );
  await change(hall, pip, { traits, portrait: "cat" }).expect(200);
  await hall.get(`/players/${pip.id}`).expect(200, {
    id: pip.id,
    name: "Pip",
    guest: true,
    admin: false,
    looking: false,
    portrait: "cat",
    traits,
    quirks: [],
  });
  await expectProblem(hall.get("/players/nobody"), 404, "unknown_player");
});

it("logs out one token, and its sockets", async () => {
  const hall = await openHall();
  const { token } = await enrol(hall, { name: "Pip", password });
  const other = (await hall.post("/login", { name: "Pip", password })).body;
  const line = await follow(hall, await hall.open({}, token));

  await hall.post("/logout", {}, token).expect(204);
  expect(await line.closed).toBe(4401);
  await expectProblem(hall.get("/me", token), 401, "bad_token");
  await hall.get("/me", other.token).expect(200);
});

it("closes a player's sockets when the command resets their password", async () => {
  const hall = await openHall();
  const { token } = await enrol(hall, { name: "Pip", password });
  const line = await follow(hall, await hall.open({}, token));

  await run(["admin", "reset-password", "Pip"], { env: hall.store });
  expect(await line.closed).toBe(4401);
});

it("replaces a password only for one who knows it, and logs the other devices out", async () => {
  const hall = await openHall();
  const pip = await enrol(hall, { name: "Pip", password });
  const other = (await hall.post("/login", { name: "Pip", password })).body;

  await expectProblem(
    change(hall, pip, { password: "a new one" }),
    403,
    "bad_password",
    "currentPassword",
  );
  await change(hall, pip, { password: "a new one", currentPassword: password }).expect(200);
  await hall.get("/me", other.token).expect(401);
  await hall.post("/login", { name: "Pip", password }).expect(401);
  await hall.post("/login", { name: "Pip", password: "a new one" }).expect(200);
});

describe("guessing", () => {
  it("gets the same answer for an unknown name, a guest's name and a wrong password", async () => {
    const hall = await openHall();
    await enrol(hall, { name: "Pip", password });
    await enrol(hall, { name: "Mo" });
    const refusals = [];
    for (const name of ["Pip", "Mo", "Ash"]) {
      refusals.push(
        await expectProblem(hall.post("/login", { name, password: "" }), 401, "bad_login"),
      );
    }
    expect(refusals).toEqual([refusals[0], refusals[0], refusals[0]]);
  });

  it("is limited, without locking out the owner at another address or with a token", async () => {
    const hall = await openHall({ TRUST_PROXY: "true" });
    const pip = await enrol(hall, { name: "Pip", password });
    const from = (address, tried) =>
      hall.post("/login", { name: "Pip", password: tried }).set("x-forwarded-for", address);

    const guesses = await Promise.all(
      Array.from({ length: ALLOWANCES.password.max + 3 }, () => from("192.0.2.1", "guess")),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(3);
    await expectProblem(from("192.0.2.1", password), 429, "rate_limited", "passwords");
    await from("192.0.2.2", password).expect(200);
    await hall.get("/me", pip.token).expect(200);
  });
});

it("lets the devices that a player has used log in while their name is locked at the address", async () => {
  const hall = await openHall();
  const login = { name: "Pip", password };
  const cookieFrom = ({ headers }) => headers["set-cookie"][0].split(";")[0];
  const signUp = await hall.post("/players", login).expect(201);
  const pupil = await hall.post("/players", { name: "Mo", password }).expect(201);
  const guess = () =>
    hall
      .post("/login", { name: "Pip", password: "guess" }, pupil.body.token)
      .set("cookie", cookieFrom(pupil));

  await Promise.all(Array.from({ length: ALLOWANCES.password.max }, () => guess().expect(401)));
  await guess().expect(429);
  await hall.post("/login", login).expect(429);
  await hall.post("/login", login).set("cookie", cookieFrom(signUp)).expect(200);
  await hall.post("/login", login, signUp.body.token).expect(200);
  await hall.get("/me").set("cookie", cookieFrom(signUp)).expect(401);
});

describe("a transfer code", () => {
  it("moves a guest to another device, once", async () => {
    const hall = await openHall();
    const pip = await hall.open();
    const { code } = (await hall.post("/me/transfer", {}, pip.token).expect(201)).body;
    expect(JSON.stringify(await hall.stored())).not.toContain(code);

    const tries = await Promise.all(
      [1, 2].map(() => hall.post("/login", { code: code.toLowerCase() })),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 401]);
    await hall.get(pip.path, tries.find(({ ok }) => ok).body.token).expect(200);
  });

  it("expires after ten minutes", async () => {
    const hall = await openHall();
    const { code } = (await hall.post("/me/transfer", {}, (await hall.open()).token)).body;
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 601_000 });
    onTestFinished(() => vi.useRealTimers());
    await expectProblem(hall.post("/login", { code }), 401, "bad_login", "10 minutes");
  });
});

it("deletes an account only if a password that is sent is its own", async () => {
  const hall = await openHall();
  const [pip, guest] = [await hall.enrol("Pip", "open sesame"), await hall.enrol("Mo")];
  const remove = ({ token }, password) => hall.call("delete", "/me", token).send({ password });

  await expectProblem(remove(pip, "close sesame"), 403, "bad_password");
  await expectProblem(remove(pip, ""), 403, "bad_password");
  await expectProblem(remove(guest, "open sesame"), 403, "bad_password");
  await remove(pip, "open sesame").expect(204);
  expect((await hall.stored()).players).toMatchObject([{ name: "Mo" }]);
});
