import type { Socket } from "node:net";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { ProblemBody } from "../../../shared/protocol/problem.ts";
import { asProblem, Problem } from "../problem.ts";
import { logRefusal } from "../refusal-log.ts";
import { codeOf } from "../error-details.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** For a route whose real limit is on something inside the body. */
    tooBig?: string;
  }
}

const FOR_LOAD = [408, 413, 429, 503];
const PROBLEM_TYPE = "application/problem+json; charset=utf-8";

export function answerWithProblem(
  error: FastifyError | Problem,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const { body } = error instanceof Problem ? error : translate(error, request);
  logIfForLoad(request, body);

  if (body.status === 401) reply.header("www-authenticate", "Bearer");
  if (body.retryAfter !== undefined) reply.header("retry-after", body.retryAfter);
  void reply.code(body.status).type(PROBLEM_TYPE).send(JSON.stringify(body));
}

export function logIfForLoad(request: FastifyRequest, { status, code, detail }: ProblemBody): void {
  if (!FOR_LOAD.includes(status)) return;
  logRefusal(request.server.log, {
    code,
    address: request.ip,
    player: request.player?.id,
    route: request.routeOptions.url,
    // Other details may quote the caller's text.
    reason: code === "rate_limited" ? detail : undefined,
  });
}

/** Gives Fastify's own refusals the same shape as ours. */
function translate(error: FastifyError, request: FastifyRequest): Problem {
  const { code, statusCode = 500, message } = error;
  if (code === "FST_ERR_CTP_BODY_TOO_LARGE") {
    const { bodyLimit, config } = request.routeOptions;
    const detail = config.tooBig ?? `The body is over the limit of ${bodyLimit / 1024} KiB.`;
    const say = config.tooBig ?? `That is too big: the limit is ${bodyLimit / 1024} KiB.`;
    return new Problem(413, "too_big", detail, { say });
  }
  if (code === "FST_ERR_CTP_INVALID_MEDIA_TYPE") {
    const detail = "The Content-Type header cannot be read. Send application/json, or none.";
    return new Problem(400, "invalid_request", detail);
  }
  if (statusCode >= 400 && statusCode < 500) {
    return new Problem(statusCode, "invalid_request", `${message}.`);
  }
  return asProblem(error, request.log);
}

/** Answers what Node could not read as HTTP at all, where there is no reply to send with. */
export function answerBrokenRequest(error: Error, socket: Socket): void {
  if (!socket.writable) return void socket.destroy();

  const { body } = brokenRequest(codeOf(error));
  const text = JSON.stringify(body);
  const head = [
    `HTTP/1.1 ${body.status} ${body.title}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(text)}`,
    "Connection: close",
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${text}`, () => socket.destroy());
}

function brokenRequest(code: string | undefined): Problem {
  switch (code) {
    case "HPE_HEADER_OVERFLOW":
      return new Problem(431, "too_big", "The request's address and headers are too long.");
    case "ERR_HTTP_REQUEST_TIMEOUT":
      return new Problem(408, "too_slow", "The request took too long to arrive. Send it again.");
    default:
      return new Problem(400, "invalid_request", "The request is not valid HTTP.");
  }
}
