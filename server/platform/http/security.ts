import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Config } from "../config.ts";

export async function setSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:", "blob:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    // Only the operator knows that the site has TLS. A class on a local network has none.
    strictTransportSecurity: config.PUBLIC_URL?.startsWith("https:") ?? false,
  });
  app.addHook("onRequest", async (_request, reply) => {
    // Answers hold tokens and secrets. Files that may be cached say so themselves.
    reply.header("cache-control", "no-store");
  });

  if (config.CORS_ORIGINS.length === 0) return;
  await app.register(cors, {
    origin: config.CORS_ORIGINS.includes("*") ? "*" : config.CORS_ORIGINS,
    methods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
    exposedHeaders: ["retry-after", "location", "etag"],
    strictPreflight: false,
  });
}

/** Lets the sites in FRAME_ANCESTORS, and no others, show this one page in a frame. */
export function allowFraming(reply: FastifyReply, { FRAME_ANCESTORS }: Config): void {
  if (FRAME_ANCESTORS.length === 0) return;

  const header = String(reply.getHeader("content-security-policy"));
  reply.header(
    "content-security-policy",
    header.replace(/(?<=frame-ancestors )[^;]*/, FRAME_ANCESTORS.join(" ")),
  );
  reply.raw.removeHeader("x-frame-options");
}
