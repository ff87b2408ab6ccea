import { begin, play } from "../rules.js";

/** At its fastest: plain messages, with no synchronised schema and no patch timer. */
export async function serve(port) {
  const { Room, Server } = await import("@colyseus/core");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");

  class Dungeon extends Room {
    onCreate() {
      this.maxClients = 1;
      this.patchRate = null;
      this.onMessage("hello", (client) => this.answer(client, begin(this.roomId)));
      this.onMessage("move", (client, action) => this.answer(client, play(this.match, action)));
    }

    answer(client, { match, update }) {
      this.match = match;
      client.send("update", update);
    }
  }

  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("dungeon", Dungeon);
  await server.listen(port, "127.0.0.1");
}

export async function join(port, hear) {
  const { Client } = await import("colyseus.js");
  const room = await new Client(`ws://127.0.0.1:${port}`).create("dungeon");
  room.onMessage("update", hear);
  room.send("hello");
  return (action) => room.send("move", action);
}
