import { IncomingMessage } from "node:http";

const ASKED = Symbol("asked to upgrade");

/**
 * Node gives every request with an `Upgrade` header to the WebSocket server. But `curl --http2` and Java's
 * client offer `h2c` with ordinary requests, which are answered as if they had not.
 */
export class OnlySocketsUpgrade extends IncomingMessage {
  declare [ASKED]: boolean;

  get upgrade(): boolean {
    return this[ASKED] && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(asked: boolean) {
    this[ASKED] = asked;
  }
}
