// Five players, each with a client and a stream, play the hidden-role game and vote out its werewolf.
import { createClient, seatResult, type Update } from "guildhall/client";
import { z } from "guildhall/game";

const url = process.argv[2] ?? "";
const Role = z.object({ yourRole: z.string() });

const host = createClient(url);
const { id, code } = await host.create({
  game: "werewolves",
  name: "Pip",
  seats: 5,
  options: { discussionSeconds: 1 },
});
const clients = [host];
for (const name of ["Mo", "Ash", "Dot", "Wren"]) {
  const client = createClient(url);
  await client.join({ code: code ?? "", name });
  clients.push(client);
}
await host.act(id, { choice: "start" });

const opening = await Promise.all(clients.map((client) => client.session(id)));
const roles = opening.map(({ view }) => Role.parse(view).yourRole);
const accusation = `vote-${roles.indexOf("werewolf")}`;

/** Nobody says that they are ready, so it is the game's clock that ends the discussion. */
function choose({ choices }: Update): string | undefined {
  const ids = choices.filter(({ optional }) => !optional).map((choice) => choice.id);
  if (ids.includes("ready")) return undefined;
  return [accusation, "abstain"].find((wanted) => ids.includes(wanted)) ?? ids[0];
}

const endings = clients.map(
  (client) =>
    new Promise<Update>((resolve, reject) => {
      let moving = false;
      const stream = client.stream(id, {
        refused: reject,
        update(update) {
          if (update.ref) moving = false;
          if (update.result) {
            resolve(update);
            return setImmediate(stream.close);
          }
          const choice = choose(update);
          if (!choice || moving) return;
          moving = true;
          stream.act({ choice }).catch(reject);
        },
      });
    }),
);

const won = (await Promise.all(endings)).map(
  ({ result }, seat) => result && seatResult(result, seat).won,
);
const clockMoves = (await host.replay(id)).moves.filter(({ by }) => by === "clock").length;
console.log(JSON.stringify({ roles, won, clockMoves }));

// @ts-expect-error A move is an object.
export const misuse = () => host.act(id, "start");
