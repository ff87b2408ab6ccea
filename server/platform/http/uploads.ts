import type { FastifyRequest } from "fastify";
import { createWorkers } from "../workers/pool.ts";
import { threadModule } from "../workers/thread-module.ts";
import { caller } from "./allowances.ts";
import type * as Jobs from "./decode-worker.ts";

const LARGE_BYTES = 128 * 1024;

/** Its threads start when needed and end when idle, so every server in a process can share it. */
const workers = createWorkers<typeof Jobs>(threadModule(import.meta.url, "decode-worker"));

/** Reads an uploaded file as text. That can take a tenth of a second, so it is done off the event loop. */
export function decodeUpload(request: FastifyRequest, bytes: Buffer): Promise<string> {
  return workers.run("decode", bytes, {
    caller: caller(request),
    costly: bytes.length > LARGE_BYTES,
  });
}

/** Whether a body that may be a raw file is JSON instead, whatever type it was sent as. */
export const startsLikeJson = (bytes: Buffer): boolean =>
  /^\s*\{\s*"/.test(bytes.toString("utf8", 0, 1024));
