export const NAMES = ["Pip", "Mo", "Ash", "Dot"];

/** A lobby with this many people in it, for the party fixture unless the request names a game. The first is the host. */
export async function gather(hall, people = 4, request = {}) {
  const host = await hall.open({ game: "picnic", name: NAMES[0], seats: 4, ...request });
  const party = [host];
  for (const name of NAMES.slice(1, people)) party.push(await hall.join(host.welcome.code, name));
  return party;
}

export async function setOut(hall, people = 4, request = {}) {
  const party = await gather(hall, people, request);
  await party[0].act("start").expect(200);
  return party;
}

/** Everyone picks their first choice, in the order of their seats. Gives the last answer. */
export async function playRound(party) {
  let answer;
  for (const player of party) answer = (await player.act("1").expect(200)).body;
  return answer;
}

/** The same until the end. A bot that held a seat for a moment may have picked for it, so each looks first. */
export async function playToEnd(party) {
  for (;;) {
    const views = await Promise.all(party.map((player) => player.look()));
    const awaited = party.filter((_player, index) => views[index].choices.length > 0);
    if (awaited.length === 0) throw new Error("Nobody in the party has anything to choose.");
    for (const player of awaited) {
      const { body } = await player.act("1").expect(200);
      if (body.status !== "playing") return body;
    }
  }
}

export const texts = (events, type = undefined) =>
  events.filter((event) => !type || event.type === type).map(({ text }) => text);
