import { Readable } from "node:stream";
import type { FastifyReply } from "fastify";
import { isRecord } from "../../../shared/protocol/patch.ts";
import { giveWay } from "../pacing.ts";

const CHUNK_LENGTH = 32 * 1024;

/**
 * Answers with JSON that is written only as fast as the caller reads it. A field that is an async iterable
 * becomes a list, and so do those of its items. If one throws, the connection is cut.
 */
export function sendJsonStream(reply: FastifyReply, answer: object): FastifyReply {
  const chunks = Readable.from(chunksOf(answer), { objectMode: false });
  return reply.type("application/json; charset=utf-8").send(chunks);
}

async function* chunksOf(answer: object): AsyncGenerator<string> {
  let chunk = "";
  for await (const piece of piecesOf(answer)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    await giveWay();
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

async function* piecesOf(record: object): AsyncGenerator<string> {
  let separator = "";
  yield "{";
  for (const [name, value] of Object.entries(record)) {
    if (value === undefined) continue;
    yield `${separator}${JSON.stringify(name)}:`;
    separator = ",";
    if (isList(value)) yield* piecesOfList(value);
    else yield JSON.stringify(value);
  }
  yield "}";
}

async function* piecesOfList(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  let separator = "";
  yield "[";
  for await (const item of items) {
    if (isRecord(item) && Object.values(item).some(isList)) {
      yield separator;
      yield* piecesOf(item);
    } else {
      yield separator + JSON.stringify(item);
    }
    separator = ",";
    await giveWay();
  }
  yield "]";
}

const isList = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;
