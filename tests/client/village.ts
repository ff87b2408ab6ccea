import werewolves from "../../examples/werewolves.ts";
import { openHall } from "../support/server.ts";

const NAMES = ["Pip", "Mo", "Ash", "Dot", "Bartholomew", "Kit", "Una", "Wren"];

export const openVillageHall = () => openHall({}, [werewolves]);

/** A game of the hidden-role example at its first night, with its players by seat and by role. */
export async function startVillage(hall, size) {
  const host = await hall.open({ game: "werewolves", name: NAMES[0], seats: size });
  const players = [host];
  for (const name of NAMES.slice(1, size)) players.push(await hall.join(host.welcome.code, name));
  await host.act("start").expect(200);

  for (const [seat, player] of players.entries())
    Object.assign(player, { seat, name: NAMES[seat], role: (await player.look()).view.yourRole });
  const first = (wanted) => players.find(({ role }) => role === wanted);
  return { players, wolf: first("werewolf"), seer: first("seer"), villager: first("villager") };
}

export async function peer(seer) {
  await seer.act((await seer.look()).choices[0].id).expect(200);
}

export async function allAct(players, choiceOf) {
  for (const player of players) await player.act(choiceOf(player)).expect(200);
}

export const voteAgainst = (target) => (voter) =>
  voter === target ? "abstain" : `vote-${target.seat}`;
