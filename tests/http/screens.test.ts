import { describe, expect, it } from "vitest";
import { expectProblem } from "../support/caller.ts";
import { gather, playRound, playToEnd, setOut, texts } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { connect, follow } from "../support/socket.ts";

const screenOf = async (player) => ({
  ...(await player.post("/screens").expect(201)).body,
  path: player.path,
});

describe("a screen", () => {
  it("reads a private party as a spectator who has the join code, and takes no seat", async () => {
    const hall = await openHall();
    const party = await gather(hall, 2);
    const screen = await screenOf(party[1]);
    expect(screen.url).toBe(`${hall.url}/screen#${screen.token}`);

    const seen = (await hall.get(screen.path, screen.token).expect(200)).body;
    expect(seen).toMatchObject({ seat: null, choices: [], code: party[0].welcome.code });
    expect([seen.seats.length, (await party[0].look()).screens]).toEqual([2, 1]);

    const line = await follow(hall, screen);
    await party[0].act("start");
    await playRound(party);
    await line.next(({ turn }) => turn === 3);
    const { events } = (await hall.get(`${screen.path}/events`, screen.token).expect(200)).body;
    expect(line.events()).toEqual(events);
    expect(texts(events).filter((text) => text.startsWith("Your pick"))).toEqual([]);
    expect(line.heard.at(-1).code).toBe(seen.code);
  });

  it("does not pass the code on to a stranger who watches beside it", async () => {
    const hall = await openHall();
    const party = await setOut(hall, 2, { visibility: "public" });
    const lines = [
      await follow(hall, await screenOf(party[0])),
      await follow(hall, { path: party[0].path }),
    ];
    await party[0].act("1");
    const updates = await Promise.all(lines.map((line) => line.next()));
    expect(updates.map(({ code }) => code)).toEqual([party[0].welcome.code, undefined]);
  });

  it.each(["open", "closed"])(
    "can do nothing else, on a server whose sign-up is %s",
    async (SIGNUP) => {
      const first = await openHall();
      const [pip] = await setOut(first, 2);
      const other = await first.open({ visibility: "public" }, pip.token);
      const screen = await screenOf(pip);
      await first.stop();
      const hall = await openHall({ ...first.store, SIGNUP });
      const before = await hall.stored();

      const { paths } = (await hall.get("/openapi.json")).body;
      const allowed = [];
      for (const [path, methods] of Object.entries(paths))
        for (const [method, { security }] of Object.entries(methods)) {
          // A route that reads no token treats it as a stranger.
          if (!security?.length || path.endsWith("/stream")) continue;
          const url = path.replace(/\{\w+\}/g, pip.id);
          const { status, body } = await hall.call(method, url, screen.token);
          const asStranger = async () => status === (await hall.call(method, url)).status;
          if (body.code !== "screen_only" && !(await asStranger()))
            allowed.push(`${method} ${path}`);
        }
      expect(allowed).toEqual(["get /sessions/{id}", "get /sessions/{id}/events"]);
      await expectProblem(hall.get(other.path, screen.token), 404, "unknown_session");
      await expectProblem(
        hall.get(other.path, screen.token.replace(pip.id, other.id)),
        401,
        "bad_token",
      );

      const line = await follow(hall, screen);
      expect(await line.ask({ type: "action", ref: "a", choice: "1" })).toMatchObject({
        code: "screen_only",
      });
      expect((await hall.stored()).sessions).toEqual(before.sessions);
    },
  );

  it("stops at once when the screens are ended, however it connected", async () => {
    const hall = await openHall();
    const [pip, mo] = await gather(hall, 2, { visibility: "public" });
    const screens = [await screenOf(pip), await screenOf(pip)];
    const byHeader = await connect(hall.url, `${pip.path}/stream`, {
      headers: { authorization: `Bearer ${screens[1].token}` },
    });
    await byHeader.next();
    const lines = [await follow(hall, screens[0]), byHeader];

    for (let again = 0; again < 2; again++)
      await hall.call("delete", `${pip.path}/screens`, mo.token).expect(204);
    expect(await Promise.all(lines.map(({ closed }) => closed))).toEqual([4401, 4401]);
    await expectProblem(hall.get(pip.path, screens[0].token), 401, "bad_token");
    await expectProblem(hall.post("/screens", { code: screens[0].code }), 404, "unknown_code");
    expect((await pip.look()).screens).toBeUndefined();
  });

  it("goes when the player who let it in is removed, and is let in by nobody without a seat", async () => {
    const hall = await openHall();
    const [pip, mo] = await setOut(hall, 2, { visibility: "public" });
    const line = await follow(hall, await screenOf(mo));
    await pip.post("/party", { action: "kick", seat: 1 }).expect(200);
    expect(await line.closed).toBe(4401);
    await expectProblem(mo.post("/screens"), 403, "not_seated");
    await expectProblem(hall.call("delete", `${pip.path}/screens`, mo.token), 403, "not_seated");
  });

  it("is opened once by its code, and not by the join code", async () => {
    const hall = await openHall();
    const [pip] = await gather(hall, 1);
    const { code } = await screenOf(pip);
    for (const wrong of [pip.welcome.code, `${pip.welcome.code}-AAAA`, ""])
      await expectProblem(hall.post("/screens", { code: wrong }), 404, "unknown_code");

    const { token } = (await hall.post("/screens", { code: ` ${code.toLowerCase()}` }).expect(201))
      .body;
    await hall.get(pip.path, token).expect(200);
    await expectProblem(hall.post("/screens", { code }), 404, "unknown_code");
    expect(JSON.stringify(await hall.stored())).not.toContain(token.split(".").at(-1));
  });

  it("is one of twenty at most", async () => {
    const [pip] = await gather(await openHall(), 1);
    for (let count = 0; count < 20; count++) await screenOf(pip);
    await expectProblem(pip.post("/screens"), 409, "too_many_screens");
  });

  it.each([
    [undefined, 401],
    [{ screens: true }, 200],
  ])("follows to the next game only if it is asked to: %j", async (body, status) => {
    const hall = await openHall();
    const party = await setOut(hall, 2);
    const { token, path } = await screenOf(party[0]);
    await playToEnd(party);
    const { id } = (await party[1].post("/again", body).expect(200)).body;

    expect((await hall.get(path, token)).body.screen.next).toBe(body && id);
    await hall.get(`/sessions/${id}`, token).expect(404);
    await hall.get(`/sessions/${id}`, token.replace(party[0].id, id)).expect(status);
  });
});
