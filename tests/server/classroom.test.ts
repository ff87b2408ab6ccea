import { expect, it } from "vitest";
import { stopClock } from "../support/clock.ts";
import { playToEnd } from "../support/party.ts";
import { openHall } from "../support/server.ts";
import { follow } from "../support/socket.ts";

/** A game's tests may say, in `lesson.ts`, what each pupil does with it. */
const LESSONS = Object.values(
  import.meta.glob("../games/*/lesson.ts", { eager: true, import: "default" }),
);

const times = (count, make) =>
  Promise.all(Array.from({ length: count }, (_one, index) => make(index)));

it("refuses nobody in a class of forty at one address, who do a whole lesson within one minute", async () => {
  stopClock();
  const hall = await openHall({ SIGNUP: "code", SIGNUP_CODE: "acorn" });

  const pupils = await times(40, async (index) => {
    const signUp = (signupCode) =>
      hall.post("/players", { name: `Pupil ${index}`, password: "open sesame", signupCode });
    await times(5, () => signUp("acron").expect(403));
    return (await signUp("acorn").expect(201)).body;
  });

  await times(10, async (table) => {
    const [host, ...friends] = pupils.slice(4 * table, 4 * table + 4);
    const party = [await hall.open({ game: "picnic", seats: 4 }, host.token)];
    const { code } = party[0].welcome;
    for (const { token } of [host, ...friends])
      await times(5, (slip) =>
        hall.post("/sessions/join", { code: `${code}${slip}` }, token).expect(404),
      );
    for (const { token } of friends) {
      await hall.get(`/parties/${code}`, token).expect(200);
      party.push(await hall.join(code, undefined, token));
    }

    const tabs = await Promise.all([...party, ...party].map((player) => follow(hall, player)));
    await party[0].act("start").expect(200);
    for (const player of party)
      await times(3, () => player.post("/chat", { text: "Pie!" }).expect(200));
    expect((await playToEnd(party)).result).not.toBeNull();
    for (const tab of tabs) await tab.next(({ result }) => result);
  });

  for (const lesson of LESSONS) await Promise.all(pupils.map((pupil) => lesson(hall, pupil)));
  expect(hall.logs.filter((line) => line.includes("refused for load"))).toEqual([]);
}, 180_000);
