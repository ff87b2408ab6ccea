import { expect, it, onTestFinished, vi } from "vitest";
import { ALLOWANCES } from "../../server/platform/http/allowances.ts";
import { logRefusal } from "../../server/platform/refusal-log.ts";
import { enrolAdmin, loggedBy } from "../support/admin.ts";
import { freshFolder } from "../support/folders.ts";
import { FIXTURE_GAMES } from "../support/games.ts";
import { openHall } from "../support/server.ts";

it("tells an afternoon at info, each line with who, and none with a secret or what was typed", async () => {
  const hall = await openHall({ DATA_DIR: freshFolder() }, FIXTURE_GAMES);
  const admin = await enrolAdmin(hall);
  const pip = await hall.enrol("Pip", "hunter-two");
  const lobby = await hall.open({ game: "picnic", seats: 2, name: "Mo" });
  const mo = (await hall.get("/me", lobby.token)).body;
  await hall.post("/login", { name: "Pip", password: "hunter-three" }).expect(401);
  await hall.post("/login", { name: "hunter-two", password: "Pip" }).expect(401);
  await hall.post(`/players/${mo.id}/report`, { reason: "hunter-four" }, pip.token).expect(204);
  for (let line = 0; line < ALLOWANCES.chat.max + 3; line++)
    await lobby.post("/chat", { text: "hunter-five" });
  const { code } = (await admin.call("post", `/players/${mo.id}/code`)).body;

  const address = "127.0.0.1";
  expect(loggedBy(hall)).toMatchObject([
    {
      msg: "database migrated",
      migrations: expect.arrayContaining(["001-sessions"]),
      user: expect.any(String),
    },
    { msg: "signed up", player: admin.id },
    { msg: "signed up", player: pip.id, name: "Pip", guest: false, address },
    { msg: "signed up", player: mo.id, name: "Mo", guest: true, address },
    { msg: "login failed", player: pip.id, address },
    { msg: "login failed", address },
    { msg: "report made", player: pip.id, about: mo.id },
    { msg: "refused for load", code: "rate_limited", player: mo.id, route: "/sessions/:id/chat" },
    { msg: "admin's act", admin: admin.id, action: "login_code", target: mo.id },
  ]);
  for (const secret of ["hunter", code, pip.token, lobby.token, admin.token])
    expect(hall.logs.join("")).not.toContain(secret);
});

it("counts a flood of refusals in a few lines, from however many callers", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = [];
  const log = { info: (line) => lines.push(line) };
  for (let index = 0; index < 10_000; index++)
    logRefusal(log, { code: "rate_limited", address: String(index % 1000) });

  expect(lines).toHaveLength(101);
  vi.advanceTimersByTime(60_000);
  expect(lines.reduce((sum, { times = 1 }) => sum + times, 0)).toBe(10_000);
});
