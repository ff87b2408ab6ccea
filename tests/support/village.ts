import werewolves from "../../examples/werewolves.ts";
import { openHall } from "./server.ts";

const NAMES = ["Pip", "Mo", "Ash", "Dot", "Wren", "Bram", "Ivy", "Tam"];

export const openVillageHall = (settings = {}) => openHall(settings, [werewolves]);

/** A game of the hidden-role example on its first night, with its players sorted by role. */
export async function startVillage(hall, size, request = {}, tokens = []) {
  const host = await hall.open(
    { game: "werewolves", name: NAMES[0], seats: 8, ...request },
    tokens[0],
  );
  const all = [host];
  while (all.length < size)
    all.push(await hall.join(host.welcome.code, NAMES[all.length], tokens[all.length]));
  await host.act("start").expect(200);

  for (const [seat, player] of all.entries())
    Object.assign(player, { seat, name: NAMES[seat], role: (await player.look()).view.yourRole });
  const withRole = (role) => all.filter((player) => player.role === role);
  const [[seer], wolves, villagers] = ["seer", "werewolf", "villager"].map(withRole);
  return { all, seer, wolves, villagers };
}

/** From the first night: the seer looks at anyone, nobody has anything to say, and all vote for `target`. */
export async function banishFirst({ all, seer }, target) {
  await seer.act((await seer.look()).choices[0].id).expect(200);
  for (const player of all) await player.act("ready").expect(200);
  for (const player of all)
    await player.act(player === target ? "abstain" : `vote-${target.seat}`).expect(200);
}
