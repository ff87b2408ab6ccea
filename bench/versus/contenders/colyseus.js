import { begin, play, updateFor } from "../rules.js";

/** Plain messages, with no synchronised schema and no patch timer. */
export const serve = (port) =>
  serveRooms(port, (room, step) => {
    for (const client of room.clients)
      client.send("update", updateFor(room.game, step, client.userData));
  });

export async function serveRooms(port, tell, hooks = {}) {
  const { Room, Server } = await import("@colyseus/core");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");

  class Party extends Room {
    ready = 0;

    onCreate({ game, size }) {
      this.game = game;
      this.maxClients = size;
      hooks.onCreate?.(this);
      this.patchRate = null;
      this.onMessage("hello", (client, seat) => {
        client.userData = seat;
        if (++this.ready === size) this.answer(begin(game, this.roomId));
      });
      this.onMessage("move", (client, action) =>
        this.answer(play(game, this.match, client.userData, action)),
      );
    }

    onJoin(client) {
      hooks.onJoin?.(this, client);
    }

    answer(step) {
      this.match = step.match;
      tell(this, step);
    }
  }

  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("party", Party);
  await server.listen(port, "127.0.0.1");
}

export const open = (party) => joinRoom(party, (room, hear) => room.onMessage("update", hear));

export async function joinRoom({ ports: [port], game, players }, listen) {
  const { Client } = await import("@colyseus/sdk");
  const client = new Client(`ws://127.0.0.1:${port}`);
  const first = await client.create("party", { game, size: players.length });
  const rooms = [
    first,
    ...(await Promise.all(players.slice(1).map(() => client.joinById(first.roomId)))),
  ];

  return rooms.map((room, seat) => {
    listen(room, players[seat].hear);
    room.send("hello", seat);
    return { send: (action) => room.send("move", action), close: () => void room.leave() };
  });
}
