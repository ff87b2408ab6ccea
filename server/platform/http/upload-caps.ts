import type { FastifyInstance, FastifyRequest } from "fastify";
import { LIMITS } from "../../../shared/protocol/limits.ts";
import type { Config } from "../config.ts";
import { address } from "./allowances.ts";
import { Cap } from "./cap.ts";

const MIB = 1024 * 1024;
const MAX_UPLOADING = { address: 64 * MIB, all: 256 * MIB };

/** A body is in memory from its first byte until it is answered, so the large ones are counted by their size. */
export function limitUploads(app: FastifyInstance, { RATE_LIMIT }: Config): void {
  if (RATE_LIMIT === "off") return;
  const atAddress = new Cap(MAX_UPLOADING.address, "large files are being sent from this address");
  const inAll = new Cap(MAX_UPLOADING.all, "large files are being sent");

  app.addHook("onRoute", (route) => {
    if ((route.bodyLimit ?? 0) <= LIMITS.bodySize) return;
    const earlier = [route.onRequest ?? []].flat();
    route.onRequest = [
      ...earlier,
      async (request, { raw }) => {
        const size = sizeOf(request);
        if (size <= LIMITS.bodySize || raw.destroyed) return;
        raw.once("close", atAddress.take(address(request), size));
        raw.once("close", inAll.take(undefined, size));
      },
    ];
  });
}

/** A body sent in chunks may be of any size. One that is over the route's limit is refused unread. */
function sizeOf({ headers, routeOptions: { bodyLimit } }: FastifyRequest): number {
  const size = headers["transfer-encoding"] ? bodyLimit : Number(headers["content-length"] ?? 0);
  return size > bodyLimit ? 0 : size;
}
