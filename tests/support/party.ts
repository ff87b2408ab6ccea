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

export async function playToEnd(party) {
  let answer = await playRound(party);
  while (answer.status === "playing") answer = await playRound(party);
  return answer;
}

export const texts = (events, type = undefined) =>
  events.filter((event) => !type || event.type === type).map(({ text }) => text);
