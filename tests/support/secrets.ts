import { expect, it } from "vitest";
import { sessionIn } from "../../server/sessions/storage/repository.ts";
import { gather, playRound } from "./party.ts";
import { openHall } from "./server.ts";
import { follow } from "./socket.ts";

/** The tests of secrecy on the wire, for a game whose seats all pick in secret from three or more choices. */
export function itKeepsSecrets(game) {
  it("sends the others and a screen exactly the same bytes, whatever a player has picked", async () => {
    const first = await overheard(game, 0);
    expect(first).toContain("Your pick");
    expect(await overheard(game, 1)).toBe(first);
    expect(await overheard(game, 2)).toBe(first);
  });

  it("sends nobody the seed or the dice before the end", async () => {
    const hall = await openHall();
    const party = await gather(hall, 2, { game, visibility: "public" });
    const [{ path }] = party;
    const lines = await Promise.all([...party, { path }].map((listener) => follow(hall, listener)));
    const bytes = [(await party[0].act("start")).text];
    const secrets = [];

    for (let answer; answer?.status !== "won" && answer?.status !== "lost";) {
      const { seed, match } = sessionIn((await hall.stored()).sessions[0]);
      secrets.push(seed, String(match.dice[0]));
      bytes.push(await pry(hall, path, party[1].token), await pry(hall, path, undefined));
      answer = await playRound(party);
      bytes.push(JSON.stringify(answer));
    }

    const sent = [...bytes, ...lines.map(({ heard }) => JSON.stringify(heard))].join("\n");
    expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
    expect((await hall.get(`${path}/replay`)).body.seed).toBe(secrets[0]);
  });
}

/** Asks a session everything that can be asked, rightly and wrongly, and gives the raw answers. */
async function pry(hall, path, token) {
  const requests = [
    ...["", "/events", "/events?after=1&limit=1000", "/replay"].map((rest) =>
      hall.get(path + rest, token),
    ),
    ...["", "?live=true", "?open=true"].map((query) => hall.get(`/sessions${query}`, token)),
    ...[{ choice: "nonsense" }, { choice: "1", turn: 999 }, {}].map((body) =>
      hall.post(`${path}/action`, body, token),
    ),
  ];
  const latecomer = await follow(hall, { path, token });
  const answers = await Promise.all(requests);
  return [...answers.map(({ text }) => text), JSON.stringify(latecomer.heard[0])].join("\n");
}

/** Every byte that the other seats and a spectator and a screen get while Pip's pick in a later round is secret. */
export async function overheard(game, pipsPick, { games = undefined, rounds = 1 } = {}) {
  const hall = await openHall({}, games);
  const party = await gather(hall, 3, { game, seed: "same", visibility: "public" });
  const [pip, mo, ash] = party;
  const screen = (await pip.post("/screens").expect(201)).body;
  const listeners = [mo, ash, { path: pip.path }, { path: pip.path, token: screen.token }];
  const lines = [];
  for (const listener of listeners) lines.push(await follow(hall, listener));

  await pip.act("start").expect(200);
  for (let round = 0; round < rounds; round++) await playRound(party);
  const { choices } = await pip.look();
  await pip.act(choices[pipsPick].id).expect(200);
  const { text, body } = await mo.act("1").expect(200);

  const bytes = [text];
  for (const line of lines) await line.next(({ turn }) => turn === body.turn);
  for (const line of lines) bytes.push(JSON.stringify(line.heard));
  for (const { token } of listeners) bytes.push(await pry(hall, pip.path, token));

  const revealed = (await ash.act("1")).body.events.map((event) => event.text);
  expect(revealed).toContainEqual(expect.stringContaining(`Pip: ${choices[pipsPick].label}`));

  // What differs between any two sessions, whatever is picked.
  return bytes
    .join("\n")
    .replaceAll(pip.id, "ID")
    .replaceAll(pip.welcome.code, "CODE")
    .replace(/"(portrait|deadline|updatedAt)":"[^"]+"/g, "");
}
