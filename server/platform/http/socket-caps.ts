import type { FastifyRequest } from "fastify";
import type { Config } from "../config.ts";
import { address } from "./allowances.ts";
import { Cap } from "./cap.ts";

/** How many WebSockets may be open. Forty pupils with six tabs each can all reconnect at the same moment. */
export const MAX_SOCKETS = {
  player: 50,
  silentAtAddress: 250,
  address: 1000,
  silent: 5000,
  all: 20_000,
};

declare module "fastify" {
  interface FastifyRequest {
    /** A socket's place under the caps. `greet` counts it as its player's, and no longer as silent. */
    socketPlace: { greet(player: { id: string } | undefined): void } | undefined;
  }
}

/** A hook that refuses an upgrade past the caps. A place is held until its connection closes. */
export function limitSockets({ RATE_LIMIT }: Config) {
  const caps = {
    player: new Cap(MAX_SOCKETS.player, "sockets are open for this player"),
    silentAtAddress: new Cap(
      MAX_SOCKETS.silentAtAddress,
      "sockets from this address have not said hello",
    ),
    address: new Cap(MAX_SOCKETS.address, "sockets are open from this address"),
    silent: new Cap(MAX_SOCKETS.silent, "sockets have not said hello"),
    all: new Cap(MAX_SOCKETS.all, "sockets are open"),
  };

  return async (request: FastifyRequest): Promise<void> => {
    const { socket } = request;
    if (RATE_LIMIT === "off" || !request.ws || socket.destroyed) return;

    const [whileOpen, whileSilent]: [(() => void)[], (() => void)[]] = [[], []];
    socket.once("close", () => [...whileOpen, ...whileSilent].forEach((release) => release()));
    const from = address(request);
    whileSilent.push(caps.silentAtAddress.take(from));
    whileOpen.push(caps.address.take(from));
    whileSilent.push(caps.silent.take());
    whileOpen.push(caps.all.take());

    request.socketPlace = {
      greet(player) {
        if (player && !socket.destroyed) whileOpen.push(caps.player.take(player.id));
        for (const release of whileSilent.splice(0)) release();
      },
    };
  };
}
